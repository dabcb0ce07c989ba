#include "ui/blackjack/lessons/comparison_screen.h"

#include <stdint.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/rule_tables.h"
#include "games/blackjack/replay/explanation_text.h"
#include "ui/blackjack/widgets/deal_view_model.h"
#include "ui/blackjack/widgets/deck_strip.h"
#include "ui/blackjack/widgets/hand_widget.h"
#include "ui/blackjack/widgets/policy_status.h"
#include "ui/blackjack/widgets/result_widgets.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

enum { ACTION_LEFT = ACTION_CUSTOM_BASE, ACTION_RIGHT, ACTION_CONTINUE, ACTION_RETURN };

enum side {
    SIDE_CONTEST,
    SIDE_WHOLE_DECK,
    SIDE_COUNT,
};

struct comparison_state {
    const char *title;
    const struct deck *deck;
    struct rule_tables rule_tables;
    const struct plan_comparison *comparison;
    const struct plan *plans[SIDE_COUNT];
    size_t selected_indices[SIDE_COUNT];
    enum side focused_side;
    enum comparison_exit_reason exit_reason;
};

static const char *const side_names[SIDE_COUNT] = {"Greedy", "Whole-deck"};

/* Each row spans both sides. `nets` and `hands` may be empty. */
struct comparison_layout {
    struct rect sides[SIDE_COUNT];
    struct rect strip, nets, panels, hands;
};

static struct comparison_layout compute_layout(struct rect area,
                                               const struct comparison_state *state,
                                               const struct deck_strip *strip)
{
    struct comparison_layout layout;
    LAYOUT_COLUMNS(area, {&layout.sides[SIDE_CONTEST], .max = LAYOUT_UNBOUNDED}, {.min = 2},
                   {&layout.sides[SIDE_WHOLE_DECK], .max = LAYOUT_UNBOUNDED});
    const struct rect side = layout.sides[SIDE_WHOLE_DECK];
    const int table_height =
        results_measure_table_height(side.width - 2, MAX(state->plans[SIDE_CONTEST]->count,
                                                         state->plans[SIDE_WHOLE_DECK]->count));
    const int panel_height = panel_measure((struct extent){.height = 1 + table_height}).height;
    struct extent extents[DECK_STRIP_SIZE_COUNT];
    struct rect lower_area;
    LAYOUT_ROWS(
        area, {.max = 1, .weight = 9},
        {&layout.strip, .variants = deck_strip_get_variants(strip, extents), .preferred = 4},
        {.preferred = 1}, {&lower_area, .preferred = 16, .max = LAYOUT_UNBOUNDED, .weight = 3});
    LAYOUT_ROWS(rect_intersect(lower_area, side),
                {&layout.nets, .min = 4, .max = 8, .drop_priority = 1},
                {&layout.panels, .min = MIN(panel_height, 9), .max = panel_height, .weight = 2},
                {.min = 1, .drop_priority = 2},
                {&layout.hands, .variants = hand_widget_get_variants(HANDS_STACKED),
                 .drop_priority = 2, .weight = 2},
                {.max = 1});
    return layout;
}

/* The rows of `rows` in the columns of `side`. */
static struct rect get_side_area(struct rect rows, struct rect side)
{
    return (struct rect){rows.y, side.x, rows.height, side.width};
}

static void draw_hands(struct rect area, const struct comparison_state *state, enum side side)
{
    struct deal_view_model deal = {.deck = state->deck, .shows_result = true};
    game_record_init(&deal.record, &state->rule_tables, state->deck,
                     state->plans[side]->games[state->selected_indices[side]]);
    deal.dealt_count = deal.record.card_count;
    hand_widget_draw(hand_widget_compute_layout(area, HANDS_STACKED), &deal);
}

static void draw_panel(struct rect area, const struct comparison_state *state, enum side side)
{
    static const char *const titles[SIDE_COUNT] = {"Greedy: best now", "Whole-deck: best overall"};
    area = panel_draw_titled(area, titles[side]);
    struct buffer text = {};
    explain_tally(&text, state->plans[side]->tally);
    canvas_draw_paragraph(rect_cut_top(&area, canvas_measure_paragraph(text.bytes, area.width)),
                          side == state->focused_side ? STYLE_KEY : STYLE_HEADING, text.bytes);
    buffer_free(&text);
    results_draw_table(
        area,
        (struct results_table){
            .rule_tables = &state->rule_tables,
            .deck = state->deck,
            .plan = state->plans[side],
            .selected_index = state->selected_indices[side],
            .has_focus = side == state->focused_side,
            .marked_index =
                side == SIDE_WHOLE_DECK ? state->comparison->divergence_index : SIZE_MAX,
            .click_value_offset = side == SIDE_WHOLE_DECK ? state->plans[SIDE_CONTEST]->count : 0,
        });
}

static void draw_nets(const struct comparison_layout *layout, const struct comparison_state *state)
{
    char texts[SIDE_COUNT][40];
    long nets[SIDE_COUNT];
    enum text_size size = TEXT_LARGE;
    for (enum side side = SIDE_CONTEST; side < SIDE_COUNT; side++) {
        nets[side] = tally_get_net(state->plans[side]->tally);
        snprintf(texts[side], sizeof texts[side], "net %s", format_net(nets[side]).text);
        size = big_text_choose_size(
            (struct rect){.height = layout->nets.height - 1, .width = layout->sides[side].width},
            texts[side], size);
    }
    for (enum side side = SIDE_CONTEST; side < SIDE_COUNT; side++)
        big_text_draw_centred(get_side_area(layout->nets, layout->sides[side]),
                              nets[side] > nets[SIDE_CONTEST] ? FG_OPTIMAL : FG_PLAIN, texts[side],
                              size);
}

