/* The screen that reviews each life that a survival run lost. */
#ifndef UI_BLACKJACK_REVIEW_SURVIVAL_REVIEW_SCREEN_H
#define UI_BLACKJACK_REVIEW_SURVIVAL_REVIEW_SCREEN_H

#include "games/blackjack/play/visible_state.h"
#include "ui/core/screen.h"

/* The run must be finished. */
void survival_review_screen_show(const struct visible_state *visible);

extern const struct screen survival_review_screen;

#endif
