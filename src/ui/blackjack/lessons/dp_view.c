#include "ui/blackjack/lessons/dp_view.h"

#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/solver.h"
#include "games/blackjack/replay/explanation_text.h"
#include "games/blackjack/replay/plan_comparison.h"
#include "ui/blackjack/widgets/card_widget.h"
#include "ui/blackjack/widgets/deal_view_model.h"
#include "ui/blackjack/widgets/hand_widget.h"
#include "ui/blackjack/widgets/result_widgets.h"
#include "ui/render/canvas.h"
#include "ui/render/glyph_fallback.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"

constexpr int LABEL_WIDTH = 8;
constexpr int CHOICE_LABEL_WIDTH = 11;
constexpr int TYPICAL_GAME_CARD_COUNT = 6;
constexpr int PSEUDOCODE_LINE_COUNT = 5;
constexpr int PSEUDOCODE_WIDTH = 55;
/* Enough rows for four sums in big text. */
constexpr int PREFERRED_CHOICE_ROWS = 13;

/* The sizes of the table. Each width leaves room for the arrow of a typical game beside its sum. */
static const struct extent table_extents[] = {{3, 0}, {4, 0}, {6, 92}, {10, 132}, {13, 180}};
static const struct {
    struct extent card;
    int value_height;
} cell_sizes[COUNT_OF(table_extents)] = {
    {{1, 3}, 1}, {{2, 3}, 1}, {{4, 5}, 1}, {{6, 7}, 3}, {{9, 9}, 3},
};

/* The pseudocode alone, with a margin, and with double spacing. */
static const struct extent footer_extents[] = {
    {PSEUDOCODE_LINE_COUNT, 0}, {PSEUDOCODE_LINE_COUNT + 2, 0}, {2 * PSEUDOCODE_LINE_COUNT + 1, 0}};

struct dp_layout {
    struct rect table;
    size_t table_variant;
    struct rect choices;
    struct rect pseudocode; /* may be empty */
    struct rect hands;
};

/* One column per card and one for the end of the deck. The table and the arrows align to them. */
struct column_layout {
    size_t first_position;
    size_t end_position; /* the deck's card count */
    int pitch;
    struct extent card;
    int value_height;
    int sum_width;
    int choice_label_width; /* 0 if the label is at the left edge instead of beside the sum */
    struct blackjack_game highlighted_game; /* valid once the stepper has started */
};

static struct dp_layout compute_layout(struct rect area)
{
    const struct size_variants hands = hand_widget_get_variants(HANDS_SIDE_BY_SIDE);
    struct dp_layout layout;
    struct rect footer;
    LAYOUT_ROWS(area, {.max = 1, .weight = 9},
                {&layout.table, .variants = SIZE_VARIANTS(table_extents), .preferred = 4,
                 .weight = 3, .variant_index = &layout.table_variant},
                {&layout.choices, .min = 4, .preferred = PREFERRED_CHOICE_ROWS / 2,
                 .max = LAYOUT_UNBOUNDED, .weight = 8},
                {.preferred = 1}, {&footer, .variants = SIZE_VARIANTS(footer_extents), .weight = 2},
                {.max = 1, .weight = 9});
    LAYOUT_COLUMNS(footer, {&layout.pseudocode, .min = PSEUDOCODE_WIDTH},
                   {.min = 2, .drop_priority = 1},
                   {&layout.hands, .min = hands.extents[0].width, .max = LAYOUT_UNBOUNDED,
                    .drop_priority = 1});
    if (layout.hands.width == 0)
        LAYOUT_ROWS(
            area,
            {&layout.table, .variants = SIZE_VARIANTS(table_extents), .preferred = 4, .weight = 3,
             .variant_index = &layout.table_variant},
            {&layout.choices, .min = 4, .preferred = PREFERRED_CHOICE_ROWS / 2,
             .max = 2 * PREFERRED_CHOICE_ROWS, .weight = 4},
            {.preferred = 1}, {&layout.hands, .variants = hands, .weight = 2}, {.preferred = 1},
            {&layout.pseudocode, .variants = SIZE_VARIANTS(footer_extents), .drop_priority = 1});
    return layout;
}

