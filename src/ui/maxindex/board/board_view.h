/* Draws the max-index board from its view model: tiles, options, coach, bets and score. */
#ifndef UI_MAXINDEX_BOARD_BOARD_VIEW_H
#define UI_MAXINDEX_BOARD_BOARD_VIEW_H

#include <stddef.h>

#include "ui/core/screen_frame.h"
#include "ui/maxindex/board/board_view_model.h"

void board_draw(const struct board_view_model *model, struct frame *frame);
size_t board_get_tiles_per_row(const struct board_view_model *model);

#endif
