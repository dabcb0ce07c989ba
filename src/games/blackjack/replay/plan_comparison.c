#include "games/blackjack/replay/plan_comparison.h"

#include "base/text.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/engine/rule_tables.h"
#include "games/blackjack/replay/explanation_text.h"

struct plan_comparison plan_comparison_create(const struct deck *deck, unsigned rules)
{
    struct plan_comparison comparison = {
        .contest = plan_solve(deck, (struct policy){STRATEGY_CONTEST, rules}),
        .whole_deck = plan_solve(deck, (struct policy){STRATEGY_WHOLE_DECK, rules}),
    };
    /* Plans with an equal prefix have the same cards left, so one bounds check covers both. */
    while (comparison.divergence_index < comparison.contest.count &&
           comparison.contest.games[comparison.divergence_index].choice.draws ==
               comparison.whole_deck.games[comparison.divergence_index].choice.draws)
        comparison.divergence_index++;
    return comparison;
}

void plan_comparison_free(struct plan_comparison *comparison)
{
    plan_free(&comparison->contest);
    plan_free(&comparison->whole_deck);
}

bool plan_comparison_has_divergence(const struct plan_comparison *comparison)
{
    return comparison->divergence_index < comparison->contest.count;
}

static void explain_divergence(struct buffer *out, const struct plan_comparison *comparison)
{
    const size_t game_index = comparison->divergence_index;
    const struct blackjack_game greedy_game = comparison->contest.games[game_index];
    const struct blackjack_game planned_game = comparison->whole_deck.games[game_index];

    buffer_format(out, "The two part ways in game %zu, where ", game_index + 1);
    explain_move_as_gerund(out, planned_game.choice);
    if (planned_game.choice.player_total > BLACKJACK_TOTAL)
        buffer_append(out, ", a bust on purpose,");
    if (planned_game.choice.result == greedy_game.choice.result)
        buffer_format(out, " still %s.", explain_get_result_verb(planned_game));
    else
        buffer_format(out, " %s instead of %s.", explain_get_result_verb(planned_game),
                      greedy_game.choice.result == RESULT_WIN ? "winning" : "tying");

    if (game_index + 1 == comparison->whole_deck.count) {
        buffer_append(out, " That uses up the deck.");
        return;
    }
    const struct blackjack_game next_game = comparison->whole_deck.games[game_index + 1];
    buffer_format(out, " That starts the next game at card %zu%s.", game_get_end(planned_game) + 1,
                  next_game.counted && next_game.choice.result == RESULT_WIN ? ", which is won"
                                                                             : "");
}

void plan_comparison_append_explanation(struct buffer *out,
                                        const struct plan_comparison *comparison)
{
    if (!plan_comparison_has_divergence(comparison)) {
        buffer_append(out, "The two agree on every game: on this deck the best result now is also "
                           "the best result overall.");
        return;
    }
    explain_divergence(out, comparison);

    const struct tally greedy_tally = comparison->contest.tally;
    const struct tally planned_tally = comparison->whole_deck.tally;
    const size_t extra_win_count = planned_tally.wins - greedy_tally.wins;
    if (tally_get_net(planned_tally) > tally_get_net(greedy_tally))
        buffer_format(out, " The net rises from %s to %s.",
                      format_net(tally_get_net(greedy_tally)).text,
                      format_net(tally_get_net(planned_tally)).text);
    else if (extra_win_count > 0)
        buffer_format(out, " Both come to %s, but planning has %zu more win%s.",
                      format_net(tally_get_net(planned_tally)).text, extra_win_count,
                      text_get_plural_suffix(extra_win_count));
    else
        buffer_append(out, " The wins and losses come out the same, with fewer draws early on.");
}