/* Divides `width` among the arrows, the label and the sum of a choice row. */
static void compute_choice_widths(struct column_layout *columns, int width, bool allows_big_text)
{
    const int formula_width = 18 + text_count_digits(columns->end_position);
    const int big_width = allows_big_text ? big_text_measure("+1+8=+8", TEXT_SMALL).width + 1 : 0;
    struct rect label, sum;
    LAYOUT_COLUMNS(((struct rect){.height = 1, .width = width}),
                   {.min = LABEL_WIDTH + TYPICAL_GAME_CARD_COUNT * columns->pitch,
                    .max = LAYOUT_UNBOUNDED,
                    .weight = 2},
                   {&label, .min = CHOICE_LABEL_WIDTH, .drop_priority = 1},
                   {&sum, .min = formula_width, .preferred = big_width, .max = 2 * big_width});
    columns->choice_label_width = label.width;
    columns->sum_width = MAX(sum.width, formula_width);
}

static struct column_layout compute_columns(const struct dp_layout *layout,
                                            const struct dp_stepper *stepper)
{
    const int width = rect_inset(layout->table, 0, 1).width;
    const size_t card_count = stepper->solver.deck->count;
    const int digit_count = text_count_digits(card_count);
    const struct extent card = cell_sizes[layout->table_variant].card;
    struct column_layout columns = {.end_position = card_count,
                                    .pitch =
                                        MAX(card.width + 1, digit_count + 1 + (digit_count > 3)),
                                    .card = card,
                                    .value_height = cell_sizes[layout->table_variant].value_height};
    compute_choice_widths(&columns, width, layout->choices.height >= PREFERRED_CHOICE_ROWS - 1);
    if (dp_stepper_has_started(stepper))
        columns.highlighted_game = dp_stepper_get_highlighted_game(stepper);
    const size_t focus_position =
        stepper->traceback_count > 0 ? columns.highlighted_game.start : stepper->cell_index;
    const int available_width =
        width - LABEL_WIDTH -
        (stepper->traceback_count > 0 ? 0 : columns.choice_label_width + columns.sum_width);
    const size_t visible_count = (size_t)MAX(available_width / columns.pitch, 1);
    columns.first_position =
        MIN(focus_position, card_count + 1 - MIN(visible_count, card_count + 1));
    return columns;
}

/* Returns the centre of the column for `position`, relative to the right edge of the labels. */
static int get_column_x(struct column_layout columns, size_t position)
{
    return (int)((long)MIN(position, columns.end_position) - (long)columns.first_position) *
               columns.pitch +
           (columns.pitch - 1) / 2;
}

static enum background get_cell_background(const struct dp_stepper *stepper,
                                           struct column_layout columns, size_t position)
{
    const struct plan *plan = &stepper->comparison->whole_deck;
    const size_t card_count = stepper->solver.deck->count;
    if (stepper->traceback_count > 0) {
        const size_t game_index = plan_find_game(plan, position);
        return game_index < stepper->traceback_count && plan->games[game_index].start == position &&
                       position < card_count
                   ? BG_HIGHLIGHT
                   : BG_TABLE;
    }
    if (stepper->cell_index == stepper->base_case_start && position >= stepper->cell_index &&
        position < card_count)
        return BG_HIGHLIGHT;
    if (!dp_stepper_has_started(stepper) || position == stepper->cell_index)
        return dp_stepper_has_started(stepper) ? BG_HIGHLIGHT : BG_TABLE;
    return MIN(game_get_end(columns.highlighted_game), card_count) == position ? BG_ALTERNATIVE
                                                                               : BG_TABLE;
}

/* Cards of the highlighted game are white. Past its end, the deck starts again. */
static void draw_card(struct rect area, const struct dp_stepper *stepper,
                      struct column_layout columns, size_t position)
{
    const struct deck *deck = stepper->solver.deck;
    const bool is_used = dp_stepper_has_started(stepper)
                             ? position >= columns.highlighted_game.start &&
                                   position < game_get_end(columns.highlighted_game)
                             : position < deck->count;
    const struct rect thumbnail = rect_centre(area, area.height, columns.card.width);
    card_widget_draw_thumbnail(thumbnail, deck_get_card(deck, position),
                               is_used ? BG_CARD : BG_DEALT_CARD);
    if (deck_wraps_at(deck, position))
        card_widget_draw_restart_marker(thumbnail);
}

