/*
 * The guarantee is found through its inverse: the least score that guarantees a target. Let A be
 * that score after a correct guess, and B after a wrong one. A bet b from a score s needs
 * s + b >= A and s - b >= B, with b from 1 to TABLE_LIMIT, so
 *
 *     s = max(B + 1, (A + B) / 2 rounded up, A - TABLE_LIMIT)
 *
 * A binary search then finds the largest target that the player's score reaches.
 */
#include "games/maxindex/analysis/guarantee.h"

#include "base/macros.h"

/* `cleared_score` is the score that is required once the current maximum has been found. */
static int64_t compute_round_requirement(int64_t cleared_score, size_t candidate_count)
{
    int64_t score = MAX((cleared_score + 1) / 2, cleared_score - TABLE_LIMIT);
    /* Each further candidate halves the gap, until a bet of 1 covers it. */
    for (; candidate_count > 1 && score + 2 < cleared_score; candidate_count--)
        score = (cleared_score + score + 1) / 2;
    return score + (int64_t)candidate_count - 1;
}

/* The least score that guarantees `target`, with `value_count` values that are all candidates. */
static int64_t compute_requirement(size_t value_count, int64_t target)
{
    for (size_t count = 1; count <= value_count; count++)
        target = compute_round_requirement(target, count);
    return target;
}

int64_t guarantee_compute(struct bet_state state)
{
    if (state.value_count == 0)
        return state.score;
    int64_t low = 0;
    int64_t high = state.score + (int64_t)state.value_count * TABLE_LIMIT;
    while (low < high) {
        const int64_t target = high - (high - low) / 2;
        if (compute_round_requirement(compute_requirement(state.value_count - 1, target),
                                      state.candidate_count) <= state.score)
            low = target;
        else
            high = target - 1;
    }
    return low;
}

struct bet_state guarantee_apply_bet(struct bet_state state, int64_t points, bool is_correct)
{
    if (is_correct || state.candidate_count == 1)
        return (struct bet_state){state.value_count - 1, state.value_count - 1,
                                  state.score + points};
    return (struct bet_state){state.value_count, state.candidate_count - 1, state.score - points};
}

struct guarantee_advice guarantee_compute_advice(struct bet_state state)
{
    const int64_t guarantee = guarantee_compute(state);
    if (state.candidate_count == 1)
        return (struct guarantee_advice){guarantee, MIN(state.score, TABLE_LIMIT)};
    if (guarantee == 0)
        return (struct guarantee_advice){0, 1};
    return (struct guarantee_advice){
        guarantee, MAX(compute_requirement(state.value_count - 1, guarantee) - state.score, 1)};
}

struct bet_outcomes guarantee_compute_outcomes(struct bet_state state, int64_t points)
{
    return (struct bet_outcomes){guarantee_compute(guarantee_apply_bet(state, points, true)),
                                 guarantee_compute(guarantee_apply_bet(state, points, false))};
}
