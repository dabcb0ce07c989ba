/* The screen that reviews the bets of a finished max-index game. */
#ifndef UI_MAXINDEX_REVIEW_SCREEN_H
#define UI_MAXINDEX_REVIEW_SCREEN_H

#include "games/maxindex/engine/visible_state.h"
#include "ui/core/screen.h"

/* The game must have a bet, and no weighings. */
void bet_review_screen_show(const struct maxindex_visible_state *visible);

extern const struct screen bet_review_screen;

#endif