static void draw_column(struct rect area, const struct dp_stepper *stepper,
                        struct column_layout columns, size_t position)
{
    const size_t card_count = stepper->solver.deck->count;
    const struct rect index_area = rect_cut_top(&area, 1);
    const struct rect card_area = rect_cut_top(&area, columns.card.height);
    /* The end column has no card, so the reused cards are shifted one column to the right. */
    if (position != card_count)
        draw_card(card_area, stepper, columns, position < card_count ? position : position - 1);
    if (position > card_count)
        return;
    if (position < card_count)
        canvas_draw_centred(index_area, 0, FG_FAINT, "%zu", position + 1);
    else
        canvas_draw_centred(index_area, 0, FG_FAINT, "end");

    const struct rect value_area = rect_cut_bottom(&area, columns.value_height);
    const bool is_known = position > stepper->cell_index ||
                          (position == stepper->cell_index && dp_stepper_is_cell_decided(stepper));
    const struct net_text best_value =
        format_net(solver_get_best_value(&stepper->solver, position).net);
    const char *text = is_known ? best_value.text : position == stepper->cell_index ? "?" : "·";
    canvas_fill(value_area, get_cell_background(stepper, columns, position));
    big_text_draw_centred(value_area, FG_PLAIN, text,
                          big_text_choose_size(value_area, text, TEXT_SMALL));
}

static void draw_table(struct rect area, const struct dp_stepper *stepper,
                       struct column_layout columns)
{
    const struct rect labels = rect_cut_left(&area, LABEL_WIDTH);
    canvas_draw_left(labels, 0, FG_FAINT, "i");
    canvas_draw_left(labels, 1 + (columns.card.height - 1) / 2, FG_FAINT, "card");
    canvas_draw_left(labels, labels.height - 1 - columns.value_height / 2, STYLE_HEADING,
                     "best[i]");
    for (size_t position = columns.first_position; area.width >= columns.pitch - 1; position++) {
        struct rect column = rect_cut_left(&area, columns.pitch);
        column.width = columns.pitch - 1;
        draw_column(column, stepper, columns, position);
    }
}

/* Draws an arrow from the start of `game` to the start of the next. A clipped arrow ends in "›". */
static void draw_arrow(struct rect row, struct column_layout columns, struct blackjack_game game,
                       style text_style, const char *label)
{
    const bool is_optimal = text_style == STYLE_OPTIMAL;
    const int start_x = get_column_x(columns, game.start);
    const int end_x = MIN(get_column_x(columns, game_get_end(game)), row.width - 1);
    if (start_x >= end_x)
        return;
    struct draw_cursor cursor = canvas_make_cursor(row, 0, start_x);
    canvas_write_text(&cursor, text_style, is_optimal ? "┗" : "╰");
    canvas_write_repeated(&cursor, text_style, is_optimal ? "━" : "─", end_x - start_x - 1);
    canvas_write_text(&cursor, text_style,
                      end_x == get_column_x(columns, game_get_end(game)) ? "▲" : "›");
    const struct rect visible_area =
        rect_intersect(row, (struct rect){row.y, row.x + start_x + 1, 1, end_x - start_x - 1});
    if (label != nullptr && visible_area.width >= (int)strlen(label) + 2)
        canvas_draw_centred(visible_area, 0, text_style, " %s ", label);
}

static void draw_result_arrow(struct rect row, struct column_layout columns,
                              struct blackjack_game game, bool is_optimal)
{
    draw_arrow(row, columns, game, is_optimal ? STYLE_OPTIMAL : results_get_style(game),
               game_get_result_name(game));
}

enum choice_state { CHOICE_UNTRIED, CHOICE_TRIED, CHOICE_OPTIMAL };

static const style choice_styles[] = {
    [CHOICE_UNTRIED] = FG_FAINT, [CHOICE_TRIED] = STYLE_HEADING, [CHOICE_OPTIMAL] = STYLE_OPTIMAL};

struct sum_text {
    char text[72];
};

/* The result of choice `draws` plus the best net after it, such as "+1+2=+3". */
static struct sum_text format_sum(const struct decision *decision, size_t draws)
{
    const long result = game_get_net(decision->choices[draws]);
    const long net = decision->plan_values[draws].net;
    struct sum_text sum;
    snprintf(sum.text, sizeof sum.text, "%s%+ld=%s", format_net(result).text, net - result,
             format_net(net).text);
    return sum;
}

