#include "ui/blackjack/review/review_graph.h"

#include "base/macros.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/play/move_evaluator.h"
#include "ui/blackjack/widgets/result_widgets.h"
#include "ui/core/key_bindings.h"
#include "ui/render/canvas.h"
#include "ui/render/theme.h"
#include "ui/widgets/panel.h"

constexpr int LABEL_WIDTH = 7;
constexpr int MIN_PITCH = 6;
constexpr int MAX_PITCH = 16;

/* The nets of the shortest and the tallest bar. */
struct net_range {
    long min;
    long max;
};

/* Column 0 is the start, and column i is after game i. */
static long get_column_net(const struct move_review *review, size_t column)
{
    return column == 0 ? review->initial_net : review->games[column - 1].net_after;
}

static int compute_bar_height(struct rect area, struct net_range range, long net)
{
    const long step_count = range.max - range.min + 1;
    return (int)MAX((net - range.min + 1) * (area.height - 1) / step_count, 1);
}

/* Draws a bar labelled with `net`. If `previous_net` is higher, the difference is hatched. If
 * `range` has negative nets, the bar extends up or down from an axis at 0. */
static void draw_bar(struct rect area, struct net_range range, long net, long previous_net,
                     style text_style)
{
    const int axis_height = range.min < 0 ? compute_bar_height(area, range, 0) : 0;
    const int height = compute_bar_height(area, range, net);
    const int previous_height = compute_bar_height(area, range, previous_net);
    const int top_height = MAX(height, axis_height);
    for (int row = 1; row <= MAX(top_height, previous_height); row++) {
        struct draw_cursor cursor =
            canvas_make_cursor(area, area.height - row, row == axis_height ? 0 : 1);
        if (row == axis_height)
            canvas_write_repeated(&cursor, FG_FAINT, "─", area.width);
        else if (row > top_height && row <= previous_height)
            canvas_write_repeated(&cursor, FG_BAD, "▒", area.width - 2);
        else if (row >= MIN(height, axis_height) && row <= top_height)
            canvas_write_repeated(&cursor, text_style, "█", area.width - 2);
    }
    canvas_draw_centred(area, area.height - 1 - top_height, STYLE_HEADING, "%s",
                        format_net(net).text);
}

static void draw_footer(struct rect footer, const struct reviewed_game *reviewed,
                        struct blackjack_game game, bool shows_all)
{
    const struct game_evaluation *evaluation = &reviewed->evaluation;
    canvas_draw_centred(footer, 1, results_get_style(game), "%s", results_get_short_name(game));
    if (!evaluation->is_costly)
        canvas_draw_centred(footer, 2, FG_FAINT, evaluation->is_known ? "✓ ok" : "?");
    else if (shows_all)
        canvas_draw_centred(footer, 2, STYLE_ERROR, "✗ %s",
                            format_net(-(long)evaluation->cost).text);
    else
        canvas_draw_centred(footer, 2, STYLE_ERROR, "%s",
                            format_expected_net(-evaluation->cost).text);
    if (!shows_all)
        canvas_draw_centred(footer, 3, FG_FAINT, "%s", format_expected_net(reviewed->luck).text);
}

void review_graph_draw(struct rect area, const struct move_review *review,
                       const struct visible_state *visible, size_t selected_index)
{
    static const char *const labels[] = {"Game", "Result", "Move", "Luck"};
    const bool shows_all = visible_state_shows_all(visible);
    const int footer_height = shows_all ? 3 : 4;
    const size_t capacity = (size_t)((area.width - 2 - LABEL_WIDTH) / MIN_PITCH);
    const size_t visible_count = MIN(review->count + 1, capacity);
    const size_t first_column =
        rect_compute_scroll_offset(selected_index + 1, review->count + 1, (int)visible_count);
    const int pitch = MIN((area.width - 2 - LABEL_WIDTH) / (int)visible_count, MAX_PITCH);
    area = panel_draw_text_area(
        rect_centre(area, area.height, LABEL_WIDTH + pitch * (int)visible_count + 2));

    struct net_range range = {get_column_net(review, first_column),
                              get_column_net(review, first_column)};
    for (size_t column = first_column - (first_column > 0); column < first_column + visible_count;
         column++)
        range = (struct net_range){MIN(range.min, get_column_net(review, column)),
                                   MAX(range.max, get_column_net(review, column))};

    range.max = MAX(range.max, 0); /* the axis is always in view */
    struct rect label_area = rect_cut_left(&area, LABEL_WIDTH);
    canvas_draw_paragraph(rect_cut_top(&label_area, label_area.height - footer_height), FG_FAINT,
                          shows_all ? "Best net in reach" : "Your net");
    for (int row = 0; row < footer_height; row++)
        canvas_draw_left(label_area, row, FG_FAINT, "%s", labels[row]);

    for (size_t column = first_column; column < first_column + visible_count; column++) {
        struct rect bar = rect_cut_left(&area, pitch);
        if (column > 0)
            canvas_add_click_target(
                bar, (struct action_request){.action = ACTION_CLICK_ITEM, .value = column - 1});
        const struct rect footer = rect_cut_bottom(&bar, footer_height);
        const bool is_selected = column == selected_index + 1;
        draw_bar(bar, range, get_column_net(review, column),
                 get_column_net(review, shows_all && column > 0 ? column - 1 : column),
                 is_selected ? FG_ACCENT : FG_FAINT);
        if (column == 0) {
            canvas_draw_centred(footer, 0, FG_FAINT, "start");
            continue;
        }
        if (is_selected)
            canvas_move_hidden_caret(&(struct draw_cursor){footer.y, footer.x, footer});
        canvas_draw_centred(footer, 0, is_selected ? STYLE_KEY : FG_PLAIN,
                            is_selected ? "▶%zu◀" : "%zu", column);
        draw_footer(footer, &review->games[column - 1], visible->played.games[column - 1],
                    shows_all);
    }
}
