/* The cheat screen: shows the array's values, and steps through find_max's comparisons. */
#ifndef UI_MAXINDEX_BOARD_CHEAT_SCREEN_H
#define UI_MAXINDEX_BOARD_CHEAT_SCREEN_H

#include "games/maxindex/engine/game_state.h"
#include "ui/core/screen.h"

void cheat_screen_run(const struct maxindex *game);

extern const struct screen cheat_screen;

#endif