/* The same sum with the table cell that it reads, such as "+1 + best[7] = +3". */
static void draw_formula(struct rect row, struct column_layout columns,
                         const struct decision *decision, size_t draws, enum choice_state state)
{
    const struct blackjack_game game = decision->choices[draws];
    char cell[32] = "0";
    if (game_get_end(game) < columns.end_position)
        snprintf(cell, sizeof cell, "best[%zu]", game_get_end(game) + 1);
    if (state == CHOICE_UNTRIED)
        canvas_draw_left(row, 0, FG_FAINT, " ? + %s", cell);
    else
        canvas_draw_left(row, 0, choice_styles[state], "%2s + %s = %s%s",
                         format_net(game_get_net(game)).text, cell,
                         format_net(decision->plan_values[draws].net).text,
                         state == CHOICE_OPTIMAL ? " ★" : "");
}

/* Names the table cell that a sum in big text reads, below the head of the arrow. */
static void draw_cell_reference(struct rect arrow_area, struct column_layout columns,
                                const struct decision *decision, size_t draws,
                                enum choice_state state)
{
    const struct blackjack_game game = decision->choices[draws];
    const long value = decision->plan_values[draws].net - game_get_net(game);
    const char *star = state == CHOICE_OPTIMAL ? "★ " : "";
    const style text_style = state == CHOICE_OPTIMAL ? STYLE_OPTIMAL : FG_PLAIN;
    arrow_area.width = MIN(arrow_area.width, get_column_x(columns, game_get_end(game)) + 1);
    if (game_get_end(game) < columns.end_position)
        canvas_draw_right(arrow_area, 1, text_style, "%sbest[%zu] = %s", star,
                          game_get_end(game) + 1, format_net(value).text);
    else
        canvas_draw_right(arrow_area, 1, text_style, "%send = 0", star);
}

/* Draws the move. Once it is tried, the totals follow in as many rows as `area` has. */
static void draw_choice_label(struct rect area, struct blackjack_game game, enum choice_state state)
{
    struct buffer move = {};
    explain_move(&move, game.choice);
    canvas_draw_left(area, 0, choice_styles[state], "%s", move.bytes);
    buffer_free(&move);
    if (state == CHOICE_UNTRIED || area.height < 2)
        return;
    struct draw_cursor cursor = canvas_make_cursor(area, 1, 0);
    canvas_write_format(&cursor, FG_PLAYER, "you %-4s ",
                        explain_format_total(game.choice.player_total).text);
    if (area.height > 2)
        cursor = canvas_make_cursor(area, 2, 0);
    canvas_write_format(&cursor, FG_HOUSE, "house %s",
                        explain_format_total(game.choice.house_total).text);
}

static void draw_choice(struct rect area, struct column_layout columns,
                        const struct decision *decision, size_t draws, enum choice_state state,
                        enum text_size sum_size)
{
    const struct blackjack_game game = decision->choices[draws];
    struct rect label_area = area;
    if (columns.choice_label_width > 0)
        label_area = rect_cut_right(&label_area, columns.choice_label_width + columns.sum_width);
    if (sum_size == TEXT_PLAIN)
        label_area.height = MIN(label_area.height, 2);
    draw_choice_label(label_area, game, state);

    const struct rect sum_area = rect_cut_right(&area, columns.sum_width);
    rect_cut_right(&area, columns.choice_label_width + 1);
    rect_cut_left(&area, LABEL_WIDTH);
    if (state == CHOICE_UNTRIED)
        draw_arrow(rect_get_row(area, 0), columns, game, FG_FAINT, nullptr);
    else
        draw_result_arrow(rect_get_row(area, 0), columns, game, state == CHOICE_OPTIMAL);

    if (sum_size == TEXT_PLAIN) {
        draw_formula(sum_area, columns, decision, draws, state);
    } else if (state == CHOICE_UNTRIED) {
        big_text_draw_left(sum_area, FG_FAINT, "?", sum_size);
    } else {
        draw_cell_reference(area, columns, decision, draws, state);
        big_text_draw_left(sum_area, choice_styles[state], format_sum(decision, draws).text,
                           sum_size);
    }
}