static void draw_screen(const void *context, struct frame *frame)
{
    const struct comparison_state *state = context;
    buffer_append(&frame->title, state->title);
    buffer_append(&frame->status, "compare");
    if (state->rule_tables.rules != 0) {
        buffer_append(&frame->status, " · ");
        policy_status_append(frame, (struct policy){.rules = state->rule_tables.rules});
    }
    buffer_append(&frame->caption, plan_comparison_has_divergence(state->comparison) ? "◆ " : "");
    plan_comparison_append_explanation(&frame->caption, state->comparison);
    frame_reserve_caption_rows(frame);

    const struct deck_strip_plan strip_plans[SIDE_COUNT] = {
        {side_names[0], state->plans[0], state->selected_indices[0]},
        {side_names[1], state->plans[1], state->selected_indices[1]},
    };
    const size_t focus_position =
        MIN(strip_plans[0].plan->games[strip_plans[0].selected_index].start,
            strip_plans[1].plan->games[strip_plans[1].selected_index].start);
    const struct deck_strip strip = {.deck = state->deck,
                                     .focus_position = focus_position,
                                     .plans = strip_plans,
                                     .plan_count = SIDE_COUNT};
    const struct comparison_layout layout =
        compute_layout(panel_draw_table(&frame->body, frame->body.height), state, &strip);
    deck_strip_draw(layout.strip, &strip);
    if (layout.nets.height > 0)
        draw_nets(&layout, state);
    for (enum side side = SIDE_CONTEST; side < SIDE_COUNT; side++) {
        draw_panel(get_side_area(layout.panels, layout.sides[side]), state, side);
        if (layout.hands.height > 0)
            draw_hands(get_side_area(layout.hands, layout.sides[side]), state, side);
    }
}

/* Also selects the game on the other side that contains the first card of the selected game. */
static void move_selection(struct comparison_state *state, struct action_request request)
{
    const enum side side = state->focused_side;
    const enum side other_side = side == SIDE_CONTEST ? SIDE_WHOLE_DECK : SIDE_CONTEST;
    selection_move(&state->selected_indices[side], state->plans[side]->count, request);
    const size_t start = state->plans[side]->games[state->selected_indices[side]].start;
    state->selected_indices[other_side] = plan_find_game(state->plans[other_side], start);
}

static enum screen_status handle_action(void *context, struct action_request request)
{
    struct comparison_state *state = context;
    const size_t contest_game_count = state->plans[SIDE_CONTEST]->count;
    switch (request.action) {
    case ACTION_LEFT:
    case ACTION_RIGHT:
        state->focused_side = request.action == ACTION_LEFT ? SIDE_CONTEST : SIDE_WHOLE_DECK;
        return SCREEN_STAY_OPEN;
    case ACTION_OPEN:
    case ACTION_CONTINUE:
        state->exit_reason =
            request.action == ACTION_OPEN ? COMPARISON_EXIT_REPLAY : COMPARISON_EXIT_CONTINUE;
        return SCREEN_DONE;
    case ACTION_RETURN:
        return SCREEN_DONE;
    case ACTION_CLICK_ITEM:
        state->focused_side = request.value < contest_game_count ? SIDE_CONTEST : SIDE_WHOLE_DECK;
        request.value -= state->focused_side == SIDE_CONTEST ? 0 : contest_game_count;
        break;
    default:
        break;
    }
    move_selection(state, request);
    return SCREEN_STAY_OPEN;
}

static const struct key_binding bindings[] = {
    SELECTION_BINDINGS("game"),
    {.keys = {K_ENTER},
     .action = ACTION_OPEN,
     .bar = "watch it",
     .help = "watch the chosen game at the table"},
    {.keys = {K_LEFT, 'h'}, .action = ACTION_LEFT, .bar = "side", .help = "the greedy side"},
    {.keys = {K_RIGHT, 'l'}, .action = ACTION_RIGHT, .bar = "side", .help = "the whole-deck side"},
    {.keys = {K_HOME}, .action = ACTION_FIRST, .help = "the first game"},
    {.keys = {K_END}, .action = ACTION_LAST, .help = "the last game"},
    {.keys = {K_PAGE_DOWN, ' '},
     .action = ACTION_CONTINUE,
     .bar = "go on",
     .help = "go on: to the rest of a lesson, or to the next deck"},
    {.keys = {K_PAGE_UP, 'c'}, .action = ACTION_RETURN, .help = "go back to the table"},
};

const struct screen comparison_screen = {
    .name = "Compare",
    .back_label = "compare",
    .help_text =
        "Greedy play, which the programming contest asks for, takes the best result of each "
        "game, and never looks at the next. But the number of cards that a game uses decides "
        "where the next one starts.\n\n"
        "The whole-deck plan has the most wins minus losses that the deck allows; among equal "
        "plans, the most wins; then the fewest draws in the earliest game.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
};

struct comparison_screen_result comparison_screen_show(const char *title, const struct deck *deck,
                                                       unsigned rules,
                                                       const struct plan_comparison *comparison)
{
    const size_t initial_index =
        plan_comparison_has_divergence(comparison) ? comparison->divergence_index : 0;
    struct comparison_state state = {
        .title = title,
        .deck = deck,
        .comparison = comparison,
        .plans = {&comparison->contest, &comparison->whole_deck},
        .selected_indices = {initial_index, initial_index},
        .focused_side = SIDE_WHOLE_DECK,
    };
    rule_tables_init(&state.rule_tables, rules);
    screen_run(&comparison_screen, &state);
    return (struct comparison_screen_result){
        .exit_reason = state.exit_reason,
        .strategy = state.focused_side == SIDE_CONTEST ? STRATEGY_CONTEST : STRATEGY_WHOLE_DECK,
        .game_index = state.selected_indices[state.focused_side],
    };
}
