/* The guarantee of a position: the largest final score that a player can be sure of, whatever the
 * array. Par is the guarantee at the start. A game that can be lost guarantees 0. */
#ifndef GAMES_MAXINDEX_ANALYSIS_GUARANTEE_H
#define GAMES_MAXINDEX_ANALYSIS_GUARANTEE_H

#include <stdint.h>

#include "games/maxindex/engine/bet_state.h"

/* These accept any value count up to ARRAY_MAX_VALUES, and a score or a value count of 0. */

int64_t guarantee_compute(struct bet_state state);

/* The position after betting `points` on a candidate. If it is the only one, the bet is correct. */
struct bet_state guarantee_apply_bet(struct bet_state state, int64_t points, bool is_correct);

struct guarantee_advice {
    int64_t guarantee;
    int64_t bet; /* the smallest that keeps it or, if the guess is certain, the largest allowed */
};

/* The game must not be over. */
struct guarantee_advice guarantee_compute_advice(struct bet_state state);

/* The guarantees after a bet on a candidate. They are equal if the guess is certain. */
struct bet_outcomes {
    int64_t if_correct;
    int64_t if_wrong;
};

struct bet_outcomes guarantee_compute_outcomes(struct bet_state state, int64_t points);

#endif
