#include "ui/maxindex/board/weighing_view.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/macros.h"
#include "base/percent.h"
#include "base/text.h"
#include "games/maxindex/analysis/partial_order.h"
#include "games/maxindex/engine/console_strings.h"
#include "games/maxindex/engine/game_config.h"
#include "games/maxindex/engine/game_state.h"
#include "games/maxindex/engine/input_validation.h"
#include "games/maxindex/engine/visible_state.h"
#include "ui/maxindex/board/board_panels.h"
#include "ui/maxindex/widgets/partial_order_tree.h"
#include "ui/maxindex/widgets/tile_grid.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/theme.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"

void weighing_view_draw_probability(const void *context, struct rect area, size_t index)
{
    const struct order_counts *orders = &((const struct board_view_model *)context)->orders;
    const uint64_t count = orders->with_maximum_at[index];
    if (count == 0)
        return;
    struct buffer text = {};
    order_counts_format(&text, orders, index, 2);
    if (text_count_columns(text.bytes) > area.width) { /* too wide: drop the decimal */
        buffer_truncate(&text, 0);
        buffer_format(&text, count == orders->total ? "★" : "%d%%",
                      percent_round((double)count / (double)orders->total, count == orders->total));
    }
    const bool is_best = count == orders->with_maximum_at[orders->likeliest_index];
    big_text_draw_centred(area, is_best ? FG_OPTIMAL : FG_PLAIN, text.bytes,
                          big_text_choose_size(area, text.bytes, TEXT_SMALL));
    buffer_free(&text);
}

void weighing_view_draw_legend(struct rect row, const struct board_view_model *model)
{
    const struct maxindex_visible_state *visible = &model->visible;
    canvas_draw_centred(
        row, 0, FG_FAINT, "%zu of %zu weighings left · %" PRIu64 " order%s possible",
        visible->remaining_weighings, visible->remaining_weighings + visible->weighing_count,
        model->orders.total, text_get_plural_suffix(model->orders.total));
}

static void draw_weighing(struct draw_cursor *cursor, const struct weighing *weighing)
{
    const char *note = ", known";
    canvas_write_format(cursor, FG_PLAIN, "%zu beats %zu", weighing->larger_index,
                        weighing->smaller_index);
    if (weighing->was_known)
        canvas_write_text(cursor, FG_BAD,
                          text_count_columns(note) <= canvas_get_remaining_width(cursor) ? note
                                                                                         : "!");
}

/* Draws the most recent move first. */
static void draw_moves(struct rect area, const struct maxindex_visible_state *visible)
{
    area = panel_draw_titled(area, "Moves");
    if (visible->bet_count + visible->weighing_count == 0)
        canvas_draw_left(area, 0, FG_FAINT, "none yet");
    for (size_t remaining_bets = visible->bet_count, remaining_weighings = visible->weighing_count;
         remaining_bets + remaining_weighings > 0 && area.height > 0;) {
        struct draw_cursor cursor = canvas_make_cursor(rect_cut_top(&area, 1), 0, 0);
        if (remaining_weighings > 0 &&
            visible->weighings[remaining_weighings - 1].prior_bet_count == remaining_bets) {
            draw_weighing(&cursor, &visible->weighings[--remaining_weighings]);
        } else {
            const struct bet *bet = &visible->bets[--remaining_bets];
            char text[64];
            snprintf(text, sizeof text, "%s %" PRId64 " on %zu", bet->is_correct ? "✓" : "✗",
                     bet->points, bet->index);
            canvas_write_truncated(&cursor, bet->is_correct ? FG_GOOD : FG_BAD, text);
        }
    }
}

static void draw_options(struct rect area)
{
    static const struct {
        enum maxindex_option option;
        const char *name;
    } items[] = {{OPTION_WEIGH, "Weigh"},
                 {OPTION_BET, "Bet"},
                 {OPTION_CHEAT, "Cheat"},
                 {OPTION_QUIT, "Quit"}};
    static const struct extent item_sizes[] = {{1, 0}, {3, 0}};
    area = panel_draw_titled(area, "Options");
    const struct rect item_limit = {.height = area.height / (int)COUNT_OF(items)};
    const int item_height =
        item_sizes[layout_choose_variant(item_limit, SIZE_VARIANTS(item_sizes))].height;
    for (size_t i = 0; i < COUNT_OF(items); i++)
        board_panels_draw_option(rect_cut_top(&area, item_height), items[i].option, items[i].name);
}

void weighing_view_draw_panels(struct rect area, const struct board_view_model *model)
{
    struct rect diagram;
    struct rect moves;
    struct rect options;
    LAYOUT_COLUMNS(area, {&diagram, .min = 36, .max = LAYOUT_UNBOUNDED, .weight = 6},
                   {.min = 1, .drop_priority = 1},
                   {&moves, .min = 14, .preferred = 20, .max = 26, .drop_priority = 1}, {.min = 1},
                   {&options, .min = 11, .max = 20});
    partial_order_tree_draw(panel_draw_titled(diagram, model->visible.weighing_count > 0
                                                           ? "What you know · larger on the left"
                                                           : "What you know · nothing yet"),
                            &model->visible.order);
    if (moves.width > 0)
        draw_moves(moves, &model->visible);
    draw_options(options);
}

bool weighing_view_is_after_bet(const struct board_view_model *model)
{
    const struct maxindex_visible_state *visible = &model->visible;
    const size_t prior_bet_count =
        visible->weighing_count > 0
            ? visible->weighings[visible->weighing_count - 1].prior_bet_count
            : 0;
    return !model->is_weighing && visible->bet_count > prior_bet_count;
}

void weighing_view_append_status(struct buffer *out, const struct board_view_model *model)
{
    const struct maxindex_level *level = model->visible.level;
    if (model->first_weighed_tile != NO_TILE)
        buffer_format(out, "Index %zu is on the scales.", model->first_weighed_tile);
    else if (model->is_weighing)
        buffer_append(out, "Pick two values, to learn which is larger.");
    else if (model->visible.weighing_count > 0)
        console_append_weighing(out, &model->visible.weighings[model->visible.weighing_count - 1]);
    else
        buffer_format(out, "Find the largest, again and again. Press Enter to weigh two.\n%s",
                      level != nullptr ? level->lesson : "");
}
