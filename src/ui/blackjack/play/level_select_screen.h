/* The puzzle ladder: a grid of the first puzzles of each level, with their stars. */
#ifndef UI_BLACKJACK_PLAY_LEVEL_SELECT_SCREEN_H
#define UI_BLACKJACK_PLAY_LEVEL_SELECT_SCREEN_H

#include "ui/core/screen.h"

void puzzle_level_select_show(void);

extern const struct screen puzzle_level_select_screen;

#endif
