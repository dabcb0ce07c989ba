#include "ui/maxindex/widgets/bet_widgets.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/macros.h"
#include "base/text.h"
#include "ui/render/canvas.h"

int64_t bet_slider_move(int64_t amount, int64_t max_amount, struct action_request request)
{
    constexpr int64_t MAX_STEP_COUNT = 2000;
    int64_t step = 1;
    while (max_amount / step > MAX_STEP_COUNT)
        step *= 10;
    if (request.action == BET_INCREASE_FAST || request.action == BET_DECREASE_FAST)
        step *= 10;
    /* Each move ends on a multiple of the step, so 1 rises to 10 and not to 11. */
    if (request.action == BET_INCREASE || request.action == BET_INCREASE_FAST)
        amount = (amount / step + 1) * step;
    else if (request.action == BET_DECREASE || request.action == BET_DECREASE_FAST)
        amount = (amount - 1) / step * step;
    else if (request.action == BET_SET)
        amount = (int64_t)request.value;
    return MAX(MIN(amount, max_amount), 1);
}

struct points_text bet_format_points(int64_t points)
{
    struct points_text result;
    if (points < 1'000'000'000)
        snprintf(result.text, sizeof result.text, "%" PRId64, points);
    else
        snprintf(result.text, sizeof result.text, "%.1e", (double)points);
    return result;
}

void bet_slider_draw(struct rect row, int64_t amount, int64_t max_amount)
{
    const struct points_text max_text = bet_format_points(max_amount);
    canvas_draw_left(rect_cut_left(&row, 2), 0, FG_FAINT, "1");
    canvas_draw_right(rect_cut_right(&row, text_count_columns(max_text.text) + 1), 0, FG_FAINT,
                      "%s", max_text.text);
    struct draw_cursor cursor = canvas_make_cursor(row, 0, 0);
    for (int column = 0; column < row.width; column++) {
        const double fraction = (double)column / MAX(row.width - 1, 1);
        const int64_t cell_amount = 1 + (int64_t)(fraction * (double)(max_amount - 1));
        canvas_add_click_target((struct rect){row.y, cursor.x, 1, 1},
                                (struct action_request){BET_SET, (size_t)cell_amount, false});
        canvas_write_char(&cursor, cell_amount <= amount ? FG_OPTIMAL : FG_FAINT,
                          cell_amount <= amount ? L'█' : L'─');
    }
}

void bet_bar_draw(struct rect row, style text_style, int64_t value, int64_t max_value)
{
    struct draw_cursor cursor = canvas_make_cursor(row, 0, 0);
    canvas_write_format(&cursor, STYLE_HEADING, "%*s ",
                        text_count_columns(bet_format_points(max_value).text),
                        bet_format_points(value).text);
    const double fraction = (double)value / (double)MAX(max_value, 1);
    canvas_write_repeated(&cursor, text_style, "▇",
                          (int)(fraction * MAX(canvas_get_remaining_width(&cursor), 0) + 0.5));
}
