#include "ui/maxindex/board/board_view.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "games/maxindex/analysis/bet_solver.h"
#include "games/maxindex/engine/console_strings.h"
#include "games/maxindex/engine/game_state.h"
#include "games/maxindex/engine/input_validation.h"
#include "games/maxindex/engine/visible_state.h"
#include "ui/core/key_bindings.h"
#include "ui/maxindex/board/board_panels.h"
#include "ui/maxindex/board/weighing_view.h"
#include "ui/maxindex/widgets/table_area.h"
#include "ui/maxindex/widgets/tile_grid.h"
#include "ui/maxindex/widgets/title_bar.h"
#include "ui/render/animation.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"
#include "ui/widgets/autosave.h"
#include "ui/widgets/big_text.h"

struct board_layout {
    struct table_areas areas;
    struct rect figures;
    struct rect tiles;
    struct rect legend;
};

static enum tile_state get_tile_state(const void *context, size_t index)
{
    const struct board_view_model *model = context;
    if (model->visible.indices[index] == INDEX_REMOVED)
        return TILE_VISITED;
    if (index == model->first_weighed_tile)
        return TILE_BEING_WEIGHED;
    return model->visible.indices[index] == INDEX_CANDIDATE ? TILE_HIDDEN : TILE_RULED_OUT;
}

static struct tile_grid build_tile_grid(const struct board_view_model *model)
{
    const struct maxindex_visible_state *visible = &model->visible;
    const size_t last_guess =
        visible->bet_count > 0 ? visible->bets[visible->bet_count - 1].index : 0;
    return (struct tile_grid){
        .count = visible->count,
        .visible_array =
            visible->bet_state.value_count < visible->count ? &visible->found : nullptr,
        .get_state = get_tile_state,
        .draw_note = visible->allows_weighing && !model->is_coach_hidden
                         ? weighing_view_draw_probability
                         : nullptr,
        .context = model,
        .cursor = model->cursor,
        .focus = model->cursor != NO_TILE ? model->cursor : last_guess,
        .click_action = BOARD_TILE,
    };
}

static struct table_areas split_body(const struct maxindex_visible_state *visible)
{
    if (visible->allows_weighing) {
        const int max_diagram_height = 5 * (int)MIN(visible->initial_count, 4);
        return table_area_split(
            (struct layout_slot){.min = 6, .preferred = 12, .weight = 2},
            (struct layout_slot){.min = table_area_get_panel_height(5),
                                 .preferred = table_area_get_panel_height(6),
                                 .max = table_area_get_panel_height(max_diagram_height)});
    }
    /* The panels may take a third of the body. */
    struct extent extents[BOARD_PANEL_SIZE_COUNT];
    struct rect limit = frame_get_content_area(frame_get_body());
    limit.height /= 3;
    const size_t size = layout_choose_variant(limit, board_panels_get_variants(extents));
    return table_area_split((struct layout_slot){.min = 6, .preferred = 10},
                            (struct layout_slot){.min = extents[size].height});
}

static struct board_layout compute_layout(const struct board_view_model *model)
{
    static const struct extent figure_sizes[] = {{1, 0}, {3, 0}, {4, 90}, {5, 120}, {7, 170}};
    struct board_layout layout = {.areas = split_body(&model->visible)};
    const struct tile_grid grid = build_tile_grid(model);
    const int tile_height =
        grid.count > 12 && grid.draw_note == nullptr ? 10 : 5; /* two rows, or one */
    LAYOUT_ROWS(
        layout.areas.table, {.max = 1}, {&layout.figures, .variants = SIZE_VARIANTS(figure_sizes)},
        {.max = 1},
        {&layout.tiles, .min = 4, .preferred = tile_height, .max = LAYOUT_UNBOUNDED, .weight = 5},
        {.min = 1});
    /* The rows that the tiles leave unused go to the figures and the margins. */
    LAYOUT_ROWS(layout.areas.table, {.preferred = 1, .max = LAYOUT_UNBOUNDED},
                {&layout.figures, .preferred = layout.figures.height, .weight = 3,
                 .variants = SIZE_VARIANTS(figure_sizes)},
                {.preferred = 1, .max = 3},
                {&layout.tiles, .min = tile_grid_measure_height(layout.tiles, &grid)}, {.max = 1},
                {&layout.legend, .min = 1}, {.max = LAYOUT_UNBOUNDED});
    return layout;
}

size_t board_get_tiles_per_row(const struct board_view_model *model)
{
    const struct tile_grid grid = build_tile_grid(model);
    return tile_grid_compute_layout(compute_layout(model).tiles, &grid).column_count;
}

static void draw_legend(struct rect area, const struct board_view_model *model)
{
    const struct bet_state bet_state = model->visible.bet_state;
    struct buffer text = {};
    buffer_format(&text, "%zu value%s left · valid indices are 0 - %zu", bet_state.value_count,
                  text_get_plural_suffix(bet_state.value_count), model->visible.count - 1);
    const char *note = " · ✗ is not the maximum";
    if (bet_state.candidate_count < bet_state.value_count &&
        text_count_columns(text.bytes) + text_count_columns(note) <= area.width)
        buffer_append(&text, note);
    canvas_draw_centred(area, 0, FG_FAINT, "%s", text.bytes);
    buffer_free(&text);
}

/* Centres `label` and, beside it, `value` at the largest size that fits `area`. */
static void draw_figure(struct rect area, const char *label, style text_style, int64_t value)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, value);
    struct extent extents[TEXT_SIZE_COUNT];
    struct rect label_area;
    struct rect value_area;
    size_t size;
    LAYOUT_COLUMNS(
        area,
        {&label_area, .min = text_count_columns(label) + 1,
         .preferred = text_count_columns(label) + 2},
        {&value_area, .variants = big_text_get_variants(digits, extents), .variant_index = &size});
    canvas_draw_left(label_area, (area.height - 1) / 2, FG_FAINT, "%s", label);
    big_text_draw_centred(value_area, text_style, digits, (enum text_size)size);
}

