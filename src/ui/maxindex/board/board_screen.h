/* The max-index board screen: its key bindings and actions between turns. */
#ifndef UI_MAXINDEX_BOARD_BOARD_SCREEN_H
#define UI_MAXINDEX_BOARD_BOARD_SCREEN_H

#include "ui/core/screen.h"

extern const struct screen board_screen;

#endif
