/* Draws the dynamic programming screen: the table of best values, an arrow for each choice, and the
 * pseudocode. */
#ifndef UI_BLACKJACK_LESSONS_DP_VIEW_H
#define UI_BLACKJACK_LESSONS_DP_VIEW_H

#include "games/blackjack/replay/dp_stepper.h"
#include "ui/core/screen_frame.h"

void dp_view_draw(const struct dp_stepper *stepper, struct frame *frame);

#endif
