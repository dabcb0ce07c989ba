#include "games/blackjack/play/hint_text.h"

#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/engine/solver.h"
#include "games/blackjack/play/odds.h"
#include "games/blackjack/play/visible_state.h"
#include "games/blackjack/replay/explanation_text.h"

#define LIMIT_EXCEEDED_TEXT "This game has too many ways to go for its odds to be worked out."

static const char *get_move_name(bool is_hit)
{
    return is_hit ? "hit" : "stand";
}

static void append_net_comparison(struct buffer *out, struct odds odds)
{
    buffer_format(out, ": %s on average, against %s.",
                  format_expected_net(odds_get_move_net(odds, odds.should_hit)).text,
                  format_expected_net(odds_get_move_net(odds, !odds.should_hit)).text);
}

/* The best net for the whole deck if the game at `game_index` is replaced by `alternative`. */
static long compute_best_net(const struct move_evaluator *evaluator, size_t game_index,
                             struct blackjack_game alternative)
{
    return tally_get_net(plan_tally_first_games(&evaluator->state->played, game_index)) +
           solver_evaluate_game(&evaluator->solver, alternative).net;
}

static void append_plan_hint(struct buffer *out, const struct move_evaluator *evaluator)
{
    const struct visible_state *state = evaluator->state;
    const struct blackjack_game best =
        solver_play_game(&evaluator->solver, plan_get_end(&state->played), state->draw_count);
    const long best_net = compute_best_net(evaluator, state->played.count, best);
    const long par = solver_get_best_value(&evaluator->solver, 0).net;
    buffer_format(out, "The best plan would %s here",
                  get_move_name(evaluator_recommends_hit(evaluator)));
    if (best_net == par)
        buffer_format(out, ", and par, %s, is within reach.", format_net(par).text);
    else
        buffer_format(out, ". But only %s is within reach now: for par, undo.",
                      format_net(best_net).text);
}

void hint_text_append_hint(struct buffer *out, const struct move_evaluator *evaluator)
{
    const struct visible_state *state = evaluator->state;
    const struct odds odds =
        evaluator_get_odds(evaluator, plan_get_end(&state->played), state->draw_count);
    if (visible_state_shows_all(state)) {
        append_plan_hint(out, evaluator);
    } else if (odds.status != ODDS_KNOWN) {
        buffer_append(out, LIMIT_EXCEEDED_TEXT);
    } else if (!odds.may_hit) {
        buffer_append(out, "Under these rules you can only stand.");
    } else {
        buffer_format(out, "From what you can see, it is best to %s",
                      get_move_name(odds.should_hit));
        append_net_comparison(out, odds);
    }
}

static void append_odds_feedback(struct buffer *out, const struct move_evaluator *evaluator,
                                 struct blackjack_game played_game, unsigned draw_count)
{
    const struct visible_state *state = evaluator->state;
    const struct odds odds = evaluator_get_odds(evaluator, played_game.start, draw_count);
    struct game_record record;
    game_record_init(&record, &state->tables, &state->deck, played_game);
    buffer_format(out, "From what you could see, it was better to %s on ",
                  get_move_name(odds.should_hit));
    explain_hand_total(
        out, game_record_get_hand(&record, SEAT_PLAYER, INITIAL_DEAL_CARDS + draw_count).total);
    append_net_comparison(out, odds);
}

static void append_plan_feedback(struct buffer *out, const struct move_evaluator *evaluator,
                                 size_t game_index)
{
    const struct blackjack_game played_game = evaluator->state->played.games[game_index];
    const struct blackjack_game best = solver_play_game(&evaluator->solver, played_game.start, 0);
    buffer_format(out, "That leaves %s within reach, but ",
                  format_net(compute_best_net(evaluator, game_index, played_game)).text);
    explain_move_as_gerund(out, best.choice);
    buffer_format(out, " keeps %s: it %s%s",
                  format_net(compute_best_net(evaluator, game_index, best)).text,
                  best.choice.result == played_game.choice.result ? "also " : "",
                  explain_get_result_verb(best));
    if (game_get_end(best) < evaluator->state->deck.count)
        buffer_format(out, ", and the next game starts at card %zu.", game_get_end(best) + 1);
    else
        buffer_append(out, ", and ends the deck.");
}

void hint_text_append_feedback(struct buffer *out, const struct move_evaluator *evaluator,
                               size_t game_index)
{
    const struct blackjack_game played_game = evaluator->state->played.games[game_index];
    const struct game_evaluation evaluation = evaluator_evaluate_game(evaluator, played_game);
    const bool shows_all = visible_state_shows_all(evaluator->state);
    if (!evaluation.is_known)
        buffer_append(out, LIMIT_EXCEEDED_TEXT);
    else if (evaluation.is_costly && shows_all)
        append_plan_feedback(out, evaluator, game_index);
    else if (evaluation.is_costly)
        append_odds_feedback(out, evaluator, played_game, evaluation.worst_draw_count);
    else if (shows_all)
        buffer_format(out, "No move does better: %s is still within reach.",
                      format_net(compute_best_net(evaluator, game_index, played_game)).text);
    else
        buffer_format(out, "From what you could see, that was the best play: %s on average.",
                      format_expected_net(evaluation.expected_net).text);
}
