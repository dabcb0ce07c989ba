/*
 * Computes the optimal bet and the probability of clearing the array, for the coach. With n values
 * remaining, m candidate indices and s points, that probability is
 *
 *     V(n, m, s) = max over bets b of  V(n-1, n-1, s+b) / m  +  V(n, m-1, s-b) (m-1) / m
 */
#ifndef GAMES_MAXINDEX_ANALYSIS_BET_SOLVER_H
#define GAMES_MAXINDEX_ANALYSIS_BET_SOLVER_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "games/maxindex/engine/bet_state.h"

constexpr int BET_SOLVER_MAX_VALUES = 65;

/* A state needs 1 <= candidate_count <= value_count <= BET_SOLVER_MAX_VALUES, and score >= 1. */

struct bet_solution {
    double win_probability;
    bool is_certain; /* exact, whereas `win_probability` may round to 1 */
    int64_t bet;
};

struct bet_solver;

struct bet_solver *bet_solver_create(void);
void bet_solver_free(struct bet_solver *solver);

/* A screen computes one row at a time between key presses, until the solver is ready for `state`.
 */
bool bet_solver_is_ready(const struct bet_solver *solver, struct bet_state state);
void bet_solver_compute_next_row(struct bet_solver *solver, struct bet_state state);

/* Requires bet_solver_is_ready(). */
struct bet_solution bet_solver_get_solution(const struct bet_solver *solver,
                                            struct bet_state state);

/* Computes all missing rows, then returns the solution. */
struct bet_solution bet_solver_solve(struct bet_solver *solver, struct bet_state state);

/* Appends a percentage with `digits` significant digits, never rounded to 0% or 100%. */
void bet_solver_format_probability(struct buffer *out, struct bet_solution solution, int digits);

#endif
