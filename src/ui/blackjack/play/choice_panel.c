#include "ui/blackjack/play/choice_panel.h"

#include "base/text.h"
#include "ui/blackjack/widgets/result_widgets.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

/* Each is as tall as the panel. `next` is empty if it does not fit or does not apply. */
struct choice_columns {
    struct rect name;
    struct rect totals[2]; /* indexed by seat */
    struct rect result;
    struct rect next;
};

static struct choice_columns compute_columns(struct rect area, bool shows_next)
{
    constexpr int BUST_WIDTH = sizeof "22 bust";
    const int next_width = shows_next ? text_count_columns("next deal") : 0;
    struct choice_columns columns;
    LAYOUT_COLUMNS(area, {&columns.name, .min = 9, .preferred = 10, .max = 14},
                   {&columns.totals[SEAT_PLAYER], .min = 4, .preferred = BUST_WIDTH, .max = 11},
                   {&columns.totals[SEAT_HOUSE], .min = 6, .preferred = BUST_WIDTH, .max = 11},
                   {&columns.result, .min = 5, .preferred = sizeof "skipped", .max = 10},
                   {&columns.next, .min = next_width, .drop_priority = 1});
    return columns;
}

static void draw_total(struct rect column, int row, style text_style, struct hand_total total)
{
    const bool shows_bust = total.bust && column.width >= (int)sizeof "22 bust";
    canvas_draw_left(column, row, text_style, "%d%s", total.points, shows_bust ? " bust" : "");
}

static void draw_next_deal(struct rect column, int row, style text_style,
                           const struct play_state *play, const struct game_preview *choice)
{
    if (!play_scene_has_game_after(play, choice)) {
        canvas_draw_left(column, row, text_style, "none");
        return;
    }
    const struct game_preview next =
        preview_game(play->visible, game_get_end(choice->record.game), 0);
    if (preview_shows_deal(&next))
        canvas_draw_left(column, row, text_style, "%d v %d",
                         preview_get_dealt_points(&next, SEAT_PLAYER),
                         preview_get_dealt_points(&next, SEAT_HOUSE));
    else
        canvas_draw_left(column, row, text_style, "hidden");
}

static void draw_outcome(const struct choice_columns *columns, int row,
                         const struct play_scene *scene, size_t draw_count)
{
    const bool is_selected = draw_count == scene->selection.draw_count;
    const style text_style = is_selected ? STYLE_HEADING : FG_PLAIN;
    const struct game_preview choice = preview_choice(scene->play->visible, draw_count);
    for (enum seat seat = SEAT_PLAYER; seat <= SEAT_HOUSE; seat++) {
        if (seat == SEAT_PLAYER ? preview_shows_draws(&choice) : choice.is_complete)
            draw_total(columns->totals[seat], row, text_style,
                       preview_get_hand(&choice, seat).total);
        else
            canvas_draw_left(columns->totals[seat], row, text_style, "?");
    }
    if (!choice.is_complete)
        return;
    const struct blackjack_game game = choice.record.game;
    canvas_draw_left(columns->result, row, is_selected ? text_style : results_get_style(game), "%s",
                     results_get_short_name(game));
    if (columns->next.width > 0)
        draw_next_deal(columns->next, row, text_style, scene->play, &choice);
}

void choice_panel_draw(struct rect area, const struct play_scene *scene)
{
    const struct visible_state *visible = scene->play->visible;
    const struct rect content = panel_draw_titled(area, "Choices");
    const struct choice_columns columns = compute_columns(
        (struct rect){area.y, content.x, area.height, content.width}, visible->game_limit != 1);
    canvas_draw_left(columns.totals[SEAT_PLAYER], 0, FG_FAINT, "you");
    canvas_draw_left(columns.totals[SEAT_HOUSE], 0, FG_FAINT, "house");
    if (columns.next.width > 0)
        canvas_draw_left(columns.next, 0, FG_FAINT, "next deal");

    const size_t count = preview_count_choices(visible);
    const size_t selected_index = scene->selection.draw_count;
    const size_t first_index = rect_compute_scroll_offset(selected_index, count, content.height);
    for (int row = 0; row < content.height && first_index + (size_t)row < count; row++) {
        const size_t index = first_index + (size_t)row;
        if (index == selected_index)
            canvas_fill(rect_get_row(content, row), BG_HIGHLIGHT);
        struct draw_cursor cursor =
            selection_begin_row(content, row, index, index == selected_index);
        const style text_style = index == selected_index ? STYLE_HEADING : FG_PLAIN;
        if (index == 0)
            canvas_write_text(&cursor, text_style, "stand");
        else
            canvas_write_format(&cursor, text_style, "draw %zu", index);
        if (index <= scene->selection.max_draw_count)
            draw_outcome(&columns, content.y - area.y + row, scene, index);
    }
    struct rect arrow_area = content;
    arrow_area.width++;
    selection_draw_scroll_arrows(arrow_area, first_index > 0,
                                 first_index + (size_t)content.height < count);
}
