#include "games/blackjack/engine/plan.h"

#include <stdlib.h>

#include "base/alloc.h"

void plan_add(struct plan *plan, struct blackjack_game game)
{
    plan->games = alloc_grow(plan->games, &plan->capacity, plan->count + 1, sizeof *plan->games);
    plan->games[plan->count++] = game;
    tally_add(&plan->tally, game);
}

void plan_truncate(struct plan *plan, size_t count)
{
    plan->tally = plan_tally_first_games(plan, count);
    plan->count = count;
}

void plan_free(struct plan *plan)
{
    free(plan->games);
    *plan = (struct plan){};
}

size_t plan_get_end(const struct plan *plan)
{
    return plan->count == 0 ? 0 : game_get_end(plan->games[plan->count - 1]);
}

void plan_complete(struct plan *plan, const struct solver *solver)
{
    while (plan_get_end(plan) < solver->deck->count)
        plan_add(plan, solver_play_game(solver, plan_get_end(plan), 0));
}

struct plan plan_solve(const struct deck *deck, struct policy policy)
{
    struct plan plan = {};
    struct solver solver;
    solver_init(&solver, policy);
    solver_load_deck(&solver, deck);
    plan_complete(&plan, &solver);
    solver_free(&solver);
    return plan;
}

struct tally plan_tally_first_games(const struct plan *plan, size_t count)
{
    if (count == plan->count)
        return plan->tally;
    struct tally tally = {};
    for (size_t i = 0; i < count; i++)
        tally_add(&tally, plan->games[i]);
    return tally;
}

size_t plan_find_game(const struct plan *plan, size_t position)
{
    size_t low = 0;
    size_t high = plan->count - 1;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (game_get_end(plan->games[middle]) <= position)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
