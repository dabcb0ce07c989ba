#include "ui/blackjack/replay/replay_screen.h"

#include <stddef.h>
#include <stdint.h>

#include "base/macros.h"
#include "base/rng.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/replay/plan_comparison.h"
#include "games/blackjack/replay/replay_session.h"
#include "ui/blackjack/dialogs/command_line_page.h"
#include "ui/blackjack/dialogs/deck_prompts.h"
#include "ui/blackjack/dialogs/open_file_prompt.h"
#include "ui/blackjack/dialogs/rules_screen.h"
#include "ui/blackjack/replay/replay_navigation.h"
#include "ui/blackjack/replay/replay_state.h"
#include "ui/blackjack/replay/replay_view.h"
#include "ui/core/key_bindings.h"
#include "ui/core/playback_speed.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"
#include "ui/widgets/selection.h"

enum {
    ACTION_STEP_FORWARD = ACTION_CUSTOM_BASE,
    ACTION_STEP_BACK,
    ACTION_NEXT_GAME,
    ACTION_PREVIOUS_GAME,
    ACTION_GO_TO_GAME,
    ACTION_NEXT_DECK,
    ACTION_PREVIOUS_DECK,
    ACTION_UNDO,
    ACTION_AUTOPLAY,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_STRATEGY,
    ACTION_COMPARE,
    ACTION_RULES,
    ACTION_EDIT_DECK,
    ACTION_OPEN_FILE,
    ACTION_RANDOM_DECK,
    ACTION_COMMAND_LINE,
    ACTION_VOTE,
    ACTION_DP_SCREEN,
    ACTION_TREE,
    ACTION_CAPITAL_LETTER,
    ACTION_SMALL_LETTER, /* one that has no other action */
    ACTION_COUNT,
};

static void set_policy(struct replay_state *replay, struct policy policy)
{
    const struct policy old_policy = replay->options.policy;
    if (policy.rules == old_policy.rules && policy.strategy == old_policy.strategy)
        return;
    if (policy.rules != old_policy.rules)
        plan_comparison_free(&replay->comparison);
    replay_session_set_policy(&replay->session, policy);
    replay->options.policy = policy;
    replay->vote = (struct vote){};
    replay->summary_row = 0;
}

static void seek_next_game(struct replay_state *replay)
{
    struct replay_session *session = &replay->session;
    replay_session_seek(session, MIN(session->game_index + 1, session->plan.count), STEP_DECISION);
}

static void seek_previous_game(struct replay_state *replay)
{
    struct replay_session *session = &replay->session;
    replay_session_seek(session, session->game_index - MIN(session->game_index, 1), STEP_DECISION);
}

static void undo_what_if(struct replay_state *replay)
{
    screen_show_message(FG_PLAIN, "%s",
                        replay_session_undo_what_if(&replay->session)
                            ? "The what-if is undone."
                            : "There is no what-if to undo.");
}

static void increase_speed(struct replay_state *replay)
{
    playback_change_speed(&replay->speed_index, true);
}

static void decrease_speed(struct replay_state *replay)
{
    playback_change_speed(&replay->speed_index, false);
}

static void toggle_autoplay(struct replay_state *replay)
{
    replay->is_autoplaying = !replay->is_autoplaying;
    if (replay_session_is_at_summary(&replay->session))
        replay_seek_start(replay);
}

static void toggle_strategy(struct replay_state *replay)
{
    struct policy policy = replay->options.policy;
    policy.strategy =
        policy.strategy == STRATEGY_WHOLE_DECK ? STRATEGY_CONTEST : STRATEGY_WHOLE_DECK;
    set_policy(replay, policy);
    screen_show_message(FG_PLAIN, "%s: %s.", strategy_get_label(policy.strategy),
                        variants[policy.strategy].description);
}

static void toggle_voting(struct replay_state *replay)
{
    replay->options.is_voting_enabled = replay->is_voting_enabled = !replay->is_voting_enabled;
    screen_show_message(FG_PLAIN, replay->is_voting_enabled ? "The room votes before each decision."
                                                            : "Voting is off.");
}

static void choose_rules(struct replay_state *replay)
{
    struct policy policy = replay->options.policy;
    rules_screen_show(&policy);
    set_policy(replay, policy);
}

static void open_file(struct replay_state *replay)
{
    const size_t first_new_index = replay->options.decks->count;
    if (open_file_prompt_run(replay->options.decks, replay->options.any_size))
        replay_open_deck(replay, first_new_index);
}

static void open_shuffled_deck(struct replay_state *replay)
{
    const struct deck *current_deck = &replay->deck;
    struct deck deck = {};
    deck_generate_packs(&deck, rng_generate_seed(), MAX(current_deck->pack_count, 1));
    replay_add_deck(replay, &deck);
    deck_free(&deck);
}

