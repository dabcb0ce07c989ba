/* Plays the tutorial, repeating each deck until its goal is met. */
#ifndef UI_BLACKJACK_MODES_TUTORIAL_MODE_H
#define UI_BLACKJACK_MODES_TUTORIAL_MODE_H

#include "ui/blackjack/modes/play_state.h"

/* Returns true if the user finished or skipped the tutorial, and false if the user left it. */
bool tutorial_mode_run(const struct play_frontend *frontend);

#endif
