/* Draws a deck's summary: its games, and the tally as `solve` prints it. */
#ifndef UI_BLACKJACK_REPLAY_SUMMARY_VIEW_H
#define UI_BLACKJACK_REPLAY_SUMMARY_VIEW_H

#include "ui/blackjack/replay/replay_state.h"
#include "ui/core/screen_frame.h"

void summary_view_draw(const struct replay_state *replay, struct frame *frame);

#endif
