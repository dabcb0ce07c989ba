/* The screen on which the user plays a deck, in any mode. */
#ifndef UI_BLACKJACK_PLAY_PLAY_SCREEN_H
#define UI_BLACKJACK_PLAY_PLAY_SCREEN_H

#include "ui/blackjack/modes/play_state.h"
#include "ui/core/screen.h"

/* The play screen, followed by the result screen. */
extern const struct play_frontend play_screen_frontend;

extern const struct screen play_screen;

#endif
