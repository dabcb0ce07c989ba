/* The lab's rubric items: twelve for the console, followed by those for a MIPS source. */
#ifndef GRADER_MAXINDEX_RUBRIC_ITEMS_H
#define GRADER_MAXINDEX_RUBRIC_ITEMS_H

#include "grader/rubric.h"
#include "mips/instrumentation.h"

enum lab_item {
    LAB_QUIT,
    LAB_LISTING,
    LAB_BET,
    LAB_ALL_IN,
    LAB_BET_TOO_LARGE,
    LAB_MAX_FIRST,
    LAB_MAX_MIDDLE,
    LAB_MAX_LAST,
    LAB_SCORE,
    LAB_REMOVAL,
    LAB_WIN,
    LAB_LOSS,
    LAB_PLAY_GAME,
    LAB_TAKE_TURN,
    LAB_MAKE_BET,
    LAB_FIND_MAX,
    LAB_PRINT_ARRAY,
    LAB_WIN_OR_LOSE,
    LAB_STACK,
    LAB_MOD_ARRAY,
    LAB_ASSEMBLES,
    LAB_HEADERS,
    LAB_README,
    LAB_ITEM_COUNT,
};

constexpr int LAB_CONSOLE_ITEM_COUNT = LAB_PLAY_GAME;

extern const struct rubric_item_spec lab_rubric_items[LAB_ITEM_COUNT];

/* The first six are in the same order as their rubric items, from LAB_PLAY_GAME. */
enum lab_subroutine {
    SUBROUTINE_PLAY_GAME,
    SUBROUTINE_TAKE_TURN,
    SUBROUTINE_MAKE_BET,
    SUBROUTINE_FIND_MAX,
    SUBROUTINE_PRINT_ARRAY,
    SUBROUTINE_WIN_OR_LOSE,
    SUBROUTINE_WELCOME,
    SUBROUTINE_PROMPT_OPTIONS,
    SUBROUTINE_END_GAME,
};

constexpr size_t LAB_GRADED_SUBROUTINE_COUNT = SUBROUTINE_WELCOME;

#define SUBROUTINE_SET(subroutine) (1U << (subroutine))

extern const struct mips_subroutines lab_subroutines;

#endif