/* Draws the current cell's value in the columns that are left of the arrows, if enough are. */
static void draw_cell_value(struct rect area, const struct dp_stepper *stepper,
                            struct column_layout columns)
{
    char label[32];
    const int label_width = snprintf(label, sizeof label, "best[%zu]", stepper->cell_index + 1);
    const struct net_text net =
        format_net(solver_get_best_value(&stepper->solver, stepper->cell_index).net);
    area.width = MIN(area.width, get_column_x(columns, stepper->cell_index) + LABEL_WIDTH / 2);
    if (columns.choice_label_width == 0 || area.width <= label_width)
        return;
    const struct rect limit = {.height = area.height - 2, .width = area.width - 2};
    big_text_draw_statistic(area, FG_OPTIMAL, dp_stepper_is_cell_decided(stepper) ? net.text : "?",
                            label, big_text_choose_size(limit, net.text, TEXT_LARGE));
}

static void draw_choices(struct rect area, const struct dp_stepper *stepper,
                         struct column_layout columns)
{
    const struct decision decision = dp_stepper_get_decision(stepper);
    const int choice_count = (int)decision.count;
    const bool is_decided = stepper->tried_choice_count > decision.count;
    const int pitch = MAX(area.height / choice_count, 1);
    const struct rect sum_limit = {.height = MIN(pitch, MAX(pitch - 1, 3)),
                                   .width = columns.sum_width};
    enum text_size sum_size = columns.choice_label_width > 0 ? TEXT_GIANT : TEXT_PLAIN;
    for (size_t draws = 0; draws < decision.count; draws++)
        sum_size = big_text_choose_size(sum_limit, format_sum(&decision, draws).text, sum_size);
    if (glyph_get_active_set() != GLYPHS_UNICODE && sum_size <= TEXT_MEDIUM)
        sum_size = TEXT_PLAIN; /* a row of signs is illegible in the stroke font */
    const int text_height = MAX(big_text_measure("", sum_size).height, MIN(pitch, 2));
    draw_cell_value(area, stepper, columns);
    area = rect_centre(area, (choice_count - 1) * pitch + text_height, area.width);

    const size_t first_index =
        rect_compute_scroll_offset(is_decided ? decision.optimal : stepper->tried_choice_count - 1,
                                   decision.count, area.height);
    for (size_t draws = first_index; draws < decision.count && area.height > 0; draws++) {
        const enum choice_state state = draws >= stepper->tried_choice_count      ? CHOICE_UNTRIED
                                        : is_decided && draws == decision.optimal ? CHOICE_OPTIMAL
                                                                                  : CHOICE_TRIED;
        draw_choice(rect_cut_top(&area, pitch), columns, &decision, draws, state, sum_size);
    }
}

/* Draws an arrow for each of the first `game_count` games of `plan` that is in view. */
static void draw_plan_arrows(struct rect row, struct column_layout columns, const char *name,
                             const struct plan *plan, size_t game_count, bool is_optimal)
{
    canvas_draw_left(rect_cut_left(&row, LABEL_WIDTH), 0, is_optimal ? STYLE_OPTIMAL : FG_PLAIN,
                     "%s", name);
    for (size_t i = plan_find_game(plan, columns.first_position); i < game_count; i++)
        draw_result_arrow(row, columns, plan->games[i], is_optimal);
}

/* Draws the net of the first `game_count` games of `plan`. */
static void draw_plan_net(struct rect area, const char *name, const struct plan *plan,
                          size_t game_count, style text_style)
{
    const struct net_text net = format_net(tally_get_net(plan_tally_first_games(plan, game_count)));
    const struct rect limit = {.height = area.height - 1, .width = area.width};
    /* The widest one-digit net limits the size, so that both plans' nets have the same size. */
    const enum text_size max_size = big_text_choose_size(limit, "+8", TEXT_GIANT);
    big_text_draw_statistic(area, text_style, net.text, name,
                            big_text_choose_size(limit, net.text, max_size));
}

static void draw_traceback(struct rect area, const struct dp_stepper *stepper,
                           struct column_layout columns)
{
    const struct plan_comparison *comparison = stepper->comparison;
    /* Greedy play is shown up to its last game that ends within the cards that the plan has used.
     */
    const size_t end_position = game_get_end(columns.highlighted_game);
    const size_t greedy_count = end_position < columns.end_position
                                    ? plan_find_game(&comparison->contest, end_position)
                                    : comparison->contest.count;
    struct rect plan_row, greedy_row, nets, plan_net, greedy_net;
    LAYOUT_ROWS(area, {.max = 1}, {&plan_row, .min = 1}, {.max = 1}, {&greedy_row, .min = 1},
                {.max = 1}, {&nets, .min = 2, .preferred = 4, .max = LAYOUT_UNBOUNDED});
    draw_plan_arrows(plan_row, columns, "plan", &comparison->whole_deck, stepper->traceback_count,
                     true);
    draw_plan_arrows(greedy_row, columns, "greedy", &comparison->contest, greedy_count, false);
    LAYOUT_COLUMNS(nets, {&plan_net, .max = 60}, {&greedy_net, .max = 60});
    draw_plan_net(plan_net, "the plan so far", &comparison->whole_deck, stepper->traceback_count,
                  FG_OPTIMAL);
    draw_plan_net(greedy_net, "greedy play so far", &comparison->contest, greedy_count, FG_PLAIN);
}

