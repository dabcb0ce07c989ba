#include "ui/blackjack/play/play_screen.h"

#include "base/macros.h"
#include "games/blackjack/play/hint_text.h"
#include "ui/blackjack/modes/play_actions.h"
#include "ui/blackjack/play/play_view.h"
#include "ui/blackjack/play/result_screen.h"
#include "ui/render/glyph_fallback.h"
#include "ui/terminal/key.h"
#include "ui/widgets/autosave.h"
#include "ui/widgets/selection.h"

/* The maximum time that a key press waits for the opponent to finish the deck. */
constexpr double OPPONENT_TIMEOUT_SECONDS = 0.05;

struct play_screen_state {
    struct play_state *play;
    struct play_selection selection;
    bool is_hint_pending; /* the evaluator is not ready yet */
    bool is_skipped;
};

static void show_pending_hint(struct play_screen_state *state)
{
    if (!state->is_hint_pending || !play_is_evaluator_ready(state->play))
        return;
    struct buffer hint = {};
    hint_text_append_hint(&hint, &state->play->evaluator);
    screen_show_message(STYLE_OPTIMAL, "★ %s", hint.bytes);
    buffer_free(&hint);
    state->is_hint_pending = false;
    state->selection.shows_odds = true;
    state->selection.has_peek = state->selection.is_peek_focused = false;
}

static void request_hint(struct play_screen_state *state)
{
    if (!state->play->mode->has_hints) {
        screen_show_message(FG_PLAIN, "There is no hint in this mode.");
    } else if (play_confirm_assistance(state->play, ASSISTANCE_HINT)) {
        state->is_hint_pending = true;
        show_pending_hint(state);
        play_record_hint(state->play);
    }
}

/* The first step starts from the next deal, which is the peek that the screen already shows. */
static void move_peek(struct play_screen_state *state, struct action_request request)
{
    const struct peek_range range = play_scene_get_peek_range(state->play);
    struct play_selection *selection = &state->selection;
    if (range.start_index >= range.end_index) {
        screen_show_message(FG_PLAIN, "There is no later game that you can see.");
        return;
    }
    size_t index = selection->peek_index;
    if (!selection->has_peek) {
        struct play_scene scene;
        play_scene_build(&scene, state->play, *selection);
        index = scene.current.record.game.start + scene.current.record.card_count;
    }
    if (request.action == PLAY_PEEK_AT)
        index = request.value;
    else
        index = request.action == PLAY_PEEK_LEFT ? index - 1 : index + 1;
    selection->peek_index = MIN(MAX(index, range.start_index), range.end_index - 1);
    selection->has_peek = selection->is_peek_focused = true;
    selection->shows_odds = false;
}

static void handle_choice_action(struct play_screen_state *state, struct action_request request)
{
    struct play_state *play = state->play;
    struct play_selection *selection = &state->selection;
    if (request.action == PLAY_HINT)
        request_hint(state);
    else if (request.action == PLAY_HIT)
        play_hit(play);
    else if (request.action == PLAY_STAND)
        play_stand(play);
    else if (selection_is_open_request(selection->draw_count, request))
        play_choice(play, selection->draw_count);
    else
        selection_move(&selection->draw_count, preview_count_choices(play->visible), request);
    selection->is_peek_focused = false;
    selection->max_draw_count = MAX(selection->max_draw_count, selection->draw_count);
}

static enum screen_status handle_paused_action(struct play_state *play, int action)
{
    if (action != ACTION_OPEN)
        screen_show_message(FG_PLAIN, "Press Enter to go on.");
    else if (!visible_state_is_finished(play->visible))
        play_advance(play);
    else if (play_finish(play, OPPONENT_TIMEOUT_SECONDS))
        return SCREEN_DONE;
    else
        screen_show_message(FG_PLAIN,
                            "The prognosticator is still playing. Try again in a moment.");
    return SCREEN_STAY_OPEN;
}

static enum assistance get_assistance(int action)
{
    return action == PLAY_HINT    ? ASSISTANCE_HINT
           : action == PLAY_UNDO  ? ASSISTANCE_UNDO
           : action == PLAY_RETRY ? ASSISTANCE_RETRY
                                  : ASSISTANCE_NONE;
}

static enum screen_status dispatch_action(struct play_screen_state *state,
                                          struct action_request request)
{
    struct play_state *play = state->play;
    const int action = request.action;
    if (action == PLAY_UNDO || action == PLAY_RETRY)
        play_request_undo(play, get_assistance(action));
    else if (action == PLAY_PEEK_LEFT || action == PLAY_PEEK_RIGHT || action == PLAY_PEEK_AT)
        move_peek(state, request);
    else if (action == PLAY_SKIP && !play->mode->is_skippable)
        screen_show_message(FG_PLAIN, "Only the tutorial can be skipped.");
    else if (action == PLAY_SKIP)
        state->is_skipped = true;
    else if (play->phase == PHASE_CHOICE)
        handle_choice_action(state, request);
    else
        return handle_paused_action(play, action);
    return state->is_skipped ? SCREEN_DONE : SCREEN_STAY_OPEN;
}

static enum screen_status handle_action(void *context, struct action_request request)
{
    struct play_screen_state *state = context;
    struct play_state *play = state->play;
    const enum play_phase phase = play->phase;
    const size_t dealt_end = game_get_end(play_get_displayed_game(play));
    state->is_hint_pending = false;
    if (get_assistance(request.action) != play->warned_assistance)
        play->warned_assistance = ASSISTANCE_NONE;
    const enum screen_status status = dispatch_action(state, request);
    if (play->phase != phase || game_get_end(play_get_displayed_game(play)) != dealt_end)
        state->selection = (struct play_selection){};
    return status;
}

