/* The analysis of a game without weighings: what each bet did to the guarantee. */
#ifndef GAMES_MAXINDEX_ANALYSIS_BET_REVIEW_H
#define GAMES_MAXINDEX_ANALYSIS_BET_REVIEW_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "games/maxindex/analysis/guarantee.h"
#include "games/maxindex/engine/visible_state.h"

struct reviewed_bet {
    struct bet bet;
    struct bet_state state;         /* before the bet */
    struct guarantee_advice advice; /* in that state */
    int64_t worst_guarantee;        /* of the bet's two outcomes */
    int64_t guarantee_after;
};

struct bet_review {
    struct reviewed_bet *bets;
    size_t count;
    size_t costly_count;
};

struct bet_review bet_review_compute(const struct maxindex_visible_state *visible);
void bet_review_free(struct bet_review *review);

/* Whether the bet could lower the guarantee, whichever outcome occurred. */
bool bet_review_is_costly(const struct reviewed_bet *reviewed);

/* Appends what the bet did to the guarantee, and why. */
void bet_review_append_explanation(struct buffer *out, const struct reviewed_bet *reviewed);

#endif
