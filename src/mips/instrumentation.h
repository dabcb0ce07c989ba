/* Generates the instrumented assembly that the simulator runs. Each line that comes from the source
 * ends with a comment that holds its index in `lines`. */
#ifndef MIPS_INSTRUMENTATION_H
#define MIPS_INSTRUMENTATION_H

#include <stddef.h>

#include "base/buffer.h"
#include "mips/source_loader.h"

/* The subroutines that the driver calls and traces. In a bit set, bit i stands for `names[i]`. */
struct mips_subroutines {
    const char *const *names;
    size_t count;
    unsigned given_set; /* bit set of those that the course supplies */
};

/* Appends `source` as a standalone program. With `exits_immediately`, a run only assembles it. */
void mips_instrument_program(struct buffer *out, const struct mips_source *source,
                             bool exits_immediately);

/*
 * The labels that both the course's test file and the driver define. Labels inside the test file's
 * macros are excluded, since MARS renames them in each expansion.
 */
#define MIPS_ARRAY_LABELS "array_ test_array_find_max test_array_make_bet test_array_take_turn"
#define MIPS_SCORE_LABELS "score_ test_score_make_bet test_score_take_turn"
#define MIPS_GIVEN_LABELS MIPS_ARRAY_LABELS " " MIPS_SCORE_LABELS " size_ seed"

constexpr int MIPS_ARRAY_ADDRESS = 0x10010000;
constexpr int MIPS_ARRAY_CAPACITY = 128;

/* Appends the driver, and then `source` with the driver's hooks inserted. Unless `trace_limit` is
 * 0, each line is also reported, up to that many. */
void mips_instrument_with_driver(struct buffer *out, const struct mips_source *source,
                                 struct mips_subroutines subroutines, size_t trace_limit);

bool mips_has_subroutine(const struct mips_source *source, const char *name);

/* The line of `source` that generated the 1-based `line_number` of `assembly`, or nullptr. */
const struct mips_line *mips_find_source_line(const struct buffer *assembly,
                                              const struct mips_source *source, size_t line_number);

#endif
