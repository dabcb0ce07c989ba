#include "ui/blackjack/review/review_screen.h"

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/solver.h"
#include "games/blackjack/play/hint_text.h"
#include "games/blackjack/play/move_review.h"
#include "games/blackjack/play/visible_state.h"
#include "games/blackjack/replay/explanation_text.h"
#include "ui/blackjack/review/review_graph.h"
#include "ui/blackjack/widgets/deck_strip.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

constexpr int ACTION_NEXT_COSTLY = ACTION_CUSTOM_BASE;

struct review_state {
    struct move_evaluator *evaluator;
    const struct plan *opponent_plan;
    struct move_review review;
    size_t selected_index;
    /* The optimal plan from the selected game. Empty unless it was costly and no card is hidden. */
    struct plan better_plan;
};

static void append_caption(struct buffer *out, const struct review_state *state)
{
    const struct blackjack_game game = state->evaluator->state->played.games[state->selected_index];
    buffer_format(out, "Game %zu: ", state->selected_index + 1);
    explain_outcome(out, game);
    buffer_append(out, ". ");
    hint_text_append_feedback(out, state->evaluator, state->selected_index);
}

/* The deck strip shows the player's games, and `better_plan` or else the opponent's plan. */
static void draw_body(struct rect body, const struct review_state *state, const char *summary)
{
    const struct visible_state *visible = state->evaluator->state;
    const struct deck_strip_plan plans[] = {
        {"You", &visible->played, state->selected_index},
        state->better_plan.count > 0
            ? (struct deck_strip_plan){"Better", &state->better_plan, 0}
            : (struct deck_strip_plan){"Prognosticator", state->opponent_plan, SIZE_MAX},
    };
    const struct deck_strip strip = {
        &visible->deck, .focus_position = visible->played.games[state->selected_index].start,
        .plans = plans, .plan_count = (int)COUNT_OF(plans)};
    const struct rect content = panel_draw_table(&body, body.height);
    struct extent extents[DECK_STRIP_SIZE_COUNT];
    struct rect strip_area, summary_area, graph_area;
    const int summary_height = canvas_measure_paragraph(summary, content.width);
    LAYOUT_ROWS(content, {.preferred = 1, .max = 2},
                {&strip_area, .variants = deck_strip_get_variants(&strip, extents), .weight = 4},
                {.max = 2}, {&summary_area, .min = summary_height}, {.max = 1},
                {&graph_area, .min = 7, .preferred = 9, .max = 32, .weight = 3},
                {.preferred = 1, .max = 2});
    deck_strip_draw(strip_area, &strip);
    if (summary_height == 1)
        canvas_draw_centred(summary_area, 0, STYLE_HEADING, "%s", summary);
    else
        canvas_draw_paragraph(summary_area, STYLE_HEADING, summary);
    review_graph_draw(graph_area, &state->review, visible, state->selected_index);
}

static void draw_screen(const void *context, struct frame *frame)
{
    const struct review_state *state = context;
    const struct visible_state *visible = state->evaluator->state;
    buffer_append(&frame->title, "Review");
    if (!move_review_is_complete(&state->review, state->evaluator)) {
        buffer_format(&frame->caption, "Working out the odds of game %zu.",
                      state->review.count + 1);
        return;
    }
    buffer_format(&frame->status, "game %zu of %zu", state->selected_index + 1,
                  visible->played.count);
    append_caption(&frame->caption, state);
    frame_reserve_caption_rows(frame);
    struct buffer summary = {};
    move_review_append_summary(&summary, &state->review, visible);
    draw_body(frame->body, state, summary.bytes);
    buffer_free(&summary);
}

static void find_better_plan(struct review_state *state)
{
    plan_truncate(&state->better_plan, 0);
    if (visible_state_shows_all(state->evaluator->state) &&
        move_review_is_complete(&state->review, state->evaluator) &&
        state->review.games[state->selected_index].evaluation.is_costly) {
        const struct solver *solver = &state->evaluator->solver;
        plan_add(
            &state->better_plan,
            solver_play_game(
                solver, state->evaluator->state->played.games[state->selected_index].start, 0));
        plan_complete(&state->better_plan, solver);
    }
}

/* Selects the first costly game at or after `start_index`, wrapping at the end. */
static void select_costly_game(struct review_state *state, size_t start_index)
{
    const struct move_review *review = &state->review;
    for (size_t i = 0; i < review->count; i++) {
        if (review->games[(start_index + i) % review->count].evaluation.is_costly) {
            state->selected_index = (start_index + i) % review->count;
            return;
        }
    }
}

static enum screen_status handle_action(void *context, struct action_request request)
{
    struct review_state *state = context;
    if (!move_review_is_complete(&state->review, state->evaluator))
        return SCREEN_STAY_OPEN;
    if (request.action == ACTION_NEXT_COSTLY && state->review.costly_count == 0)
        screen_show_message(FG_PLAIN, "No move was costly.");
    else if (request.action == ACTION_NEXT_COSTLY)
        select_costly_game(state, state->selected_index + 1);
    selection_move(&state->selected_index, state->review.count, request);
    find_better_plan(state);
    return request.action == ACTION_OPEN ? SCREEN_DONE : SCREEN_STAY_OPEN;
}

static double get_tick_delay(const void *context)
{
    const struct review_state *state = context;
    return move_review_is_complete(&state->review, state->evaluator) ? SCREEN_IDLE : 0;
}

static bool run_review_step(void *context)
{
    struct review_state *state = context;
    const size_t previous_count = state->review.count;
    move_review_step(&state->review, state->evaluator);
    select_costly_game(state, 0);
    find_better_plan(state);
    return state->review.count > previous_count;
}

static const struct key_binding bindings[] = {
    {.keys = {K_LEFT, 'h', K_UP, 'k', K_PAGE_UP},
     .action = ACTION_UP,
     .bar = "game",
     .help = "previous game"},
    {.keys = {K_RIGHT, 'l', K_DOWN, 'j', K_PAGE_DOWN},
     .action = ACTION_DOWN,
     .bar = "game",
     .help = "next game"},
    {.keys = {K_ENTER},
     .action = ACTION_OPEN,
     .bar = "play on from here",
     .help = "play on from the start of the chosen game"},
    {.keys = {'n'},
     .action = ACTION_NEXT_COSTLY,
     .bar = "next costly",
     .help = "the next costly move"},
};

const struct screen review_screen = {
    .name = "The review",
    .back_label = "review",
    .help_text =
        "With every card in sight, the graph shows the best net that was still within reach "
        "after each game. A move that lowered it is costly, and what it lost is hatched.\n\n"
        "With cards hidden, a move is costly if the odds were against it, however it turned "
        "out. The graph shows your net, with what each move gave away and the luck that you "
        "had. Your net is what the best play could expect from your deals, less what your "
        "choices gave away, plus luck.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
    .get_tick_delay = get_tick_delay,
    .tick = run_review_step,
};

bool review_screen_show(struct move_evaluator *evaluator, const struct plan *opponent_plan,
                        size_t *game_index)
{
    struct review_state state = {.evaluator = evaluator, .opponent_plan = opponent_plan};
    run_review_step(&state);
    const bool should_resume = screen_run(&review_screen, &state);
    *game_index = state.selected_index;
    move_review_free(&state.review);
    plan_free(&state.better_plan);
    return should_resume;
}
