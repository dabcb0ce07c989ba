#include "fuzz/targets.h"

#include <stdio.h>
#include <stdlib.h>

void check_invariant(bool holds, const char *description)
{
    if (!holds) {
        fprintf(stderr, "invariant violated: %s\n", description);
        abort();
    }
}

const struct fuzz_target fuzz_targets[FUZZ_TARGET_COUNT] = {
    {"deck", fuzz_deck},   {"array", fuzz_array},   {"save", fuzz_save},
    {"typed", fuzz_typed}, {"output", fuzz_output}, {"mips", fuzz_mips},
    {"trace", fuzz_trace}, {"sheet", fuzz_sheet},   {"site", fuzz_site},
};
