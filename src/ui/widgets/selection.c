#include "ui/widgets/selection.h"

#include "base/macros.h"
#include "ui/render/theme.h"

constexpr int PAGE_ROWS = 12;

void selection_move(size_t *selected_index, size_t item_count, struct action_request request)
{
    const size_t last_index = item_count > 0 ? item_count - 1 : 0;
    size_t new_index = MIN(*selected_index, last_index);
    switch (request.action) {
    case ACTION_UP:
        new_index -= MIN(new_index, 1);
        break;
    case ACTION_DOWN:
        new_index++;
        break;
    case ACTION_PAGE_UP:
        new_index -= MIN(new_index, PAGE_ROWS);
        break;
    case ACTION_PAGE_DOWN:
        new_index += PAGE_ROWS;
        break;
    case ACTION_FIRST:
        new_index = 0;
        break;
    case ACTION_LAST:
        new_index = last_index;
        break;
    case ACTION_CLICK_ITEM:
        new_index = request.value;
        break;
    default:
        break;
    }
    *selected_index = MIN(new_index, last_index);
}

bool selection_is_open_request(size_t selected_index, struct action_request request)
{
    return request.action == ACTION_OPEN ||
           (request.action == ACTION_CLICK_ITEM && request.value == selected_index);
}

struct draw_cursor selection_begin_row(struct rect area, int row, size_t index, bool is_selected)
{
    canvas_add_click_target(rect_get_row(area, row),
                            (struct action_request){.action = ACTION_CLICK_ITEM, .value = index});
    if (is_selected) {
        struct draw_cursor marker_cursor = canvas_make_cursor(area, row, 0);
        canvas_move_hidden_caret(&marker_cursor);
        canvas_write_text(&marker_cursor, STYLE_KEY, "▶");
    }
    return canvas_make_cursor(area, row, 2);
}

void selection_draw_scroll_arrows(struct rect area, bool has_rows_above, bool has_rows_below)
{
    if (has_rows_above)
        canvas_draw_right(area, 0, FG_ACCENT, "▲");
    if (has_rows_below)
        canvas_draw_right(area, area.height - 1, FG_ACCENT, "▼");
}
