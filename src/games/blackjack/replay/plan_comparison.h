/* Compares the contest (greedy) plan with the whole-deck plan for the same deck and rules. */
#ifndef GAMES_BLACKJACK_REPLAY_PLAN_COMPARISON_H
#define GAMES_BLACKJACK_REPLAY_PLAN_COMPARISON_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/plan.h"

struct plan_comparison {
    struct plan contest;
    struct plan whole_deck;
    size_t divergence_index; /* first game that differs; contest.count if none */
};

struct plan_comparison plan_comparison_create(const struct deck *deck, unsigned rules);
void plan_comparison_free(struct plan_comparison *comparison);
bool plan_comparison_has_divergence(const struct plan_comparison *comparison);

/* Appends to `out` where the plans diverge and what the whole-deck plan gains. */
void plan_comparison_append_explanation(struct buffer *out,
                                        const struct plan_comparison *comparison);

#endif
