/* The screen that reviews the moves of a finished deck. */
#ifndef UI_BLACKJACK_REVIEW_REVIEW_SCREEN_H
#define UI_BLACKJACK_REVIEW_REVIEW_SCREEN_H

#include "games/blackjack/engine/plan.h"
#include "games/blackjack/play/move_evaluator.h"
#include "ui/core/screen.h"

/* Returns true if the player chose to play on from a game, and then sets `*game_index`. */
bool review_screen_show(struct move_evaluator *evaluator, const struct plan *opponent_plan,
                        size_t *game_index);

extern const struct screen review_screen;

#endif
