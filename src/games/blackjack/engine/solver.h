/* Finds the best way to play each game of a known deck under a policy. */
#ifndef GAMES_BLACKJACK_ENGINE_SOLVER_H
#define GAMES_BLACKJACK_ENGINE_SOLVER_H

#include <stddef.h>
#include <stdint.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/rule_tables.h"

struct solver {
    struct policy policy;
    struct rule_tables tables;
    const struct deck *deck;
    int64_t *best_values; /* whole-deck: the best plan's objective value, by start position */
    size_t best_value_capacity;
};

void solver_init(struct solver *solver, struct policy policy);
void solver_free(struct solver *solver);

/* Sets the deck to solve, which `solver` borrows. Time and memory are O(deck->count). */
void solver_load_deck(struct solver *solver, const struct deck *deck);

/* Returns the strategy's best game at `start` with at least `min_draws` draws. */
struct blackjack_game solver_play_game(const struct solver *solver, size_t start, size_t min_draws);

/* Fills in `record` for `game`, which need not be optimal, with all its alternative choices. */
void solver_record_game(const struct solver *solver, struct blackjack_game game,
                        struct game_record *record);

/* Returns the tally from `start` to the end of the deck. */
struct tally solver_compute_tally(const struct solver *solver, size_t start);

/* Returns the tally of all of `deck`, using a temporary solver. */
struct tally solver_solve_deck(const struct deck *deck, struct policy policy);

/* Whole-deck only: returns the best plan's value from `position`, or 0 past the end of the deck. */
struct plan_value solver_get_best_value(const struct solver *solver, size_t position);

/* Whole-deck only: returns the value of `game` plus that of the best plan after it. */
struct plan_value solver_evaluate_game(const struct solver *solver, struct blackjack_game game);

#endif
