/* The scripted games that test the console's rubric items. */
#ifndef GRADER_MAXINDEX_CONSOLE_TEST_CASES_H
#define GRADER_MAXINDEX_CONSOLE_TEST_CASES_H

#include <stddef.h>
#include <stdint.h>

#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/game_config.h"
#include "grader/maxindex/console/reference_transcript.h"
#include "grader/maxindex/rubric_items.h"

struct console_test_case {
    size_t array_length;
    int64_t score;
    size_t largest_indices[4]; /* the indices of the largest values, largest first */
    size_t largest_count;
    struct script_move moves[SCRIPT_MAX_MOVES];

    /* Bit sets of the lines that are checked in addition to those that the item owns. */
    unsigned required_lines;       /* must appear when expected, and only then */
    unsigned number_checked_lines; /* must have the expected numbers */
    bool must_exit;                /* the program must exit after GAME OVER */
};

/* Test case i tests rubric item i. An additional one stops one value short of a win. */
enum { CONSOLE_TEST_NEAR_WIN = LAB_CONSOLE_ITEM_COUNT, CONSOLE_TEST_COUNT };

extern const struct console_test_case console_test_cases[CONSOLE_TEST_COUNT];

enum lab_item console_test_get_item(size_t case_index);

/* Generates the array from `seed`, with the largest values at `largest_indices`. */
struct maxindex_config console_test_build_config(const struct console_test_case *test_case,
                                                 uint64_t seed, enum removal removal);

#endif