/* Handles Up, Down, Enter and clicks in the summary's game list or a game's choice list. */
static void handle_selection(struct replay_state *replay, struct action_request request)
{
    struct replay_session *session = &replay->session;
    if (replay->is_at_conclusion) {
        replay_step_forward(replay);
        return;
    }
    if (replay_session_is_at_summary(session)) {
        replay->vote = (struct vote){};
        if (selection_is_open_request(replay->summary_row, request))
            replay_session_seek(session, replay->summary_row, STEP_DECISION);
        selection_move(&replay->summary_row, session->plan.count, request);
        return;
    }
    const struct blackjack_game played_game = session->plan.games[session->game_index];
    size_t draws =
        replay->is_previewing ? replay->preview_game.choice.draws : played_game.choice.draws;
    if (replay->is_previewing && selection_is_open_request(draws, request)) {
        replay_session_add_what_if(session, replay->preview_game);
        replay->is_previewing = false;
    } else if (request.action == ACTION_OPEN) {
        replay_step_forward(replay);
    } else {
        struct blackjack_game choices[MAX_CHOICES];
        const size_t choice_count = game_list_choices(&session->solver.tables, session->solver.deck,
                                                      played_game.start, choices);
        selection_move(&draws, choice_count, request);
        session->step = MAX(session->step, STEP_DECISION);
        replay->vote = (struct vote){.is_closed = true};
        replay->is_previewing = draws != played_game.choice.draws;
        replay->preview_game = choices[draws];
        replay->preview_tally = replay_session_preview_tally(session, choices[draws]);
    }
}

/* Computes the comparison that the summary needs, because drawing must not modify the state. */
static void prepare_summary(struct replay_state *replay)
{
    if (replay_session_is_at_summary(&replay->session)) {
        replay->is_autoplaying = false;
        replay->summary_row = MIN(replay->summary_row, replay->session.plan.count - 1);
        replay_get_comparison(replay);
    }
}

/* The actions of the letters A to F outside a vote, in either case. */
static const int letter_actions[VOTE_KEY_COUNT] = {
    ACTION_AUTOPLAY,     ACTION_SMALL_LETTER, ACTION_COMPARE,
    ACTION_SMALL_LETTER, ACTION_EDIT_DECK,    ACTION_SMALL_LETTER,
};

/* Returns the index in `letter_actions` of the key that sent `request`, or SIZE_MAX. */
static size_t find_letter_index(struct action_request request)
{
    if (request.action == ACTION_CAPITAL_LETTER)
        return request.value;
    for (size_t i = 0, match_count = 0; i < VOTE_KEY_COUNT; i++) {
        if (letter_actions[i] == request.action && match_count++ == request.value)
            return i;
    }
    return SIZE_MAX;
}

static bool accepts_vote(const struct replay_state *replay)
{
    return replay_is_vote_open(replay) && !replay->is_autoplaying;
}

/* Returns whether `request` was a letter or a click in a vote. */
static bool handle_vote(struct replay_state *replay, struct action_request request)
{
    const size_t draws =
        request.action == ACTION_CLICK_ITEM ? request.value : find_letter_index(request);
    if (draws == SIZE_MAX || !accepts_vote(replay))
        return false;
    const size_t choice_count = replay_count_choices(replay);
    if (draws < choice_count)
        replay->vote =
            (struct vote){.revealed_count = choice_count, .is_cast = true, .draws = draws};
    else
        screen_show_message(FG_PLAIN, "There is no choice %c. The last is %c.",
                            vote_panel_get_letter(draws), vote_panel_get_letter(choice_count - 1));
    return true;
}

static void report_no_vote(struct replay_state *replay)
{
    screen_show_message(FG_PLAIN, replay->is_voting_enabled
                                      ? "No vote is open at this step."
                                      : "Voting is off. Press v to turn it on.");
}

