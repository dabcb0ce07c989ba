/* The built-in examples of the walk. Their traces are stored, so they need no simulator. */
#ifndef MIPS_WALK_EXAMPLES_H
#define MIPS_WALK_EXAMPLES_H

#include <stddef.h>

#include "mips/call_harness.h"
#include "mips/walk/recording.h"

#define WALK_LESSON "The walk"
#define WALK_LOST_RA_LESSON "A lost $ra"
#define WALK_LOST_S0_LESSON "A lost $s0"
#define WALK_EXAMPLE_SUMMARY "main calls area, which calls square: 6 * 6 + 7 + 100.\n"

enum walk_example_id { WALK_NESTED, WALK_LOST_RA, WALK_LOST_S0, WALK_EXAMPLE_COUNT };

struct walk_example {
    const char *name;
    const char *title;
    const char *source_path; /* of an asset, as is `trace_path` */
    const char *trace_path;
    enum mips_call_status status;
    const char *question; /* opens the lesson */
    const char *conclusion;
};

extern const struct walk_example walk_examples[WALK_EXAMPLE_COUNT];
extern const struct mips_subroutines walk_example_subroutines;

/* The call that the stored traces record. */
extern const struct mips_call walk_example_call;

struct recording walk_example_load(const struct walk_example *example);

#endif
