#include "ui/blackjack/lessons/dp_screen.h"

#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/parse/scanner.h"
#include "games/blackjack/replay/dp_stepper.h"
#include "ui/blackjack/lessons/dp_view.h"
#include "ui/core/key_bindings.h"
#include "ui/core/playback_speed.h"
#include "ui/core/screen_frame.h"
#include "ui/prompt/history.h"
#include "ui/prompt/prompt.h"
#include "ui/prompt/prompt_spec.h"
#include "ui/terminal/key.h"

enum {
    ACTION_STEP_FORWARD = ACTION_CUSTOM_BASE,
    ACTION_STEP_BACK,
    ACTION_NEXT_CELL,
    ACTION_PREVIOUS_CELL,
    ACTION_GO_TO_CARD,
    ACTION_AUTOPLAY,
    ACTION_FASTER,
    ACTION_SLOWER,
};

constexpr size_t MAX_CARDS_TO_STEP_BY_CHOICE = 12;
constexpr size_t WORKED_CELL_COUNT = 2;

struct dp_screen_state {
    struct dp_stepper stepper;
    bool is_autoplaying;
    size_t speed_index;
    enum section_exit exit;
};

/* A longer deck steps by choice only in card 1 and in the first cells after the base cases. */
static bool steps_by_choice(const struct dp_stepper *stepper, size_t cell_index)
{
    return stepper->solver.deck->count <= MAX_CARDS_TO_STEP_BY_CHOICE || cell_index == 0 ||
           cell_index + WORKED_CELL_COUNT >= stepper->base_case_start;
}

static bool step_forward(struct dp_stepper *stepper)
{
    const bool enters_next_cell = stepper->cell_index > 0 && dp_stepper_is_cell_decided(stepper);
    return dp_stepper_step_forward(stepper, !enters_next_cell ||
                                                steps_by_choice(stepper, stepper->cell_index - 1));
}

static void draw_screen(const void *context, struct frame *frame)
{
    const struct dp_screen_state *state = context;
    buffer_append(&frame->status, state->is_autoplaying ? "auto · " : "");
    lesson_screen_append_title(frame, state->stepper.solver.deck, &dp_screen);
    dp_view_draw(&state->stepper, frame);
}

static bool accept_card_number(void *context, const char *line, struct error *error)
{
    struct dp_stepper *stepper = context;
    const struct token token = scanner_parse_single_token(line);
    if (!token_is_in_range(&token, 1, stepper->solver.deck->count))
        return FAIL(error, "there is no card \"%s\"; they go from 1 to %zu", token.text,
                    stepper->solver.deck->count);
    dp_stepper_seek(stepper, (size_t)token.value - 1);
    return true;
}

static void prompt_for_card_number(struct dp_stepper *stepper)
{
    static struct line_history history;
    prompt_run(&(struct prompt){.label = "Go to card:",
                                .input_kind = PROMPT_INPUT_SHORT,
                                .history = &history,
                                .enter_label = "go",
                                .context = stepper,
                                .accept = accept_card_number});
}

static enum screen_status handle_action(void *context, struct action_request request)
{
    struct dp_screen_state *state = context;
    struct dp_stepper *stepper = &state->stepper;
    const int action = request.action;
    if (action == ACTION_FASTER || action == ACTION_SLOWER)
        playback_change_speed(&state->speed_index, action == ACTION_FASTER);
    else
        state->is_autoplaying = action == ACTION_AUTOPLAY && !state->is_autoplaying;

