#include "games/maxindex/engine/rigged_house.h"

#include "games/maxindex/analysis/guarantee.h"

static void swap_values(struct maxindex_array *array, int32_t first, int32_t second)
{
    const size_t first_index = array_find(array, first);
    array->values[array_find(array, second)] = first;
    array->values[first_index] = second;
}

/* The candidate with the largest value, apart from `excluded_index`. There must be one. */
static size_t find_other_candidate(const struct maxindex *game, size_t excluded_index)
{
    size_t best_index = excluded_index;
    for (size_t i = 0; i < game->array.count; i++) {
        if (i != excluded_index && maxindex_is_candidate(game, i) &&
            (best_index == excluded_index ||
             game->array.values[i] > game->array.values[best_index]))
            best_index = i;
    }
    return best_index;
}

void rigged_house_arrange(struct maxindex *game, int64_t points, size_t index)
{
    const struct bet_state state = maxindex_get_bet_state(game);
    if (state.candidate_count == 1 || !maxindex_is_candidate(game, index))
        return;
    const struct bet_outcomes outcomes = guarantee_compute_outcomes(state, points);
    const size_t new_index =
        outcomes.if_correct < outcomes.if_wrong ? index : find_other_candidate(game, index);
    const int32_t maximum =
        game->array.values[array_find_max_index(&game->array, game->array.count)];
    const int32_t displaced = game->array.values[new_index];
    swap_values(&game->array, maximum, displaced);
    swap_values(&game->config.array, maximum, displaced);
}
