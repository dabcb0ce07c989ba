/* How the plan is made, step by step. */
#ifndef UI_BLACKJACK_LESSONS_DP_SCREEN_H
#define UI_BLACKJACK_LESSONS_DP_SCREEN_H

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/replay/plan_comparison.h"
#include "ui/core/screen.h"

/* `from_end` opens it on its last step, for one who is stepping backwards. Returns whether it was
 * stepped through past its end. */
bool planner_show(const struct deck *deck, unsigned rules, const struct comparison *comparison,
                  bool from_end);

extern const struct screen planner_screen;

#endif
