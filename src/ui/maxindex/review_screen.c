#include "ui/maxindex/review_screen.h"

#include "base/macros.h"
#include "games/maxindex/analysis/bet_review.h"
#include "ui/maxindex/widgets/bet_widgets.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/terminal/key.h"
#include "ui/widgets/ending.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

constexpr int ACTION_NEXT_COSTLY = ACTION_CUSTOM_BASE;

struct review_state {
    const struct maxindex_visible_state *visible;
    struct bet_review review;
    int64_t max_guarantee;
    size_t selected_index;
};

static void draw_row(struct rect row, const struct review_state *state, size_t index)
{
    const struct reviewed_bet *reviewed = &state->review.bets[index];
    const bool is_costly = bet_review_is_costly(reviewed);
    struct rect bet_area, verdict_area, bar_area;
    LAYOUT_COLUMNS(row, {&bet_area, .min = 26}, {&verdict_area, .min = 8},
                   {&bar_area, .min = 20, .max = LAYOUT_UNBOUNDED});
    struct draw_cursor cursor = selection_begin_row(row, 0, index, index == state->selected_index);
    canvas_write_text(&cursor, reviewed->bet.is_correct ? FG_GOOD : FG_BAD,
                      reviewed->bet.is_correct ? "✓ " : "✗ ");
    canvas_write_format(&cursor, index == state->selected_index ? STYLE_HEADING : FG_PLAIN,
                        "%s on %zu", bet_format_points(reviewed->bet.points).text,
                        reviewed->bet.index);
    if (is_costly)
        canvas_draw_left(verdict_area, 0, STYLE_ERROR,
                         reviewed->guarantee_after < reviewed->advice.guarantee ? "costly"
                                                                                : "risky");
    bet_bar_draw(bar_area, is_costly ? FG_BAD : FG_PLAYER, reviewed->guarantee_after,
                 state->max_guarantee);
}

static void draw_list(struct rect area, const struct review_state *state)
{
    const struct rect content = panel_draw_titled(area, "Bet");
    canvas_draw_right(rect_inset(area, 0, 1), 0, FG_FAINT, "then sure to finish with");
    const size_t count = state->review.count;
    const size_t first_index =
        rect_compute_scroll_offset(state->selected_index, count, content.height);
    for (int row = 0; row < content.height && first_index + (size_t)row < count; row++)
        draw_row(rect_get_row(content, row), state, first_index + (size_t)row);
    selection_draw_scroll_arrows(
        (struct rect){content.y, content.x, content.height, content.width + 1}, first_index > 0,
        first_index + (size_t)content.height < count);
}

static void draw_body(struct rect area, const struct review_state *state)
{
    static const struct extent figure_sizes[] = {{2, 0}, {4, 0}, {5, 70}, {6, 90}, {8, 120}};
    const struct ending_figure figures[] = {
        {"par", state->visible->par, .text_style = FG_OPTIMAL},
        {"costly or risky", (int64_t)state->review.costly_count, .text_style = FG_PLAIN},
        {"final score", state->visible->bet_state.score, .text_style = FG_PLAYER},
    };
    const int list_height =
        panel_measure((struct extent){(int)MIN(state->review.count, 100), 0}).height;
    struct rect figure_area, list_area;
    LAYOUT_COLUMNS(area, {&area, .max = 130});
    LAYOUT_ROWS(area, {.preferred = 1},
                {&figure_area, .variants = SIZE_VARIANTS(figure_sizes), .preferred = 4},
                {.min = 1, .max = 3},
                {&list_area, .min = MIN(list_height, 6), .max = list_height, .weight = 4},
                {.preferred = 1});
    const int width = figure_area.width / (int)COUNT_OF(figures);
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        ending_draw_figure(rect_cut_left(&figure_area, width), figures[i]);
    draw_list(list_area, state);
}

static void draw_screen(const void *context, struct frame *frame)
{
    const struct review_state *state = context;
    buffer_append(&frame->title, "Max-index · Review");
    buffer_format(&frame->status, "bet %zu of %zu", state->selected_index + 1, state->review.count);
    bet_review_append_explanation(&frame->caption, &state->review.bets[state->selected_index]);
    frame_reserve_caption_rows(frame);
    draw_body(panel_draw_table(&frame->body, frame->body.height), state);
}

/* Searches from `start_index`, and wraps around. */
static void select_costly_bet(struct review_state *state, size_t start_index)
{
    for (size_t i = 0; i < state->review.count; i++) {
        const size_t index = (start_index + i) % state->review.count;
        if (bet_review_is_costly(&state->review.bets[index])) {
            state->selected_index = index;
            return;
        }
    }
}

static enum screen_status handle_action(void *context, struct action_request request)
{
    struct review_state *state = context;
    if (request.action == ACTION_NEXT_COSTLY && state->review.costly_count == 0)
        screen_show_message(FG_PLAIN, "No bet was costly.");
    else if (request.action == ACTION_NEXT_COSTLY)
        select_costly_bet(state, state->selected_index + 1);
    selection_move(&state->selected_index, state->review.count, request);
    return SCREEN_STAY_OPEN;
}

static const struct key_binding bindings[] = {
    SELECTION_BINDINGS("bet"),
    {.keys = {'n'},
     .action = ACTION_NEXT_COSTLY,
     .bar = "next costly",
     .help = "the next costly bet"},
    PAGING_BINDINGS,
};

const struct screen bet_review_screen = {
    .name = "The review of a game of max-index",
    .back_label = "review",
    .help_text = "Each bar is the final score that you could be sure of after that bet. It starts "
                 "at par. A bet is costly if it lowered that score, and risky if only its other "
                 "outcome would have.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
};

void bet_review_screen_show(const struct maxindex_visible_state *visible)
{
    struct review_state state = {visible, bet_review_compute(visible),
                                 .max_guarantee = visible->par};
    for (size_t i = 0; i < state.review.count; i++)
        state.max_guarantee = MAX(state.max_guarantee, state.review.bets[i].guarantee_after);
    select_costly_bet(&state, 0);
    screen_run(&bet_review_screen, &state);
    bet_review_free(&state.review);
}
