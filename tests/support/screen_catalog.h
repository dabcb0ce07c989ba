/* The arguments and keys that open each screen and prompt, for tests that run on all of them. */
#ifndef TESTS_SUPPORT_SCREEN_CATALOG_H
#define TESTS_SUPPORT_SCREEN_CATALOG_H

#include "support/tty.h"

struct screen_case {
    const char *arguments;
    const char *keys;
    const char *expected_text; /* ASCII, and visible at every supported size */
};

extern const struct screen_case screen_catalog[];
extern const int screen_case_count;

/* `prefix` precedes the command: variable assignments, or a wrapper program. */
struct tty *screen_case_open(const char *prefix, const struct screen_case *screen_case);

#endif
