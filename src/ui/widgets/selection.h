/* Row selection in a list: the navigation keys and the selection marker. */
#ifndef UI_WIDGETS_SELECTION_H
#define UI_WIDGETS_SELECTION_H

#include <stddef.h>

#include "ui/core/key_bindings.h"
#include "ui/render/canvas.h"
#include "ui/render/rect.h"
#include "ui/terminal/key.h"

// clang-format off
#define SELECTION_BINDINGS(label)                                                                  \
    {.keys = {K_UP, 'k'}, .action = ACTION_UP, .bar = (label), .help = "move up"},                 \
    {.keys = {K_DOWN, 'j'}, .action = ACTION_DOWN, .bar = (label), .help = "move down"}

#define HOME_END_BINDINGS                                                                          \
    {.keys = {K_HOME}, .action = ACTION_FIRST, .help = "go to the top"},                           \
    {.keys = {K_END}, .action = ACTION_LAST, .help = "go to the bottom"}

#define PAGING_BINDINGS                                                                            \
    {.keys = {K_PAGE_UP}, .action = ACTION_PAGE_UP, .help = "move up a page"},                     \
    {.keys = {K_PAGE_DOWN}, .action = ACTION_PAGE_DOWN, .help = "move down a page"},               \
    HOME_END_BINDINGS
// clang-format on

/* Applies a navigation `request` to `*selected_index`, and keeps it below `item_count`. */
void selection_move(size_t *selected_index, size_t item_count, struct action_request request);

/* Whether `request` is Enter, or a click on the row at `selected_index`. */
bool selection_is_open_request(size_t selected_index, struct action_request request);

/* Makes `row` clickable, draws the marker if `is_selected`, and returns a cursor after the marker.
 */
struct draw_cursor selection_begin_row(struct rect area, int row, size_t index, bool is_selected);

/* Draws arrows at the right edge of `area` for rows that are scrolled out of view. */
void selection_draw_scroll_arrows(struct rect area, bool has_rows_above, bool has_rows_below);

#endif
