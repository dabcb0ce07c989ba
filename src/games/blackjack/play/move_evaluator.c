#include "games/blackjack/play/move_evaluator.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "games/blackjack/engine/policy.h"

void evaluator_init(struct move_evaluator *evaluator, const struct visible_state *state)
{
    *evaluator = (struct move_evaluator){.state = state};
    if (!visible_state_shows_all(state))
        return;
    solver_init(&evaluator->solver, (struct policy){STRATEGY_WHOLE_DECK, state->policy.rules});
    solver_load_deck(&evaluator->solver, &state->deck);
}

void evaluator_free(struct move_evaluator *evaluator)
{
    solver_free(&evaluator->solver);
    odds_search_free(evaluator->search);
    free(evaluator->cache);
}

struct odds evaluator_get_odds(const struct move_evaluator *evaluator, size_t start_index,
                               unsigned draw_count)
{
    for (size_t i = evaluator->cache_count; i-- > 0;) {
        if (evaluator->cache[i].start_index == start_index &&
            evaluator->cache[i].draw_count == draw_count)
            return evaluator->cache[i].odds;
    }
    return (struct odds){.status = ODDS_UNFINISHED};
}

/* Searches backwards from the last choice of `game`, which is the one on the screen. */
static bool find_unevaluated_choice(const struct move_evaluator *evaluator,
                                    struct blackjack_game game, unsigned *draw_count)
{
    for (*draw_count = game.choice.draws + 1; (*draw_count)-- > 0;) {
        if (evaluator_get_odds(evaluator, game.start, *draw_count).status == ODDS_UNFINISHED)
            return true;
    }
    return false;
}

bool evaluator_is_ready(const struct move_evaluator *evaluator, struct blackjack_game game)
{
    unsigned draw_count;
    return visible_state_shows_all(evaluator->state) ||
           !find_unevaluated_choice(evaluator, game, &draw_count);
}

static void stop_search(struct move_evaluator *evaluator)
{
    odds_search_free(evaluator->search);
    evaluator->search = nullptr;
}

void evaluator_step(struct move_evaluator *evaluator, struct blackjack_game game)
{
    unsigned draw_count;
    if (visible_state_shows_all(evaluator->state) ||
        !find_unevaluated_choice(evaluator, game, &draw_count))
        return;
    if (evaluator->search != nullptr) {
        const struct cached_odds *last = &evaluator->cache[evaluator->cache_count - 1];
        if (last->start_index != game.start || last->draw_count != draw_count) { /* stale search */
            stop_search(evaluator);
            evaluator->cache_count--;
        }
    }
    if (evaluator->search == nullptr) {
        evaluator->cache = alloc_grow(evaluator->cache, &evaluator->cache_capacity,
                                      evaluator->cache_count + 1, sizeof *evaluator->cache);
        evaluator->cache[evaluator->cache_count++] =
            (struct cached_odds){.start_index = game.start, .draw_count = draw_count};
        evaluator->search = odds_search_create(evaluator->state, game.start, draw_count);
    }
    struct odds *odds = &evaluator->cache[evaluator->cache_count - 1].odds;
    *odds = odds_search_step(evaluator->search);
    if (odds->status != ODDS_UNFINISHED)
        stop_search(evaluator);
}

static struct game_evaluation evaluate_by_odds(const struct move_evaluator *evaluator,
                                               struct blackjack_game played_game)
{
    struct game_evaluation evaluation = {.is_known = true};
    double worst_cost = 0;
    for (unsigned draw_count = 0; draw_count <= played_game.choice.draws; draw_count++) {
        const struct odds odds = evaluator_get_odds(evaluator, played_game.start, draw_count);
        if (odds.status != ODDS_KNOWN)
            return (struct game_evaluation){.is_known = false};
        const double best_net = odds_get_move_net(odds, odds.should_hit);
        const double cost =
            best_net - odds_get_move_net(odds, draw_count < played_game.choice.draws);
        if (draw_count == 0)
            evaluation.expected_net = best_net;
        if (cost > worst_cost) {
            worst_cost = cost;
            evaluation.worst_draw_count = draw_count;
        }
        evaluation.cost += cost;
    }
    evaluation.is_costly = worst_cost >= MIN_DISPLAYED_NET;
    return evaluation;
}

struct game_evaluation evaluator_evaluate_game(const struct move_evaluator *evaluator,
                                               struct blackjack_game played_game)
{
    if (!visible_state_shows_all(evaluator->state))
        return evaluate_by_odds(evaluator, played_game);
    const long best_net = solver_get_best_value(&evaluator->solver, played_game.start).net;
    const long cost = best_net - solver_evaluate_game(&evaluator->solver, played_game).net;
    return (struct game_evaluation){.is_known = true,
                                    .expected_net = (double)best_net,
                                    .cost = (double)cost,
                                    .is_costly = cost > 0};
}

bool evaluator_recommends_hit(const struct move_evaluator *evaluator)
{
    const struct blackjack_game game = visible_state_get_current_game(evaluator->state);
    const unsigned draw_count = game.choice.draws;
    if (visible_state_shows_all(evaluator->state))
        return solver_play_game(&evaluator->solver, game.start, draw_count).choice.draws >
               draw_count;
    return evaluator_get_odds(evaluator, game.start, draw_count).should_hit;
}
