#include "ui/maxindex/hedge_lesson.h"

#include <inttypes.h>

#include "base/macros.h"
#include "games/maxindex/analysis/guarantee.h"
#include "storage/autosave.h"
#include "ui/maxindex/widgets/bet_widgets.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/terminal/key.h"
#include "ui/widgets/ending.h"
#include "ui/widgets/panel.h"

static const struct bet_state initial_state = {2, 2, 90};

struct lesson_state {
    int64_t amount;
    bool is_solved;
};

/* After the first guess every other is certain, so each doubles the score. */
static void draw_outcome(struct rect area, int64_t amount, bool is_correct)
{
    const style text_style = is_correct ? FG_GOOD : FG_BAD;
    struct bet_state state = guarantee_apply_bet(initial_state, amount, is_correct);
    const int64_t final_score = guarantee_compute(state);
    struct rect content =
        panel_draw_titled(area, is_correct ? "If you are right, one sure guess is left"
                                           : "If you are wrong, two sure guesses are left");
    content = rect_centre(content, 2, content.width);
    struct draw_cursor cursor = canvas_make_cursor(content, 0, 0);
    canvas_write_format(&cursor, text_style, "%s %" PRId64 " %s %" PRId64 " = %" PRId64,
                        is_correct ? "✓" : "✗", initial_state.score, is_correct ? "+" : "-", amount,
                        state.score);
    while (state.value_count > 0 && state.score > 0) {
        state = guarantee_apply_bet(state, state.score, true);
        canvas_write_format(&cursor, FG_PLAIN, "   all in → %" PRId64, state.score);
    }
    bet_bar_draw(rect_get_row(content, 1), text_style, final_score, 4 * initial_state.score);
}

static void draw_body(struct rect area, const struct lesson_state *lesson)
{
    static const struct extent figure_sizes[] = {{2, 0}, {4, 0}, {5, 0}, {6, 0}, {8, 0}};
    const struct bet_outcomes outcomes = guarantee_compute_outcomes(initial_state, lesson->amount);
    const int panel_height = panel_measure((struct extent){2, 0}).height;
    struct rect figure_area, slider_row, correct_area, wrong_area;
    LAYOUT_COLUMNS(area, {&area, .max = 110});
    LAYOUT_ROWS(area, {.preferred = 1},
                {&figure_area, .variants = SIZE_VARIANTS(figure_sizes), .preferred = 4},
                {.preferred = 1, .max = 2}, {&slider_row, .min = 1}, {.min = 1, .max = 2},
                {&correct_area, .min = panel_height, .max = panel_height + 2}, {.min = 1},
                {&wrong_area, .min = panel_height, .max = panel_height + 2}, {.preferred = 1});
    ending_draw_figure(
        rect_cut_left(&figure_area, figure_area.width / 2),
        (struct ending_figure){"your bet", lesson->amount, .text_style = FG_OPTIMAL});
    ending_draw_figure(figure_area,
                       (struct ending_figure){"sure to finish with",
                                              MIN(outcomes.if_correct, outcomes.if_wrong),
                                              .text_style = FG_PLAYER});
    bet_slider_draw(slider_row, lesson->amount, initial_state.score);
    draw_outcome(correct_area, lesson->amount, true);
    draw_outcome(wrong_area, lesson->amount, false);
}

static void draw_screen(const void *state, struct frame *frame)
{
    const struct lesson_state *lesson = state;
    buffer_append(&frame->title, "Max-index · " HEDGE_LESSON);
    buffer_append(&frame->caption,
                  lesson->is_solved
                      ? "✓ A third of your score makes both outcomes equal, so luck no longer "
                        "matters. That is a hedge. With three indices possible, bet a seventh."
                      : "You have 90 points, and one of two values is the larger. Which bet makes "
                        "the worse outcome as good as it can be?");
    frame_reserve_caption_rows(frame);
    draw_body(panel_draw_table(&frame->body, frame->body.height), lesson);
}

static enum screen_status handle_action(void *state, struct action_request request)
{
    struct lesson_state *lesson = state;
    const int64_t best_bet = guarantee_compute_advice(initial_state).bet;
    if (request.action != ACTION_OPEN) {
        *lesson = (struct lesson_state){
            bet_slider_move(lesson->amount, initial_state.score, request), false};
    } else if (lesson->is_solved) {
        return SCREEN_DONE;
    } else if (lesson->amount == best_bet) {
        lesson->is_solved = true;
        autosave_complete_lesson(HEDGE_LESSON);
    } else {
        screen_show_message(FG_PLAIN, "✗ Not yet: being %s ends lower. A %s bet would help it.",
                            lesson->amount < best_bet ? "right" : "wrong",
                            lesson->amount < best_bet ? "larger" : "smaller");
    }
    return SCREEN_STAY_OPEN;
}

static const char *get_bar_label(const void *state, const struct key_binding *binding)
{
    return binding->action == ACTION_OPEN && ((const struct lesson_state *)state)->is_solved
               ? "finish"
               : binding->bar;
}

static const struct key_binding bindings[] = {
    BET_BINDINGS,
    {.keys = {K_ENTER, ' '},
     .action = ACTION_OPEN,
     .bar = "answer",
     .help = "answer with this bet"},
};

const struct screen hedge_lesson_screen = {
    .name = HEDGE_LESSON,
    .back_label = "lesson",
    .help_text =
        "In max-index you bet on which value is the largest. A right guess earns the bet "
        "and removes that value. A wrong guess costs the bet, but with two values it tells "
        "you where the larger one is. On a sure guess you can bet everything.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
    .get_bar_label = get_bar_label,
};

void hedge_lesson_show(void)
{
    screen_run(&hedge_lesson_screen, &(struct lesson_state){.amount = 1});
}
