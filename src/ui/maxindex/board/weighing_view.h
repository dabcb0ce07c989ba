/* Draws the parts of the max-index board that appear only in games with weighings. */
#ifndef UI_MAXINDEX_BOARD_WEIGHING_VIEW_H
#define UI_MAXINDEX_BOARD_WEIGHING_VIEW_H

#include <stddef.h>

#include "base/buffer.h"
#include "ui/maxindex/board/board_view_model.h"
#include "ui/render/rect.h"

/* A `draw_note` callback for the tile grid. `context` is a struct board_view_model. */
void weighing_view_draw_probability(const void *context, struct rect area, size_t index);
void weighing_view_draw_legend(struct rect row, const struct board_view_model *model);
/* Draws the partial order, the move history and the options menu. */
void weighing_view_draw_panels(struct rect area, const struct board_view_model *model);

/* Whether the last move is a bet, and no weighing has started since. */
bool weighing_view_is_after_bet(const struct board_view_model *model);
/* Appends the status message for when weighing_view_is_after_bet() is false. */
void weighing_view_append_status(struct buffer *out, const struct board_view_model *model);

#endif
