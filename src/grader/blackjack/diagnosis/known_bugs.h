/* The table of known bugs in students' blackjack programs, with their explanations. */
#ifndef GRADER_BLACKJACK_DIAGNOSIS_KNOWN_BUGS_H
#define GRADER_BLACKJACK_DIAGNOSIS_KNOWN_BUGS_H

#include <stddef.h>

#include "games/blackjack/engine/policy.h"

/* Implementation errors that no rule or strategy of a policy can express. */
enum defect {
    DEFECT_SWAPS_LOSSES_AND_TIES = 1 << 0,
    DEFECT_HOUSE_STANDS_ON_16 = 1 << 1,
    DEFECT_HOUSE_DRAWS_ON_17 = 1 << 2,
    DEFECT_NEEDS_FOUR_CARDS = 1 << 3,
    DEFECT_EXTRA_GAME = 1 << 4,
    DEFECT_WRAPS_TO_SECOND_CARD = 1 << 5,
    DEFECT_ALL_ACES_ALIKE = 1 << 6,
    DEFECT_ACE_NEVER_DROPS = 1 << 7,
    DEFECT_STOPS_AT_A_TIE = 1 << 8,
    DEFECT_BUST_CAN_WIN = 1 << 9,
    DEFECT_DRAW_LIMIT = 1 << 10,
};

/* The variants of bust-can-win: the result when both hands bust. */
enum double_bust_rule {
    DOUBLE_BUST_WIN,
    DOUBLE_BUST_TIE,
    DOUBLE_BUST_COMPARE,
    DOUBLE_BUST_RULE_COUNT,
};

/* Maximum draws in an optimal play. Each lower limit is a variant of draw-limit. */
constexpr int MAX_OPTIMAL_DRAWS = 19;

struct known_bug {
    const char *name;
    const char *explanation;    /* one line on what the program does */
    const char *correction;     /* what the assignment says instead */
    const char *lesson_command; /* demonstrates the correct rule */

    /* How the bug simulator reproduces the bug. */
    struct policy policy;
    enum defect defect;
    int variant_count; /* 0 if the bug has no variants */
    int default_variant;

    bool is_exposed_by_any_deck; /* so the generator does not search for one */
};

extern const struct known_bug known_bugs[];
extern const size_t known_bug_count;

/* Returns nullptr if no bug has this `name`. */
const struct known_bug *known_bug_find(const char *name);

#endif