static void draw_pseudocode(struct rect area, const struct dp_stepper *stepper)
{
    static const char *const lines[PSEUDOCODE_LINE_COUNT] = {
        "for i from the last card down to the first:",         "    for each number of draws:",
        "        worth = result + best[the next game's card]", "    best[i] = the largest worth",
        "from card 1, play the choice that gave each best",
    };
    const int current_line = stepper->traceback_count > 0          ? 4
                             : !dp_stepper_has_started(stepper)    ? 0
                             : dp_stepper_is_cell_decided(stepper) ? 3
                                                                   : 2;
    const int pitch = (area.height + 1) / PSEUDOCODE_LINE_COUNT;
    area = rect_centre(area, (PSEUDOCODE_LINE_COUNT - 1) * pitch + 1, area.width);
    for (int line = 0; line < PSEUDOCODE_LINE_COUNT; line++) {
        struct draw_cursor cursor = canvas_make_cursor(area, line * pitch, 0);
        if (line == current_line)
            canvas_move_hidden_caret(&cursor);
        canvas_write_format(&cursor, line == current_line ? STYLE_OPTIMAL : FG_PLAIN, "%s %s",
                            line == current_line ? "▶" : " ", lines[line]);
    }
}

static void draw_hands(struct rect area, const struct dp_stepper *stepper,
                       struct blackjack_game highlighted_game)
{
    struct deal_view_model deal = {
        .deck = stepper->solver.deck,
        .shows_result = true,
        .emphasis = dp_stepper_is_cell_decided(stepper) ? EMPHASIS_OPTIMAL : EMPHASIS_WHAT_IF};
    game_record_init(&deal.record, &stepper->solver.tables, deal.deck, highlighted_game);
    deal.dealt_count = deal.record.card_count;
    hand_widget_draw_side_by_side(area, &deal);
}

void dp_view_draw(const struct dp_stepper *stepper, struct frame *frame)
{
    const struct deck *deck = stepper->solver.deck;
    if (stepper->traceback_count > 0)
        buffer_format(&frame->status, "game %zu of %zu", stepper->traceback_count,
                      stepper->comparison->whole_deck.count);
    else if (dp_stepper_has_started(stepper))
        buffer_format(&frame->status, "card %zu of %zu", stepper->cell_index + 1, deck->count);
    dp_stepper_append_explanation(&frame->caption, stepper);
    frame_reserve_caption_rows(frame);

    struct dp_layout layout = compute_layout(panel_draw_table(&frame->body, frame->body.height));
    const struct column_layout columns = compute_columns(&layout, stepper);
    draw_table(rect_inset(layout.table, 0, 1), stepper, columns);
    /* Before the first step there are no hands, so the adjacent panel takes their area. */
    if (!dp_stepper_has_started(stepper) && layout.hands.y == layout.pseudocode.y)
        layout.pseudocode.width = layout.choices.width;
    else if (!dp_stepper_has_started(stepper))
        layout.choices.height = layout.hands.y + layout.hands.height - layout.choices.y;
    if (layout.pseudocode.height > 0)
        draw_pseudocode(panel_draw_text_area(layout.pseudocode), stepper);
    const struct rect area = panel_draw_text_area(layout.choices);
    if (!dp_stepper_has_started(stepper)) {
        static const char headline[] = "Start at the end";
        big_text_draw_centred(area, FG_OPTIMAL, headline,
                              big_text_choose_size(area, headline, TEXT_LARGE));
        return;
    }
    if (stepper->traceback_count > 0)
        draw_traceback(area, stepper, columns);
    else
        draw_choices(area, stepper, columns);
    draw_hands(layout.hands, stepper, columns.highlighted_game);
}
