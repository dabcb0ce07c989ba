/*
 * Evaluates the recurrence in bet_solver.h bottom-up, one row at a time. A row holds V(n, m, s) for
 * every score s, with n and m fixed. A correct guess leads to row (n-1, n-1) and an incorrect guess
 * to row (n, m-1), both already computed. A row ends at the lowest score that is certain to win.
 */
#include "games/maxindex/analysis/bet_solver.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "base/percent.h"
#include "games/maxindex/engine/game_config.h"

/*
 * A double has too little precision near 1 to distinguish the best bet. Each probability is
 * therefore stored both as V and as V - 1, and the form nearer 0 is used. The recurrence holds for
 * both.
 */
enum scale {
    SCALE_FROM_ZERO,
    SCALE_FROM_ONE,
    SCALE_COUNT,
};

constexpr int MIN_RANGE_WIDTH = 4; /* a range of this many bets is searched linearly */

/* V(n, m, s) for every score s up to `certain_score`, the lowest at which V is 1. */
struct row {
    size_t certain_score;
    double *probabilities[SCALE_COUNT];
};

/* Stores only the rows that are needed again; all rows would take tens of megabytes. */
struct bet_solver {
    struct row base_rows[BET_SOLVER_MAX_VALUES + 1]; /* V(n, n, s), by n */
    size_t base_row_count;
    struct row layer[BET_SOLVER_MAX_VALUES + 1]; /* V(layer_value_count, m, s), by m */
    size_t layer_value_count;
    size_t layer_row_count;
};

static struct row row_create(size_t certain_score)
{
    struct row row = {.certain_score = certain_score};
    for (enum scale scale = 0; scale < SCALE_COUNT; scale++)
        row.probabilities[scale] = alloc_zeroed(certain_score + 1, sizeof(double));
    row.probabilities[SCALE_FROM_ONE][0] = -1;
    row.probabilities[SCALE_FROM_ZERO][certain_score] = 1;
    return row;
}

static struct row row_copy(const struct row *row)
{
    const struct row copy = row_create(row->certain_score);
    for (enum scale scale = 0; scale < SCALE_COUNT; scale++)
        memcpy(copy.probabilities[scale], row->probabilities[scale],
               (row->certain_score + 1) * sizeof(double));
    return copy;
}

static void row_free(struct row *row)
{
    for (enum scale scale = 0; scale < SCALE_COUNT; scale++)
        free(row->probabilities[scale]);
    *row = (struct row){};
}

static double row_get_probability(const struct row *row, enum scale scale, size_t score)
{
    return row->probabilities[scale][MIN(score, row->certain_score)];
}

struct bet_solver *bet_solver_create(void)
{
    struct bet_solver *solver = alloc_zeroed(1, sizeof *solver);
    solver->base_rows[0] = row_create(1); /* base case: no values remain */
    solver->base_row_count = 1;
    return solver;
}

void bet_solver_free(struct bet_solver *solver)
{
    for (size_t i = 0; i <= BET_SOLVER_MAX_VALUES; i++) {
        row_free(&solver->base_rows[i]);
        row_free(&solver->layer[i]);
    }
    free(solver);
}

/* One guess among `candidate_count` indices, and the row for each outcome. */
struct guess {
    const struct row *correct_row;
    const struct row *incorrect_row; /* not used if there is one candidate */
    size_t candidate_count;
};

/* Returns V * `candidate_count` for one `bet`. */
static inline double evaluate_bet(const struct guess *guess, enum scale scale, size_t score,
                                  size_t bet)
{
    const double if_correct = row_get_probability(guess->correct_row, scale, score + bet);
    if (guess->candidate_count == 1)
        return if_correct;
    return if_correct + (double)(guess->candidate_count - 1) *
                            row_get_probability(guess->incorrect_row, scale, score - bet);
}

/*
 * Returns the maximum of evaluate_bet(). `*bet` is an initial estimate, and receives the best bet.
 *
 * V is non-decreasing in the score, so winning a range's largest bet while losing only its smallest
 * gives an upper bound for the range. A range whose bound does not exceed `best` is pruned.
 */
static double evaluate_best_bet(const struct guess *guess, enum scale scale, size_t score,
                                size_t *bet)
{
    if (guess->candidate_count == 1)
        return evaluate_bet(guess, scale, score, score);

    const size_t certain_if_correct = guess->correct_row->certain_score;
    const size_t certain_if_incorrect = guess->incorrect_row->certain_score;
    /* Outside [low, high], one outcome already reaches its certain score, so no bet is better. */
    const size_t high = MIN(score, certain_if_correct > score ? certain_if_correct - score : 1);
    const size_t low = MIN(high, score > certain_if_incorrect ? score - certain_if_incorrect : 1);
    size_t best_bet = MIN(MAX(*bet, low), high);
    double best = evaluate_bet(guess, scale, score, best_bet);
    if (low == high)
        return best;

    const double *if_correct = guess->correct_row->probabilities[scale];
    const double *if_incorrect = guess->incorrect_row->probabilities[scale];
    const double incorrect_count = (double)(guess->candidate_count - 1);
    /* `width` doubles after a range is pruned, and halves when it cannot be. */
    for (size_t first = low, width = MIN_RANGE_WIDTH; first <= high;) {
        const size_t last = MIN(first + width - 1, high);
        if (if_correct[score + last] + incorrect_count * if_incorrect[score - first] <= best) {
            first = last + 1;
            width *= 2;
        } else if (width > MIN_RANGE_WIDTH) {
            width /= 2;
        } else {
            for (; first <= last; first++) {
                const double value =
                    if_correct[score + first] + incorrect_count * if_incorrect[score - first];
                if (value > best) {
                    best = value;
                    best_bet = first;
                }
            }
        }
    }
    *bet = best_bet;
    return best;
}

