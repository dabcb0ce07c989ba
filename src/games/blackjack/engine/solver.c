/*
 * With the deck known, the only choice in a game is the number of draws, which has at most 21
 * values. The solver tries them all, and a strategy is the objective function that ranks them.
 *
 * The contest's objective is the game's result. That is greedy, because the cards that a game uses
 * also determine where the next one starts. Whole-deck adds the best value from that position:
 *
 *     best_values[i] = max over the choices of the game at i of  result + best_values[end]
 *
 * Since end > i, one pass from the back of the deck fills the table.
 */
#include "games/blackjack/engine/solver.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "games/blackjack/engine/round.h"

/* An objective value is primary * PRIMARY_WEIGHT + secondary, where |secondary| < PRIMARY_WEIGHT.
 */
constexpr int PRIMARY_WEIGHT = 1 << 20;

void solver_init(struct solver *solver, struct policy policy)
{
    *solver = (struct solver){.policy = policy};
    rule_tables_init(&solver->tables, policy.rules);
}

void solver_free(struct solver *solver)
{
    free(solver->best_values);
    solver->best_values = nullptr;
    solver->best_value_capacity = 0;
}

/* Returns the objective value of `game` under `strategy`. Higher is better. */
static inline int64_t compute_objective(const struct solver *solver, enum strategy strategy,
                                        struct blackjack_game game)
{
    const int64_t result = (int64_t)game.choice.result * PRIMARY_WEIGHT;
    switch (strategy) {
    case STRATEGY_WHOLE_DECK: {
        const int64_t wins = game.choice.result == RESULT_WIN ? 1 : 0;
        return (game.counted ? result + wins : 0) + solver->best_values[game_get_end(game)];
    }
    case STRATEGY_MOST_DRAWS:
        return result + game.choice.draws;
    case STRATEGY_FEWEST_CARDS:
        return result - (int64_t)choice_count_cards(game.choice);
    case STRATEGY_CONTEST:
    case STRATEGY_COUNT:
        break;
    }
    return result;
}

/* Tries each number of draws from `min_draws` up. Ties go to the fewest draws. */
static inline __attribute__((always_inline)) struct blackjack_game
find_best_game(const struct solver *solver, enum strategy strategy, size_t start, size_t min_draws)
{
    struct blackjack_game best = {};
    int64_t best_objective = INT64_MIN;
    for (struct round round = round_deal_and_hit(&solver->tables, solver->deck, start, min_draws);;
         round_hit(&round)) {
        const struct blackjack_game game =
            game_from_choice(&solver->tables, solver->deck, start, round_stand(&round));
        if (strategy == STRATEGY_CONTEST && game.choice.result == RESULT_WIN)
            return game; /* a win is the maximum objective value */
        const int64_t objective = compute_objective(solver, strategy, game);
        if (objective > best_objective) {
            best = game;
            best_objective = objective;
        }
        if (!round_can_hit(&round))
            return best;
    }
}

void solver_load_deck(struct solver *solver, const struct deck *deck)
{
    solver->deck = deck;
    if (solver->policy.strategy != STRATEGY_WHOLE_DECK)
        return;

    const size_t position_count = deck->count + DECK_PADDING;
    solver->best_values = alloc_grow(solver->best_values, &solver->best_value_capacity,
                                     position_count, sizeof *solver->best_values);
    for (size_t start = deck->count; start < position_count; start++)
        solver->best_values[start] = 0;
    for (size_t start = deck->count; start-- > 0;) {
        const struct blackjack_game best = find_best_game(solver, STRATEGY_WHOLE_DECK, start, 0);
        solver->best_values[start] = compute_objective(solver, STRATEGY_WHOLE_DECK, best);
    }
}

struct blackjack_game solver_play_game(const struct solver *solver, size_t start, size_t min_draws)
{
    return find_best_game(solver, solver->policy.strategy, start, min_draws);
}

void solver_record_game(const struct solver *solver, struct blackjack_game game,
                        struct game_record *record)
{
    game_record_init(record, &solver->tables, solver->deck, game);
    struct decision *decision = &record->decision;
    decision->strategy = solver->policy.strategy;
    decision->count =
        game_list_choices(&solver->tables, solver->deck, game.start, decision->choices);
    decision->optimal = solver_play_game(solver, game.start, 0).choice.draws;
    decision->greedy = find_best_game(solver, STRATEGY_CONTEST, game.start, 0).choice.draws;
    for (size_t i = 0; decision->strategy == STRATEGY_WHOLE_DECK && i < decision->count; i++)
        decision->plan_values[i] = solver_evaluate_game(solver, decision->choices[i]);
}

static inline __attribute__((always_inline)) struct tally
compute_tally(const struct solver *solver, enum strategy strategy, size_t start)
{
    struct tally tally = {};
    while (start < solver->deck->count) {
        const struct blackjack_game game = find_best_game(solver, strategy, start, 0);
        tally_add(&tally, game);
        start = game_get_end(game);
    }
    return tally;
}

struct tally solver_compute_tally(const struct solver *solver, size_t start)
{
    /* This test lets the compiler specialize the loop for the default strategy and rules. */
    if (solver->policy.strategy == STRATEGY_CONTEST && solver->tables.rules == 0)
        return compute_tally(solver, STRATEGY_CONTEST, start);
    return compute_tally(solver, solver->policy.strategy, start);
}

struct tally solver_solve_deck(const struct deck *deck, struct policy policy)
{
    struct solver solver;
    solver_init(&solver, policy);
    solver_load_deck(&solver, deck);
    const struct tally tally = solver_compute_tally(&solver, 0);
    solver_free(&solver);
    return tally;
}

static struct plan_value unpack_objective(int64_t objective)
{
    const int64_t wins = objective & (PRIMARY_WEIGHT - 1);
    return (struct plan_value){.net = (long)((objective - wins) / PRIMARY_WEIGHT),
                               .wins = (long)wins};
}

struct plan_value solver_get_best_value(const struct solver *solver, size_t position)
{
    return unpack_objective(solver->best_values[position]);
}

struct plan_value solver_evaluate_game(const struct solver *solver, struct blackjack_game game)
{
    return unpack_objective(compute_objective(solver, STRATEGY_WHOLE_DECK, game));
}
