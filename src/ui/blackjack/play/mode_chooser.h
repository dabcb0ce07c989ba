/* The menu that selects survival, or the lookahead of a match. */
#ifndef UI_BLACKJACK_PLAY_MODE_CHOOSER_H
#define UI_BLACKJACK_PLAY_MODE_CHOOSER_H

#include "ui/core/screen.h"

/* Shows the menu, and then plays the selected mode. */
void mode_chooser_show(void);

extern const struct screen mode_chooser_screen;

#endif
