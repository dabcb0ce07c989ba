/* The screen that shows the contest (greedy) plan and the whole-deck plan side by side. */
#ifndef UI_BLACKJACK_LESSONS_COMPARISON_SCREEN_H
#define UI_BLACKJACK_LESSONS_COMPARISON_SCREEN_H

#include <stddef.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/replay/plan_comparison.h"
#include "ui/core/screen.h"

enum comparison_exit_reason {
    COMPARISON_EXIT_CLOSED,
    COMPARISON_EXIT_REPLAY, /* replay the selected strategy and game */
    COMPARISON_EXIT_CONTINUE,
};

struct comparison_screen_result {
    enum comparison_exit_reason exit_reason;
    enum strategy strategy;
    size_t game_index;
};

struct comparison_screen_result comparison_screen_show(const char *title, const struct deck *deck,
                                                       unsigned rules,
                                                       const struct plan_comparison *comparison);

extern const struct screen comparison_screen;

#endif
