#include "ui/blackjack/lessons/growth_screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "games/blackjack/engine/rule_tables.h"
#include "games/blackjack/replay/plan_tree.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/terminal/key.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"

enum { ACTION_STEP_FORWARD = ACTION_CUSTOM_BASE, ACTION_STEP_BACK };

static const size_t card_counts[] = {14, CARDS_PER_PACK, (size_t)2 * CARDS_PER_PACK,
                                     DECK_MAX_CARDS};
constexpr size_t ROW_COUNT = COUNT_OF(card_counts);
constexpr int COUNT_WIDTH = 7;

/* A number rounded to two significant digits. */
struct rounded_number {
    char digits[2];
    int exponent;
};

struct growth_state {
    const struct deck *deck;
    double plan_counts[ROW_COUNT];
    size_t step; /* the last row that is shown */
    enum section_exit exit;
};

static struct rounded_number round_number(double number)
{
    char text[32];
    snprintf(text, sizeof text, "%.1e", number);
    return (struct rounded_number){{text[0], text[2]},
                                   (int)strtol(strchr(text, 'e') + 1, nullptr, 10)};
}

static void append_digits(struct buffer *out, double number, bool has_separators)
{
    const struct rounded_number rounded = round_number(number);
    for (int i = 0; i <= rounded.exponent; i++)
        buffer_format(out, "%s%c",
                      has_separators && i > 0 && (rounded.exponent + 1 - i) % 3 == 0 ? "," : "",
                      i < (int)COUNT_OF(rounded.digits) ? rounded.digits[i] : '0');
}

static void append_caption(struct buffer *out, const struct growth_state *state)
{
    constexpr double PLANS_PER_YEAR = 1e9 * 365.25 * 24 * 60 * 60;
    const double plan_count = state->plan_counts[state->step];
    if (state->step == 0)
        buffer_format(out,
                      "On a typical deck of %zu cards we could still try every plan. How many "
                      "plans does a pack of %zu have?",
                      card_counts[0], card_counts[1]);
    else if (state->step == 1)
        buffer_append(out, "Each game multiplies the plans, while each card adds just one cell to "
                           "the table. What if we double the deck?");
    else if (state->step + 1 < ROW_COUNT)
        buffer_append(out, "Twice the cards: twice the cells, but about twice the digits in the "
                           "number of plans. That is exponential growth.");
    else
        buffer_format(out,
                      "At a billion plans a second, trying them all would take over 10^%d years. "
                      "The table finds the same answer with %zu cells.",
                      round_number(plan_count / PLANS_PER_YEAR).exponent, card_counts[state->step]);
}

static void draw_statistics(struct rect area, const struct growth_state *state)
{
    constexpr int MAX_WRITTEN_EXPONENT = 4;
    const double plan_count = state->plan_counts[state->step];
    const int exponent = round_number(plan_count).exponent;
    struct buffer plans = {};
    char cells[24];
    if (exponent > MAX_WRITTEN_EXPONENT)
        buffer_format(&plans, "%d digits", exponent + 1);
    else
        append_digits(&plans, plan_count, false);
    snprintf(cells, sizeof cells, "%zu", card_counts[state->step]);
    struct rect plan_area, cell_area;
    LAYOUT_COLUMNS(area, {&cell_area, .max = LAYOUT_UNBOUNDED},
                   {&plan_area, .max = LAYOUT_UNBOUNDED, .weight = 2});
    const enum text_size size =
        big_text_choose_size((struct rect){.height = area.height - 1, .width = plan_area.width},
                             "88 digits", TEXT_GIANT);
    big_text_draw_statistic(cell_area, FG_PLAIN, cells, "cells to fill", size);
    big_text_draw_statistic(plan_area, FG_OPTIMAL, plans.bytes,
                            exponent > MAX_WRITTEN_EXPONENT ? "in the number of plans to try"
                                                            : "plans in a typical deck",
                            size);
    buffer_free(&plans);
}