    if (action == ACTION_STEP_FORWARD && !step_forward(stepper))
        state->exit = SECTION_EXIT_FORWARD;
    else if (action == ACTION_STEP_BACK &&
             !dp_stepper_step_back(stepper, steps_by_choice(stepper, stepper->cell_index)))
        state->exit = SECTION_EXIT_BACK;
    else if (action == ACTION_DOWN || action == ACTION_NEXT_CELL)
        dp_stepper_step_forward(stepper, action == ACTION_DOWN);
    else if (action == ACTION_UP || action == ACTION_PREVIOUS_CELL)
        dp_stepper_step_back(stepper, action == ACTION_UP);
    else if (action == ACTION_GO_TO_CARD)
        prompt_for_card_number(stepper);
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        dp_stepper_seek(stepper, action == ACTION_FIRST ? stepper->solver.deck->count : 0);
    return state->exit == SECTION_EXIT_NONE ? SCREEN_STAY_OPEN : SCREEN_DONE;
}

static bool is_action_available(const void *context, int action)
{
    return (action != ACTION_FASTER && action != ACTION_SLOWER) ||
           ((const struct dp_screen_state *)context)->is_autoplaying;
}

static double get_tick_delay(const void *context)
{
    const struct dp_screen_state *state = context;
    return state->is_autoplaying ? playback_get_step_seconds(state->speed_index) : SCREEN_IDLE;
}

static bool handle_tick(void *context)
{
    struct dp_screen_state *state = context;
    state->is_autoplaying = step_forward(&state->stepper);
    return true;
}

static const struct key_binding bindings[] = {
    {.keys = {K_RIGHT, 'l', ' ', K_PAGE_DOWN},
     .action = ACTION_STEP_FORWARD,
     .bar = "step",
     .help = "the next choice or, in most cells of a deck of over 12 cards, the next cell"},
    {.keys = {K_LEFT, 'h', K_PAGE_UP},
     .action = ACTION_STEP_BACK,
     .bar = "back",
     .help = "the previous step"},
    {.keys = {'n'}, .action = ACTION_NEXT_CELL, .bar = "cell", .help = "the next cell"},
    {.keys = {'p'}, .action = ACTION_PREVIOUS_CELL, .help = "the previous cell"},
    {.keys = {'a'}, .action = ACTION_AUTOPLAY, .bar = "autoplay", .help = "start or stop autoplay"},
    {.keys = {'+', '='}, .action = ACTION_FASTER, .bar = "speed", .help = "faster autoplay"},
    {.keys = {'-'}, .action = ACTION_SLOWER, .bar = "speed", .help = "slower autoplay"},
    {.keys = {'g'}, .action = ACTION_GO_TO_CARD, .bar = "go to", .help = "go to a card"},
    {.keys = {K_UP, 'k'}, .action = ACTION_UP, .bar = "choice", .help = "the previous choice"},
    {.keys = {K_DOWN, 'j'}, .action = ACTION_DOWN, .bar = "choice", .help = "the next choice"},
    {.keys = {K_HOME}, .action = ACTION_FIRST, .help = "the empty row"},
    {.keys = {K_END}, .action = ACTION_LAST, .help = "the full row"},
};

const struct screen dp_screen = {
    .name = "How the plan is made",
    .back_label = "planner",
    .help_text =
        "best[i] is the highest net that can be had if a game starts at card i. Each choice "
        "in that game is an arrow to the card where the next game would start. It is worth "
        "its own result, +1, 0 or -1, plus the best from there. An arrow always points right, "
        "so the row can be filled in from the right, each cell once.\n\n"
        "Among equal worths, the star goes to the one with the most wins, and then to the "
        "fewest draws. The row is the very table that the whole-deck strategy uses.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
    .is_action_available = is_action_available,
    .get_tick_delay = get_tick_delay,
    .tick = handle_tick,
};

enum section_exit dp_screen_show(const struct deck *deck, unsigned rules,
                                 const struct plan_comparison *comparison, bool from_end)
{
    struct dp_screen_state state = {.speed_index = PLAYBACK_DEFAULT_SPEED};
    dp_stepper_init(&state.stepper, deck, rules, comparison);
    if (from_end) {
        dp_stepper_seek(&state.stepper, 0);
        state.stepper.traceback_count = comparison->whole_deck.count;
    }
    screen_run(&dp_screen, &state);
    dp_stepper_free(&state.stepper);
    return state.exit;
}
