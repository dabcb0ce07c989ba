/* A plan: the sequence of games played from one deck. A zero-initialized plan is empty. */
#ifndef GAMES_BLACKJACK_ENGINE_PLAN_H
#define GAMES_BLACKJACK_ENGINE_PLAN_H

#include <stddef.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/solver.h"

struct plan {
    struct blackjack_game *games;
    size_t count;
    size_t capacity;
    struct tally tally;
};

void plan_add(struct plan *plan, struct blackjack_game game);
void plan_truncate(struct plan *plan, size_t count);
void plan_free(struct plan *plan);

/* Returns the position at which the next game starts. */
size_t plan_get_end(const struct plan *plan);

/* Appends the games that `solver` plays from plan_get_end() to the end of the deck. */
void plan_complete(struct plan *plan, const struct solver *solver);

/* Returns the complete plan for `deck` under `policy`. */
struct plan plan_solve(const struct deck *deck, struct policy policy);

/* Returns the tally of the first `count` games. */
struct tally plan_tally_first_games(const struct plan *plan, size_t count);

/* Returns the index of the game that contains `position`, or the last. `plan` must not be empty. */
size_t plan_find_game(const struct plan *plan, size_t position);

#endif
