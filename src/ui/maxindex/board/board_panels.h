/* The panels below the max-index table: the next bet, the options and the earlier bets. */
#ifndef UI_MAXINDEX_BOARD_BOARD_PANELS_H
#define UI_MAXINDEX_BOARD_BOARD_PANELS_H

#include "games/maxindex/engine/input_validation.h"
#include "ui/maxindex/board/board_view_model.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"

constexpr size_t BOARD_PANEL_SIZE_COUNT = 2;

/* Fills `extents`, which the result points to. */
struct size_variants
board_panels_get_variants(struct extent extents[static BOARD_PANEL_SIZE_COUNT]);
void board_panels_draw(struct rect area, const struct board_view_model *model);

/* Draws `option` as a clickable item that fills `area`. */
void board_panels_draw_option(struct rect area, enum maxindex_option option, const char *label);

#endif
