/* Compares the bet solver with simulation and with integer arithmetic. */
#include <stddef.h>
#include <stdint.h>

#include "base/macros.h"
#include "games/maxindex/analysis/bet_solver.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/game_config.h"
#include "games/maxindex/engine/game_loop.h"
#include "games/maxindex/engine/game_state.h"
#include "games/maxindex/engine/visible_state.h"
#include "support/runner.h"

static struct bet_solver *coach;

/* Plays the solver's bet on the first candidate index, without cheating. */
static bool coached_player_wins(const struct maxindex_config *setup)
{
    struct maxindex *game = maxindex_create(setup);
    while (game->outcome == OUTCOME_UNDECIDED) {
        const struct bet_state situation = maxindex_get_visible_state(game).bet_state;
        size_t index = 0;
        while (!maxindex_is_candidate(game, index))
            index++;
        maxindex_replay_bet(game, bet_solver_solve(coach, situation).bet, index);
    }
    const bool won = game->outcome == OUTCOME_WON;
    maxindex_free(game);
    return won;
}

/* Permutation `number` of 1..size, by the factorial number system. */
static void build_permutation(struct maxindex_array *array, size_t size, size_t number)
{
    for (array->count = 0; array->count < size; array->count++) {
        const size_t index = number % (array->count + 1);
        number /= array->count + 1;
        array->values[array->count] = array->values[index];
        array->values[index] = (int32_t)array->count + 1;
    }
}

START_TEST(bet_solver_matches_simulation_of_every_permutation)
{
    coach = bet_solver_create();
    size_t permutations = 1;
    for (size_t size = 1; size <= 6; size++) {
        permutations *= size;
        for (int64_t score = 1; score <= 16; score++) {
            struct maxindex_config setup = {.initial_score = score,
                                            .removal = (enum removal)(score % REMOVAL_COUNT)};
            size_t wins = 0;
            for (size_t number = 0; number < permutations; number++) {
                build_permutation(&setup.array, size, number);
                wins += coached_player_wins(&setup);
            }
            const struct bet_solution advice =
                bet_solver_solve(coach, (struct bet_state){size, size, score});
            ck_assert_double_eq_tol(advice.win_probability, (double)wins / (double)permutations,
                                    1e-12);
            ck_assert(advice.is_certain == (wins == permutations));
        }
    }
}

constexpr int MAX_VALUE_COUNT = 19;
constexpr int SCORE_COUNT = MAX_VALUE_COUNT * (MAX_VALUE_COUNT - 1) / 2 + 2;

/* The recurrence in integers: the number of winning orders, out of m (n-1)!. */
static uint64_t orders_won[MAX_VALUE_COUNT + 1][MAX_VALUE_COUNT + 1][SCORE_COUNT];

static uint64_t count_wins_after_bet(size_t n, size_t m, size_t score, size_t bet)
{
    const uint64_t wins_if_correct =
        n == 1 ? 1 : orders_won[n - 1][n - 1][MIN(score + bet, SCORE_COUNT - 1)];
    return wins_if_correct + orders_won[n][m - 1][score - bet];
}

static void check_row_exactly(size_t n, size_t m, uint64_t orders)
{
    for (size_t score = 1; score < SCORE_COUNT; score++) {
        size_t best = m == 1 ? score : 1;
        for (size_t bet = 1; bet <= score; bet++) {
            if (count_wins_after_bet(n, m, score, bet) > count_wins_after_bet(n, m, score, best))
                best = bet;
        }
        const uint64_t won = orders_won[n][m][score] = count_wins_after_bet(n, m, score, best);
        const struct bet_solution advice =
            bet_solver_solve(coach, (struct bet_state){n, m, (int64_t)score});
        const double ratio = advice.win_probability * (double)orders / (double)won;
        if (advice.bet != (int64_t)best || advice.is_certain != (won == orders) ||
            ratio < 1 - 1e-12 || ratio > 1 + 1e-12)
            ck_abort_msg("V(%zu, %zu, %zu): bet %d for %zu, ratio %g", n, m, score, (int)advice.bet,
                         best, ratio);
    }
}

START_TEST(bet_solver_matches_integer_recurrence)
{
    coach = bet_solver_create();
    uint64_t factorial = 1;
    for (size_t n = 1; n <= MAX_VALUE_COUNT; factorial *= n++) {
        for (size_t m = 1; m <= n; m++)
            check_row_exactly(n, m, m * factorial);
    }
}

void add_tests(void)
{
    ADD_TEST(bet_solver_matches_simulation_of_every_permutation);
    ADD_TEST(bet_solver_matches_integer_recurrence);
}
