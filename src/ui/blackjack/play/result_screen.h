/* The result screen of a finished deck, in any mode. */
#ifndef UI_BLACKJACK_PLAY_RESULT_SCREEN_H
#define UI_BLACKJACK_PLAY_RESULT_SCREEN_H

#include "ui/blackjack/modes/play_state.h"
#include "ui/core/screen.h"

/* Returns false if the user goes back into the deck. Otherwise sets `*exit`. */
bool play_result_screen_show(struct play_state *play, enum play_exit *exit);

extern const struct screen play_result_screen;

#endif
