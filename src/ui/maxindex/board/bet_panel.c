#include "ui/maxindex/board/bet_panel.h"

#include <inttypes.h>

#include "base/macros.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/widgets/panel.h"

struct outcome_columns {
    struct rect label;
    struct rect score;
    struct rect detail; /* empty if it does not fit */
};

/* What the player knows in `state`, which follows an outcome. */
static void append_consequence(struct buffer *out, struct bet_state state)
{
    if (state.score == 0)
        buffer_append(out, "you lose");
    else if (state.value_count == 0)
        buffer_append(out, "you have won");
    else if (state.candidate_count == 1)
        buffer_format(out, "sure; %zu to find", state.value_count);
    else
        buffer_format(out, "1 in %zu; %zu to find", state.candidate_count, state.value_count);
}

static void draw_outcome(const struct outcome_columns *columns, int row,
                         const struct board_view_model *model, struct bet_outcomes outcomes,
                         bool is_correct)
{
    const struct bet_state state = model->visible.bet_state;
    const style text_style = is_correct ? FG_GOOD : FG_BAD;
    canvas_draw_left(columns->label, row, text_style, is_correct ? "✓ If right" : "✗ If wrong");
    if (!is_correct && state.candidate_count == 1) {
        canvas_draw_right(columns->score, row, FG_FAINT, "never");
        return;
    }
    const struct bet_state next = guarantee_apply_bet(state, model->amount, is_correct);
    canvas_draw_right(columns->score, row, STYLE_HEADING, "%s", bet_format_points(next.score).text);
    if (model->shows_hint) {
        bet_bar_draw(rect_get_row(columns->detail, row), text_style,
                     is_correct ? outcomes.if_correct : outcomes.if_wrong,
                     MAX(outcomes.if_correct, outcomes.if_wrong));
        return;
    }
    struct buffer text = {};
    append_consequence(&text, next);
    struct draw_cursor cursor = canvas_make_cursor(columns->detail, row, 0);
    canvas_write_truncated(&cursor, FG_PLAIN, text.bytes);
    buffer_free(&text);
}

static void append_coach_advice(struct buffer *out, const struct board_view_model *model)
{
    const struct bet_state state = model->visible.bet_state;
    if (!board_can_solve_bet(model)) {
        buffer_format(out, "Coach: only up to %d values", BET_SOLVER_MAX_VALUES);
    } else if (!bet_solver_is_ready(model->bet_solver, state)) {
        buffer_append(out, "Coach: thinking");
    } else {
        const struct bet_solution solution = bet_solver_get_solution(model->bet_solver, state);
        buffer_format(out, "Coach: bet %" PRId64 ", for a ", solution.bet);
        bet_solver_format_probability(out, solution, 3);
        buffer_append(out, " chance to win");
    }
}

static void draw_note(struct rect row, const struct board_view_model *model)
{
    const size_t candidate_count = model->visible.bet_state.candidate_count;
    const bool shows_advice = board_shows_coach(model) || model->shows_hint;
    struct buffer text = {};
    if (board_shows_coach(model))
        append_coach_advice(&text, model);
    else if (model->shows_hint)
        buffer_format(&text, "A bet of %s is sure of %s.",
                      bet_format_points(model->advice.bet).text,
                      bet_format_points(model->advice.guarantee).text);
    else if (candidate_count == 1)
        buffer_append(&text, "This guess is sure to be right.");
    else if (model->visible.is_rigged)
        buffer_append(&text, "The house picks the worse final score.");
    else
        buffer_format(&text, "This guess is right 1 time in %zu.", candidate_count);
    struct draw_cursor cursor = canvas_make_cursor(row, 0, 0);
    canvas_write_truncated(&cursor, shows_advice ? FG_OPTIMAL : FG_FAINT, text.bytes);
    buffer_free(&text);
}

void bet_panel_draw(struct rect area, int pitch, const struct board_view_model *model)
{
    struct rect content = panel_draw_titled(area, "Your bet");
    struct rect slider_row = {area.y, content.x, 1, content.width};
    rect_cut_left(&slider_row, (int)sizeof "Your bet ");
    bet_slider_draw(slider_row, model->amount, board_get_max_bet(model));
    rect_cut_top(&content, pitch - 1);
    struct outcome_columns columns;
    LAYOUT_COLUMNS(content, {&columns.label, .min = 10, .max = 12}, {&columns.score, .min = 10},
                   {.min = 2, .max = 3}, {&columns.detail, .min = 19, .max = LAYOUT_UNBOUNDED});
    canvas_draw_right(columns.score, 0, FG_FAINT, "score");
    canvas_draw_left(columns.detail, 0, FG_FAINT,
                     model->shows_hint ? "sure to finish with" : "next guess");
    const struct bet_outcomes outcomes =
        model->shows_hint ? guarantee_compute_outcomes(model->visible.bet_state, model->amount)
                          : (struct bet_outcomes){};
    draw_outcome(&columns, 1, model, outcomes, true);
    draw_outcome(&columns, 1 + pitch, model, outcomes, false);
    draw_note(rect_get_row(content, 1 + 2 * pitch), model);
}
