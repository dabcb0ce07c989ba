/* The panel of the next bet: its slider, both of its outcomes, and the hint or the coach. */
#ifndef UI_MAXINDEX_BOARD_BET_PANEL_H
#define UI_MAXINDEX_BOARD_BET_PANEL_H

#include "ui/maxindex/board/board_view_model.h"
#include "ui/render/rect.h"

constexpr int BET_PANEL_ROWS = 4;

/* `pitch` is the number of rows from one line of the panel to the next. */
void bet_panel_draw(struct rect area, int pitch, const struct board_view_model *model);

#endif
