/* The screen that steps through the tree of every plan, to its repeated subproblem. */
#ifndef UI_BLACKJACK_LESSONS_TREE_SCREEN_H
#define UI_BLACKJACK_LESSONS_TREE_SCREEN_H

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/replay/plan_comparison.h"
#include "ui/blackjack/lessons/lesson_screen.h"
#include "ui/core/screen.h"

/* Starts at the last step if `from_end`. */
enum section_exit tree_screen_show(const struct deck *deck, unsigned rules,
                                   const struct plan_comparison *comparison, bool from_end);

extern const struct screen tree_screen;

#endif