static void draw_figures(struct rect area, const struct board_view_model *model)
{
    const struct maxindex_visible_state *visible = &model->visible;
    const int64_t score = visible->bet_state.score;
    const int64_t shown_score =
        animation_count((struct animation_id){"score", .order = 1}, score, score);
    /* The title bar has par too, for when three figures do not fit. */
    const bool shows_par =
        visible->par > 0 &&
        (int)sizeof "SCORE " + text_count_digits((uint64_t)MAX(visible->par, score)) <=
            area.width / 3;
    struct rect left, middle, right;
    LAYOUT_COLUMNS(area, {&left, .max = LAYOUT_UNBOUNDED},
                   {&middle, .max = shows_par ? LAYOUT_UNBOUNDED : 0},
                   {&right, .max = LAYOUT_UNBOUNDED});
    if (shows_par)
        draw_figure(middle, "PAR", FG_PLAIN, visible->par);
    draw_figure(left, "SCORE",
                shown_score == score  ? FG_PLAYER
                : shown_score < score ? FG_GOOD
                                      : FG_BAD,
                shown_score);
    if (board_should_weigh(model) && !model->is_guessing)
        draw_figure(right, "WEIGHINGS", FG_PLAIN, (int64_t)visible->remaining_weighings);
    else
        draw_figure(right, "BET", FG_OPTIMAL, model->amount);
}

/* A game with weighings has no bet panel, so its caption gives the outcomes. */
static void append_outcomes(struct buffer *out, const struct board_view_model *model)
{
    const struct bet_state state = model->visible.bet_state;
    if (!board_is_cursor_on_candidate(model) || board_should_weigh(model))
        return;
    if (state.candidate_count == 1)
        buffer_format(out, "\nIndex %zu must be the maximum. Enter bets %" PRId64 " on it.",
                      model->cursor, model->amount);
    else if (model->visible.allows_weighing)
        buffer_format(out, "\nEnter bets on index %zu: %" PRId64 " if right, %" PRId64 " if wrong.",
                      model->cursor, state.score + model->amount, state.score - model->amount);
}

static void append_goal(struct buffer *out, const struct maxindex_visible_state *visible)
{
    buffer_append(out, visible->is_rigged ? "Find the largest value, again and again. The house is "
                                            "rigged: it moves the values against you."
                                          : CONSOLE_GOAL "\n");
    if (visible->par > 0)
        buffer_format(out, "%sGood bets always reach %" PRId64 ".", visible->is_rigged ? " " : "",
                      visible->par);
}

static void append_caption(struct frame *frame, const struct board_view_model *model)
{
    const struct maxindex_visible_state *visible = &model->visible;
    struct buffer *text = &frame->caption;
    style text_style = FG_PLAIN;
    if (model->is_guessing) {
        buffer_format(text, "You are betting %" PRId64 " point%s", model->amount,
                      text_get_plural_suffix((uint64_t)model->amount));
        if (model->cursor != NO_TILE)
            buffer_format(text, " on index %zu", model->cursor);
        const bool is_ruled_out =
            model->cursor != NO_TILE && visible->indices[model->cursor] == INDEX_RULED_OUT;
        buffer_append(text, is_ruled_out ? ", which is ruled out!" : ".");
        text_style = is_ruled_out ? STYLE_ERROR : FG_PLAIN;
    } else if (visible->allows_weighing && !weighing_view_is_after_bet(model)) {
        weighing_view_append_status(text, model);
    } else if (visible->bet_count == 0) {
        append_goal(text, visible);
    } else {
        const struct bet bet = visible->bets[visible->bet_count - 1];
        buffer_format(text, bet.is_correct ? CONSOLE_CORRECT_GUESS : CONSOLE_INCORRECT_GUESS,
                      bet.index);
        if (bet.is_correct && visible->count < visible->initial_count) /* its tile has gone */
            buffer_format(text, " It was %" PRId32 ".", bet.found_value);
        buffer_format(text, " You %s %" PRId64 " point%s%s", bet.is_correct ? "earned" : "lost",
                      bet.points, text_get_plural_suffix((uint64_t)bet.points),
                      bet.is_correct ? "!" : ".");
        if (visible->is_rigged && bet.is_correct && !bet.was_certain)
            buffer_append(text, " The house allowed it: being wrong would have ended higher.");
        text_style = bet.is_correct ? FG_GOOD : FG_BAD;
    }
    if (!model->is_guessing && !model->is_weighing)
        append_outcomes(text, model);
    frame->caption_style = text_style;
}

void board_draw(const struct board_view_model *model, struct frame *frame)
{
    const struct maxindex_visible_state *visible = &model->visible;
    maxindex_set_title_bar(frame, visible, nullptr);
    if (model->has_best_score && !visible->cheated)
        buffer_format(&frame->status, " · best %" PRId64, model->best_score);
    autosave_ui_append_status(frame);

    const struct board_layout layout = compute_layout(model);
    canvas_fill(frame->body, BG_TABLE);
    draw_figures(layout.figures, model);
    if (visible->allows_weighing) {
        weighing_view_draw_legend(layout.legend, model);
        weighing_view_draw_panels(layout.areas.panels, model);
    } else {
        draw_legend(layout.legend, model);
        board_panels_draw(layout.areas.panels, model);
    }
    const struct tile_grid grid = build_tile_grid(model);
    tile_grid_draw(layout.tiles, &grid);
    append_caption(frame, model);
}
