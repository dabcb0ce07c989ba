#include "ui/blackjack/modes/match_mode.h"

#include "games/blackjack/deck/lesson.h"
#include "games/blackjack/play/hint_text.h"
#include "games/blackjack/play/serialization.h"
#include "storage/autosave.h"
#include "ui/blackjack/modes/opponent_figures.h"
#include "ui/blackjack/modes/play_actions.h"

static bool has_question(const struct play_state *play)
{
    return lesson_get_conclusion(&play->visible->deck) != nullptr;
}

static void append_title(struct buffer *out, const struct play_state *play)
{
    const struct deck *deck = &play->visible->deck;
    buffer_append(out, "Beat the prognosticator");
    /* The title of a lesson without a question may be its answer. */
    if (deck->note != nullptr && !has_question(play) && !visible_state_is_finished(play->visible))
        buffer_append(out, " · Lesson");
    else if (deck->title != nullptr && !deck->is_random)
        buffer_format(out, " · %s", deck->title);
}

static void append_status(struct buffer *out, const struct play_state *play)
{
    if (play->visible->is_assisted)
        buffer_append(out, " · assisted");
}

static void append_introduction(struct buffer *out, const struct play_state *play)
{
    if (has_question(play))
        lesson_append_introduction(out, &play->visible->deck);
}

static void append_feedback(struct buffer *out, const struct play_state *play)
{
    if (!play_is_evaluator_ready(play))
        return;
    const bool is_costly =
        evaluator_evaluate_game(&play->evaluator, play_get_displayed_game(play)).is_costly;
    buffer_append(out, is_costly ? "✗ " : "✓ ");
    hint_text_append_feedback(out, &play->evaluator, play->visible->played.count - 1);
}

static const char *get_warning(const struct play_state *play, enum assistance assistance)
{
    if (play->visible->is_assisted)
        return nullptr;
    return assistance == ASSISTANCE_HINT ? "A hint makes this deck unranked."
                                         : "Taking back a move makes this deck unranked.";
}

static bool update_opponent(struct play_state *play, bool may_compute)
{
    struct match *match = play->context;
    const size_t game_count = play->visible->played.count;
    if (may_compute && !match_is_opponent_ready(match, game_count))
        match_step_opponent(match);
    play->opponent_plan = match_get_opponent_plan(match, game_count);
    return match_is_opponent_ready(match, game_count);
}

static void store_score(struct play_state *play)
{
    const struct score score = match_score_deck(play->context);
    autosave_finish_game(&play->slot, &score);
}

static void compare_with_opponent(struct play_result *result, const struct play_state *play)
{
    const long net = tally_get_net(play->visible->played.tally);
    const long lead = net - tally_get_net(play->opponent_plan.tally);
    result->kind = lead > 0 ? ENDING_WIN : lead < 0 ? ENDING_LOSS : ENDING_NEUTRAL;
    result->banner = lead > 0 ? "You win!" : lead < 0 ? "You lose" : "A tie";
    if (lead > 0)
        buffer_format(&result->summary, "You beat the prognosticator by %ld!", lead);
    else if (lead == 0)
        buffer_append(&result->summary, "You matched the prognosticator.");
    else
        buffer_format(&result->summary, "You lost to the prognosticator by %ld.", -lead);
    if (result->best_plan.count > 0 && net == tally_get_net(result->best_plan.tally))
        buffer_append(&result->summary, " No plan does better.");
}

static void build_result(struct play_result *result, struct play_state *play)
{
    result->figures = opponent_list_figures(play, play->visible->played.count);
    if (visible_state_shows_all(play->visible)) {
        plan_complete(&result->best_plan, &play->evaluator.solver);
        result->figures.items[result->figures.count - 1].plan = &result->best_plan;
    }
    compare_with_opponent(result, play);
    const struct match_totals totals = match_get_totals(play->context);
    if (has_question(play))
        buffer_append(&result->caption, lesson_get_conclusion(&play->visible->deck));
    else if (play->visible->deck.note != nullptr)
        lesson_append_introduction(&result->caption, &play->visible->deck);
    else
        buffer_format(&result->caption,
                      "Decks so far: %zu beaten, %zu matched, %zu lost.\n"
                      "A second attempt at this deck is not ranked.",
                      totals.win_count, totals.tie_count, totals.loss_count);
}

static const struct play_mode match_mode = {
    .help_text = PLAY_HELP_TEXT
    "Your net is your wins minus your losses, and your score is your net less the "
    "prognosticator's on the same deck. With every card face up its strategy is greedy: it takes "
    "the best result of each game but never plans ahead. Par is the best net that the deck "
    "allows.\n\n"
    "With cards hidden, the prognosticator sees just what you would see, and plays by the exact "
    "odds. A hint shows them. Its games are counted once you have seen their cards.\n\n"
    "A deck on which you used a hint or undo is not ranked.",
    .result_help_text =
        "Net is wins minus losses. With every card face up the prognosticator's strategy is "
        "greedy: it takes the best result of each game. Par is the net of the whole-deck plan, "
        "the highest that the deck allows. With cards hidden, the prognosticator sees what you "
        "see and plays by the odds, and the review says how much of your net was luck.",
    .has_hints = true,
    .has_undo = true,
    .append_title = append_title,
    .list_figures = opponent_list_figures,
    .append_status = append_status,
    .append_introduction = append_introduction,
    .append_feedback = append_feedback,
    .get_warning = get_warning,
    .update_opponent = update_opponent,
    .store_score = store_score,
    .build_result = build_result,
};

void match_mode_run(const struct play_frontend *frontend, struct match *match,
                    struct save_slot slot)
{
    for (;; match_start_next_deck(match)) {
        struct play_session *session = match_get_session(match);
        struct play_state play = {
            .mode = &match_mode,
            .context = match,
            .frontend = frontend,
            .session = session,
            .saved_game = {&play_session_save_kind, session},
            .slot = slot,
        };
        const enum play_exit exit = play_run(&play);
        frontend->release_game(&play.slot, play.saved_game);
        slot = (struct save_slot){};
        if (exit == PLAY_EXIT_LEAVE)
            break;
    }
    match_free(match);
}