/* Returns the lowest score from which some bet reaches a certain score for both outcomes. */
static size_t compute_certain_score(const struct guess *guess)
{
    if (guess->candidate_count == 1)
        return (guess->correct_row->certain_score + 1) / 2;
    return MAX(guess->incorrect_row->certain_score + 1,
               (guess->correct_row->certain_score + guess->incorrect_row->certain_score + 1) / 2);
}

static struct row solve_row(const struct guess *guess)
{
    const struct row row = row_create(compute_certain_score(guess));
    double *from_zero = row.probabilities[SCALE_FROM_ZERO];
    double *from_one = row.probabilities[SCALE_FROM_ONE];
    size_t bet = 1; /* consecutive scores have similar best bets */
    for (size_t score = 1; score < row.certain_score; score++) {
        const enum scale scale = from_zero[score - 1] < 0.5 ? SCALE_FROM_ZERO : SCALE_FROM_ONE;
        const double best =
            evaluate_best_bet(guess, scale, score, &bet) / (double)guess->candidate_count;
        from_zero[score] = scale == SCALE_FROM_ZERO ? best : best + 1;
        from_one[score] = scale == SCALE_FROM_ONE ? best : best - 1;
    }
    return row;
}

static struct guess make_guess(const struct bet_solver *solver, size_t value_count,
                               size_t candidate_count)
{
    return (struct guess){&solver->base_rows[value_count - 1], &solver->layer[candidate_count - 1],
                          candidate_count};
}

/* Whether the score covers a bet of 1 on every incorrect guess in the worst case. */
static bool is_trivially_certain(struct bet_state state)
{
    return (uint64_t)state.score > state.value_count * (state.value_count - 1) / 2;
}

bool bet_solver_is_ready(const struct bet_solver *solver, struct bet_state state)
{
    return is_trivially_certain(state) || (solver->layer_value_count == state.value_count &&
                                           solver->layer_row_count >= state.candidate_count);
}

void bet_solver_compute_next_row(struct bet_solver *solver, struct bet_state state)
{
    if (bet_solver_is_ready(solver, state))
        return;
    const size_t value_count = MIN(state.value_count, solver->base_row_count);
    if (solver->layer_value_count != value_count) {
        solver->layer_value_count = value_count;
        solver->layer_row_count = 0;
    }
    const size_t candidate_count = ++solver->layer_row_count;
    const struct guess guess = make_guess(solver, value_count, candidate_count);
    row_free(&solver->layer[candidate_count]);
    solver->layer[candidate_count] = solve_row(&guess);
    if (candidate_count == value_count && value_count == solver->base_row_count)
        solver->base_rows[solver->base_row_count++] = row_copy(&solver->layer[candidate_count]);
}

static size_t find_smallest_best_bet(const struct guess *guess, enum scale scale, size_t score)
{
    /* Allows for the rounding error between equal probabilities summed in different orders. */
    const double tolerance = scale == SCALE_FROM_ZERO ? 1 - 1e-13 : 1 + 1e-13;
    const double threshold = evaluate_best_bet(guess, scale, score, &(size_t){1}) * tolerance;
    size_t bet = 1;
    while (bet < score && evaluate_bet(guess, scale, score, bet) < threshold)
        bet++;
    return bet;
}

struct bet_solution bet_solver_get_solution(const struct bet_solver *solver, struct bet_state state)
{
    struct bet_solution solution = {.win_probability = 1, .is_certain = true, .bet = 1};
    if (!is_trivially_certain(state)) {
        const size_t score = (size_t)state.score;
        const struct row *row = &solver->layer[state.candidate_count];
        solution.win_probability = row_get_probability(row, SCALE_FROM_ZERO, score);
        solution.is_certain = score >= row->certain_score;
        const struct guess guess = make_guess(solver, state.value_count, state.candidate_count);
        solution.bet = (int64_t)find_smallest_best_bet(
            &guess, solution.win_probability < 0.5 ? SCALE_FROM_ZERO : SCALE_FROM_ONE, score);
    }
    if (state.candidate_count == 1)
        solution.bet = MIN(state.score, TABLE_LIMIT);
    return solution;
}

struct bet_solution bet_solver_solve(struct bet_solver *solver, struct bet_state state)
{
    while (!bet_solver_is_ready(solver, state))
        bet_solver_compute_next_row(solver, state);
    return bet_solver_get_solution(solver, state);
}

void bet_solver_format_probability(struct buffer *out, struct bet_solution solution, int digits)
{
    percent_format(out, solution.win_probability, solution.is_certain, digits);
}