static enum screen_status handle_action(void *state, struct action_request request)
{
    static void (*const handlers[ACTION_COUNT])(struct replay_state *) = {
        [ACTION_STEP_FORWARD] = replay_step_forward,
        [ACTION_STEP_BACK] = replay_step_back,
        [ACTION_NEXT_GAME] = seek_next_game,
        [ACTION_PREVIOUS_GAME] = seek_previous_game,
        [ACTION_GO_TO_GAME] = deck_prompt_select_game,
        [ACTION_FIRST] = replay_seek_start,
        [ACTION_LAST] = replay_seek_summary,
        [ACTION_NEXT_DECK] = replay_open_next_deck,
        [ACTION_PREVIOUS_DECK] = replay_open_previous_deck,
        [ACTION_UNDO] = undo_what_if,
        [ACTION_AUTOPLAY] = toggle_autoplay,
        [ACTION_FASTER] = increase_speed,
        [ACTION_SLOWER] = decrease_speed,
        [ACTION_STRATEGY] = toggle_strategy,
        [ACTION_COMPARE] = replay_show_comparison,
        [ACTION_RULES] = choose_rules,
        [ACTION_EDIT_DECK] = deck_prompt_edit_cards,
        [ACTION_OPEN_FILE] = open_file,
        [ACTION_RANDOM_DECK] = open_shuffled_deck,
        [ACTION_COMMAND_LINE] = command_line_page_show,
        [ACTION_VOTE] = toggle_voting,
        [ACTION_DP_SCREEN] = replay_show_dp_screen,
        [ACTION_TREE] = replay_show_tree,
        [ACTION_SMALL_LETTER] = report_no_vote,
    };
    struct replay_state *replay = state;
    if (handle_vote(replay, request))
        return SCREEN_STAY_OPEN;
    const int action =
        request.action == ACTION_CAPITAL_LETTER ? letter_actions[request.value] : request.action;
    if (action != ACTION_AUTOPLAY && action != ACTION_FASTER && action != ACTION_SLOWER)
        replay->is_autoplaying = false;
    if (action != ACTION_STEP_FORWARD && action != ACTION_STEP_BACK && action != ACTION_OPEN)
        replay->is_at_conclusion = false;
    if (action == ACTION_NEXT_GAME || action == ACTION_PREVIOUS_GAME ||
        action == ACTION_GO_TO_GAME || action == ACTION_VOTE || action == ACTION_UNDO)
        replay->vote = (struct vote){};
    if (handlers[action] != nullptr) {
        replay->is_previewing = false;
        handlers[action](replay);
    } else {
        handle_selection(replay, request);
    }
    prepare_summary(replay);
    replay_mark_slide_section(replay);
    return SCREEN_STAY_OPEN;
}

static bool is_action_available(const void *state, int action)
{
    const struct replay_state *replay = state;
    const bool is_at_summary = replay_session_is_at_summary(&replay->session);
    switch (action) {
    case ACTION_OPEN:
        return replay->is_previewing;
    case ACTION_UP:
    case ACTION_DOWN:
        return !is_at_summary && !replay->is_autoplaying;
    case ACTION_UNDO:
        return replay->session.what_if_count > 0;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        return replay->is_autoplaying;
    case ACTION_NEXT_DECK:
        return is_at_summary && replay->options.deck_index + 1 < replay->options.decks->count;
    case ACTION_AUTOPLAY:
        return !is_at_summary && !accepts_vote(replay);
    case ACTION_COMPARE:
    case ACTION_EDIT_DECK:
        return !accepts_vote(replay);
    case ACTION_CAPITAL_LETTER:
        return accepts_vote(replay);
    default:
        return true;
    }
}

static bool dismiss_preview(void *state)
{
    struct replay_state *replay = state;
    const bool was_previewing = replay->is_previewing;
    replay->is_previewing = false;
    return was_previewing;
}

static double get_tick_delay(const void *state)
{
    const struct replay_state *replay = state;
    if (!replay->is_autoplaying)
        return SCREEN_IDLE;
    /* The decision and result steps have longer captions. */
    const struct replay_session *session = &replay->session;
    const bool has_long_caption =
        session->step == STEP_DECISION ||
        session->step == replay_get_result_step(session->plan.games[session->game_index]);
    return playback_get_step_seconds(replay->speed_index) * (has_long_caption ? 2.5 : 1);
}

static bool handle_tick(void *state)
{
    struct replay_state *replay = state;
    replay_step_within_deck(replay);
    prepare_summary(replay);
    return true;
}

