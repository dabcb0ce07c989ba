#include "ui/maxindex/board/board_panels.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "games/maxindex/engine/console_strings.h"
#include "ui/maxindex/board/bet_panel.h"
#include "ui/maxindex/widgets/bar_chart.h"
#include "ui/render/canvas.h"
#include "ui/widgets/panel.h"

/* A variant's index is its pitch less 1: the panels are single or double spaced. */
struct size_variants board_panels_get_variants(struct extent extents[static BOARD_PANEL_SIZE_COUNT])
{
    for (int i = 0; i < (int)BOARD_PANEL_SIZE_COUNT; i++)
        extents[i] = panel_measure((struct extent){(i + 1) * BET_PANEL_ROWS, 0});
    return (struct size_variants){extents, BOARD_PANEL_SIZE_COUNT};
}

void board_panels_draw_option(struct rect area, enum maxindex_option option, const char *label)
{
    canvas_add_click_target(
        area, (struct action_request){.action = ACTION_CLICK_ITEM, .value = option - OPTION_BET});
    struct draw_cursor cursor = canvas_make_cursor(area, area.height / 2, 0);
    canvas_write_format(&cursor, STYLE_KEY, "%d ", (int)option);
    canvas_write_text(&cursor, FG_PLAIN, label);
}

static void draw_options(struct rect area, int pitch)
{
    static const char *const short_labels[] = {[OPTION_BET] = "Make a bet",
                                               [OPTION_CHEAT] = "Cheat! Show the array",
                                               [OPTION_QUIT] = "Quit"};
    const struct rect content = panel_draw_titled(area, CONSOLE_OPTIONS_PROMPT);
    for (enum maxindex_option option = OPTION_BET; option <= OPTION_QUIT; option++) {
        const char *label = console_get_option_label(option);
        const bool label_fits =
            text_count_columns("1 ") + text_count_columns(label) <= content.width;
        board_panels_draw_option(rect_get_row(content, (int)option * pitch - 1), option,
                                 label_fits ? label : short_labels[option]);
    }
}

/* Draws the most recent bet first, and the score chart if there is room. */
static void draw_bets(struct rect area, int pitch, const struct maxindex_visible_state *visible)
{
    struct rect content = panel_draw_titled(area, "Bets");
    struct rect list;
    struct rect chart;
    rect_cut_top(&content, pitch - 1);
    LAYOUT_COLUMNS(content, {&list, .min = 17, .preferred = 20},
                   {&chart, .min = 8, .max = LAYOUT_UNBOUNDED, .drop_priority = 1});
    if (visible->bet_count == 0)
        canvas_draw_left(content, 0, FG_FAINT, "none yet");
    else if (chart.width > 0)
        bar_chart_draw_scores(chart, visible);
    for (size_t row = 0; row < MIN(visible->bet_count, (size_t)list.height); row++) {
        const struct bet bet = visible->bets[visible->bet_count - 1 - row];
        struct draw_cursor cursor = canvas_make_cursor(list, (int)row, 0);
        char text[64];
        canvas_write_text(&cursor, bet.is_correct ? FG_GOOD : FG_BAD, bet.is_correct ? "✓ " : "✗ ");
        snprintf(text, sizeof text, "%" PRId64 " on %zu", bet.points, bet.index);
        canvas_write_truncated(&cursor, FG_PLAIN, text);
        snprintf(text, sizeof text, " → %" PRId64, bet.score_after);
        if (text_count_columns(text) <= canvas_get_remaining_width(&cursor))
            canvas_write_text(&cursor, FG_FAINT, text);
    }
}

void board_panels_draw(struct rect area, const struct board_view_model *model)
{
    struct extent extents[BOARD_PANEL_SIZE_COUNT];
    const int pitch = 1 + (int)layout_choose_variant(area, board_panels_get_variants(extents));
    struct rect bet_area, option_area, history_area;
    LAYOUT_COLUMNS(
        area, {&bet_area, .min = 44, .preferred = 47, .max = 72, .weight = 4},
        {.min = 1, .drop_priority = 1}, {&option_area, .min = 28, .max = 34, .drop_priority = 1},
        {.min = 1, .drop_priority = 2},
        {&history_area, .min = 19, .max = LAYOUT_UNBOUNDED, .weight = 3, .drop_priority = 2});
    bet_panel_draw(bet_area, pitch, model);
    if (option_area.width > 0)
        draw_options(option_area, pitch);
    if (history_area.width > 0)
        draw_bets(history_area, pitch, &model->visible);
}