static void draw_rows(struct rect area, const struct growth_state *state)
{
    const int pitch = MAX((area.height + 1) / (int)(ROW_COUNT + 1), 1);
    const int digit_count = round_number(state->plan_counts[ROW_COUNT - 1]).exponent + 1;
    const int separated_width = digit_count + (digit_count - 1) / 3;
    struct rect cards, cells, plans;
    LAYOUT_COLUMNS(rect_centre(area, (int)ROW_COUNT * pitch + 1, area.width),
                   {&cards, .min = COUNT_WIDTH}, {&cells, .min = COUNT_WIDTH},
                   {&plans, .preferred = separated_width});
    canvas_draw_left(cards, 0, FG_FAINT, "cards");
    canvas_draw_left(cells, 0, FG_FAINT, "cells");
    canvas_draw_left(plans, 0, FG_FAINT, "plans (median of random decks)");
    for (size_t i = 0; i < ROW_COUNT; i++) {
        const int row = (int)(i + 1) * pitch;
        const style text_style = i == state->step ? STYLE_OPTIMAL : FG_PLAIN;
        canvas_draw_left(cards, row, text_style, "%5zu", card_counts[i]);
        struct buffer digits = {};
        if (i <= state->step) {
            canvas_draw_left(cells, row, text_style, "%5zu", card_counts[i]);
            append_digits(&digits, state->plan_counts[i], plans.width >= separated_width);
        }
        struct draw_cursor cursor = canvas_make_cursor(plans, row, 0);
        canvas_write_truncated(&cursor, text_style, digits.length > 0 ? digits.bytes : "?");
        buffer_free(&digits);
    }
}

static void draw_screen(const void *context, struct frame *frame)
{
    constexpr int MAX_PANEL_WIDTH = 96;
    const struct growth_state *state = context;
    lesson_screen_append_title(frame, state->deck, &growth_screen);
    buffer_format(&frame->status, "%zu cards", card_counts[state->step]);
    append_caption(&frame->caption, state);
    frame_reserve_caption_rows(frame);
    struct rect statistics, panel;
    LAYOUT_ROWS(
        panel_draw_table(&frame->body, frame->body.height), {.preferred = 1},
        {&statistics, .min = 4, .preferred = 6, .max = 18}, {.preferred = 1},
        {&panel, .min = ROW_COUNT + 1, .preferred = 2 * ROW_COUNT + 3, .max = 3 * ROW_COUNT + 3},
        {.preferred = 1});
    draw_statistics(statistics, state);
    draw_rows(panel_draw_text_area(rect_centre(panel, panel.height, MAX_PANEL_WIDTH)), state);
}

static enum screen_status handle_action(void *context, struct action_request request)
{
    struct growth_state *state = context;
    state->exit =
        lesson_screen_move_step(&state->step, ROW_COUNT - 1, request.action == ACTION_STEP_FORWARD);
    return state->exit == SECTION_EXIT_NONE ? SCREEN_STAY_OPEN : SCREEN_DONE;
}

static const struct key_binding bindings[] = {
    LESSON_STEP_BINDINGS(ACTION_STEP_FORWARD, ACTION_STEP_BACK),
};

const struct screen growth_screen = {
    .name = "How the work grows",
    .back_label = "growth",
    .help_text = "Trying every plan and filling in best[i] give the same answer. The plans "
                 "multiply with each game, but the table has one cell for each card.\n\n"
                 "Each row is the median of 201 random decks, rounded to two digits. Their plans "
                 "are counted by the same method as best[i], with a sum in place of the largest.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
};

enum section_exit growth_screen_show(const struct deck *deck, unsigned rules, bool from_end)
{
    struct growth_state state = {.deck = deck, .step = from_end ? ROW_COUNT - 1 : 0};
    struct rule_tables tables;
    rule_tables_init(&tables, rules);
    for (size_t i = 0; i < ROW_COUNT; i++)
        state.plan_counts[i] = plan_tree_estimate_median_plans(&tables, card_counts[i]);
    screen_run(&growth_screen, &state);
    return state.exit;
}