static const struct key_binding bindings[] = {
    {.keys = {K_RIGHT, 'l', ' ', K_PAGE_DOWN},
     .action = ACTION_STEP_FORWARD,
     .bar = "step",
     .help = "next step; after the summary, compare or the next deck"},
    {.keys = {K_LEFT, 'h', K_PAGE_UP},
     .action = ACTION_STEP_BACK,
     .bar = "back",
     .help = "previous step"},
    {.keys = {'A', 'B', 'C', 'D', 'E', 'F'},
     .action = ACTION_CAPITAL_LETTER,
     .bar = "choose",
     .help = "in a vote, choose that letter",
     .is_key_range = true},
    {.keys = {'b', 'd', 'f'},
     .action = ACTION_SMALL_LETTER,
     .help = "the same; in a vote, so are a, c and e"},
    {.keys = {K_UP, 'k'},
     .action = ACTION_UP,
     .bar = "what if",
     .help = "what if: preview one draw fewer"},
    {.keys = {K_DOWN, 'j'},
     .action = ACTION_DOWN,
     .bar = "what if",
     .help = "what if: preview one draw more"},
    {.keys = {K_ENTER},
     .action = ACTION_OPEN,
     .bar = "take it",
     .help = "take the previewed draw and solve the rest again"},
    {.keys = {'u'}, .action = ACTION_UNDO, .bar = "undo", .help = "undo the last what-if"},
    {.keys = {'n'}, .action = ACTION_NEXT_GAME, .help = "next game"},
    {.keys = {'p'}, .action = ACTION_PREVIOUS_GAME, .help = "previous game"},
    {.keys = {'g'}, .action = ACTION_GO_TO_GAME, .help = "go to a game"},
    {.keys = {K_HOME}, .action = ACTION_FIRST, .help = "the start of the deck"},
    {.keys = {K_END}, .action = ACTION_LAST, .help = "the summary of the deck"},
    {.keys = {']'}, .action = ACTION_NEXT_DECK, .bar = "next deck", .help = "next deck"},
    {.keys = {'['}, .action = ACTION_PREVIOUS_DECK, .help = "previous deck"},
    {.keys = {'a'}, .action = ACTION_AUTOPLAY, .bar = "autoplay", .help = "start or stop autoplay"},
    {.keys = {'+', '='}, .action = ACTION_FASTER, .bar = "speed", .help = "faster autoplay"},
    {.keys = {'-'}, .action = ACTION_SLOWER, .bar = "speed", .help = "slower autoplay"},
    {.keys = {'c'},
     .action = ACTION_COMPARE,
     .bar = "compare",
     .help = "compare greedy with whole-deck"},
    {.keys = {'w'},
     .action = ACTION_DP_SCREEN,
     .bar = "planner",
     .help = "how the whole-deck plan is made"},
    {.keys = {'T'},
     .action = ACTION_TREE,
     .bar = "tree",
     .help = "the tree of every plan, for a short deck"},
    {.keys = {'v'},
     .action = ACTION_VOTE,
     .bar = "vote",
     .help = "ask the room before each decision, or stop asking"},
    {.keys = {'e'}, .action = ACTION_EDIT_DECK, .bar = "deck", .help = "type or edit a deck"},
    {.keys = {'s'},
     .action = ACTION_STRATEGY,
     .bar = "strategy",
     .help = "switch between greedy and whole-deck"},
    {.keys = {'R'},
     .action = ACTION_RULES,
     .bar = "rules",
     .help = "choose the strategy and the rules"},
    {.keys = {'o'}, .action = ACTION_OPEN_FILE, .bar = "open", .help = "open a deck file"},
    {.keys = {'r'}, .action = ACTION_RANDOM_DECK, .bar = "shuffle", .help = "shuffle a real pack"},
    {.keys = {'i'},
     .action = ACTION_COMMAND_LINE,
     .bar = "command",
     .help = "the command line that reproduces this table"},
};

const struct screen replay_screen = {
    .name = "The blackjack table",
    .back_label = "table",
    .help_text = BLACKJACK_RULES_TEXT
    "\n\n"
    "The prognosticator knows the deck, so it tries every number of draws. Greedy play takes each "
    "game's best result, with the fewest cards drawn by you. The whole-deck plan also weighs where "
    "the next game will start. The net is the games won less the games lost.\n\n"
    "The optimal draw is gold, with a ★. In the deck, ▲ is the next card and ↻ is where it starts "
    "again. An ace's lower corner shows what it counts. W is a win, L a loss and T a tie.",
    .keys = KEY_TABLE(bindings),
    .draw = replay_view_draw,
    .handle_action = handle_action,
    .is_action_available = is_action_available,
    .dismiss = dismiss_preview,
    .get_tick_delay = get_tick_delay,
    .tick = handle_tick,
};

size_t replay_screen_show(struct blackjack_screen_options options)
{
    struct replay_state replay = {.options = options,
                                  .first_deck_index = options.deck_index,
                                  .speed_index = PLAYBACK_DEFAULT_SPEED};
    replay_open_deck(&replay, options.deck_index);
    replay_mark_slide_section(&replay);
    screen_run(&replay_screen, &replay);
    replay_session_free(&replay.session);
    plan_comparison_free(&replay.comparison);
    return replay.options.deck_index;
}

void replay_screen_show_shuffled_pack(void)
{
    struct deck_list decks = {};
    struct deck pack = {};
    deck_generate_packs(&pack, rng_generate_seed(), 1);
    deck_list_add(&decks, &pack);
    deck_free(&pack);
    deck_list_add_samples(&decks);
    replay_screen_show((struct blackjack_screen_options){.decks = &decks});
    deck_list_free(&decks);
}
