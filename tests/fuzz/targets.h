/* Each target passes arbitrary bytes to a parser, and aborts if an invariant is violated. */
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include <stddef.h>

struct fuzz_target {
    const char *name;                              /* also its directory in corpus/ */
    bool (*run)(const char *bytes, size_t length); /* returns whether the input was accepted */
};

constexpr int FUZZ_TARGET_COUNT = 9;
extern const struct fuzz_target fuzz_targets[FUZZ_TARGET_COUNT];

void check_invariant(bool holds, const char *description);

bool fuzz_deck(const char *bytes, size_t length);
bool fuzz_array(const char *bytes, size_t length);
bool fuzz_save(const char *bytes, size_t length);
bool fuzz_typed(const char *bytes, size_t length);
bool fuzz_output(const char *bytes, size_t length);
bool fuzz_mips(const char *bytes, size_t length);
bool fuzz_trace(const char *bytes, size_t length);
bool fuzz_sheet(const char *bytes, size_t length);
bool fuzz_site(const char *bytes, size_t length);

#endif