static void draw_screen(const void *context, struct frame *frame)
{
    const struct play_screen_state *state = context;
    play_view_draw(frame, state->play, state->selection);
}

static bool is_action_available(const void *context, int action)
{
    const struct play_state *play = ((const struct play_screen_state *)context)->play;
    const struct peek_range range = play_scene_get_peek_range(play);
    switch (action) {
    case PLAY_PEEK_LEFT:
    case PLAY_PEEK_RIGHT:
        return range.start_index < range.end_index;
    case PLAY_UNDO:
    case PLAY_RETRY:
        return play->mode->has_undo && visible_state_has_moves(play->visible);
    case PLAY_SKIP:
        return play->mode->is_skippable;
    case ACTION_OPEN:
        return true;
    default:
        return play->phase == PHASE_CHOICE && (action != PLAY_HINT || play->mode->has_hints);
    }
}

static const char *get_bar_label(const void *context, const struct key_binding *binding)
{
    const struct play_state *play = ((const struct play_screen_state *)context)->play;
    return binding->action == ACTION_OPEN && play->phase != PHASE_CHOICE ? "go on" : binding->bar;
}

/* The evaluator and the opponent run in short steps between keys, so that no key waits for them. */
static double get_tick_delay(const void *context)
{
    const struct play_state *play = ((const struct play_screen_state *)context)->play;
    return play_is_evaluator_ready(play) && play->is_opponent_ready ? SCREEN_IDLE : 0;
}

static bool run_background_step(void *context)
{
    struct play_screen_state *state = context;
    struct play_state *play = state->play;
    const bool was_evaluator_ready = play_is_evaluator_ready(play);
    const bool is_awaited = state->is_hint_pending || play->phase == PHASE_RESULT;
    play_run_background_step(play);
    show_pending_hint(state);
    return was_evaluator_ready ? play->is_opponent_ready
                               : is_awaited && play_is_evaluator_ready(play);
}

static const struct key_binding bindings[] = {
    {.keys = {K_UP, 'k'}, .action = ACTION_UP, .bar = "draws", .help = "preview one draw fewer"},
    {.keys = {K_DOWN, 'j'}, .action = ACTION_DOWN, .bar = "draws", .help = "preview one draw more"},
    {.keys = {K_ENTER, ' ', K_PAGE_DOWN},
     .action = ACTION_OPEN,
     .bar = "play",
     .help = "play the previewed draws and stand or, after a game, go on"},
    {.keys = {'n'}, .action = PLAY_SKIP, .bar = "skip", .help = "skip the tutorial"},
    {.keys = {K_LEFT}, .action = PLAY_PEEK_LEFT, .bar = "peek", .help = "peek one card earlier"},
    {.keys = {K_RIGHT}, .action = PLAY_PEEK_RIGHT, .bar = "peek", .help = "peek one card later"},
    {.keys = {'t'},
     .action = PLAY_HINT,
     .bar = "hint",
     .help = "a hint: the best move now or, with cards hidden, the odds"},
    {.keys = {'u'}, .action = PLAY_UNDO, .bar = "undo", .help = "undo your last move"},
    {.keys = {'h'}, .action = PLAY_HIT, .bar = "hit", .help = "hit: draw one card"},
    {.keys = {'s'}, .action = PLAY_STAND, .bar = "stand", .help = "stand: let the house play"},
    {.keys = {'r'}, .action = PLAY_RETRY, .bar = "retry", .help = "retry from the first card"},
};

const struct screen play_screen = {
    .name = "Playing blackjack",
    .back_label = "game",
    .help_text = PLAY_HELP_TEXT,
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
    .is_action_available = is_action_available,
    .get_bar_label = get_bar_label,
    .get_tick_delay = get_tick_delay,
    .tick = run_background_step,
};

/* Returns false if the user goes back. */
static bool run_play_screen(struct play_screen_state *state)
{
    const struct play_state *play = state->play;
    struct buffer help_text = {};
    if (play->visible->deck.note != nullptr)
        play->mode->append_introduction(&help_text, play);
    buffer_format(&help_text, "%s%s", help_text.length > 0 ? "\n\n" : "", play->mode->help_text);
    struct screen screen = play_screen;
    screen.help_text = help_text.bytes;
    const bool is_done = screen_run(&screen, state);
    buffer_free(&help_text);
    return is_done;
}

static enum play_exit run_screens(struct play_state *play)
{
    for (;;) {
        struct play_screen_state state = {.play = play};
        enum play_exit exit = PLAY_EXIT_NEXT;
        if (!run_play_screen(&state))
            return PLAY_EXIT_LEAVE;
        if (state.is_skipped)
            return PLAY_EXIT_SKIP;
        if (play->mode->build_result == nullptr || play_result_screen_show(play, &exit))
            return exit;
    }
}

static void show_message(style text_style, const char *text)
{
    screen_show_message(text_style, "%s", text);
}

static bool is_ascii(void)
{
    return glyph_get_active_set() != GLYPHS_UNICODE;
}

const struct play_frontend play_screen_frontend = {
    .draw_instruction = "Press Down to preview it, and Enter to play.",
    .peek_instruction = "Left and Right peek at later games.",
    .run = run_screens,
    .show_message = show_message,
    .write_game = autosave_ui_write_game,
    .release_game = autosave_ui_release_game,
    .is_ascii = is_ascii,
};
