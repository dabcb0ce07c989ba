/* The trace screen: shows the calls of the last max-index turn. */
#ifndef UI_MAXINDEX_BOARD_TRACE_SCREEN_H
#define UI_MAXINDEX_BOARD_TRACE_SCREEN_H

#include "games/maxindex/engine/game_state.h"
#include "ui/core/screen.h"

void trace_screen_run(const struct maxindex *game);

extern const struct screen trace_screen;

#endif
