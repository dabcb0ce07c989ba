#include "games/blackjack/play/opponent.h"

#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/play/play_session_private.h"
#include "games/blackjack/play/visible_state.h"

void opponent_init(struct opponent *opponent, const struct play_session *session)
{
    const struct policy greedy = {STRATEGY_CONTEST, session->state.policy.rules};
    *opponent = (struct opponent){
        play_session_create(&session->deck, greedy, session->state.lookahead), nullptr};
    if (visible_state_shows_all(&session->state))
        opponent->session->state.played = plan_solve(&session->deck, greedy);
}

void opponent_free(struct opponent *opponent)
{
    odds_search_free(opponent->search);
    play_session_free(opponent->session);
}

bool opponent_has_passed(const struct opponent *opponent, size_t card_index)
{
    const struct visible_state *state = &opponent->session->state;
    return visible_state_is_finished(state) ||
           game_get_end(visible_state_get_current_game(state)) > card_index;
}

/* The fallback strategy, for when the odds search exceeds its limit. */
static bool would_house_hit(const struct visible_state *state)
{
    const struct round round = round_deal_and_hit(&state->tables, &state->deck,
                                                  plan_get_end(&state->played), state->draw_count);
    return state->tables.house_draws[round.player];
}

void opponent_step(struct opponent *opponent)
{
    const struct visible_state *state = &opponent->session->state;
    if (opponent->search == nullptr) {
        play_session_deal(opponent->session);
        opponent->search =
            odds_search_create(state, plan_get_end(&state->played), state->draw_count);
    }
    const struct odds odds = odds_search_step(opponent->search);
    if (odds.status == ODDS_UNFINISHED)
        return;
    odds_search_free(opponent->search);
    opponent->search = nullptr;
    if (odds.status == ODDS_KNOWN ? odds.should_hit : would_house_hit(state))
        play_session_hit(opponent->session);
    else
        play_session_stand(opponent->session);
}

struct plan opponent_get_games_before(const struct opponent *opponent, size_t card_index)
{
    struct plan plan = opponent->session->state.played;
    size_t count = plan.count;
    while (count > 0 && game_get_end(plan.games[count - 1]) > card_index)
        count--;
    plan_truncate(&plan, count);
    return plan;
}
