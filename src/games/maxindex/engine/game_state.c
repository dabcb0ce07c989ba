#include "games/maxindex/engine/game_state.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/macros.h"

struct maxindex *maxindex_create(const struct maxindex_config *config)
{
    struct maxindex *game = alloc_zeroed(1, sizeof *game);
    game->config = *config;
    game->array = config->array;
    game->score = config->initial_score;
    return game;
}

void maxindex_free(struct maxindex *game)
{
    if (game != nullptr)
        free(game->bets);
    free(game);
}

size_t maxindex_count_moves(const struct maxindex *game)
{
    return game->bet_count + game->weighing_count;
}

bool maxindex_allows_weighing(const struct maxindex *game)
{
    return game->config.weighing_limit > 0;
}

size_t maxindex_count_remaining_weighings(const struct maxindex *game)
{
    return game->config.weighing_limit - game->weighing_count;
}

/* A removed value exceeds all remaining values, so its weighings are skipped. */
struct partial_order maxindex_build_partial_order(const struct maxindex *game)
{
    const struct maxindex_array *array = &game->array;
    struct partial_order order = partial_order_make_empty(array->count);
    for (size_t i = 0; i < array->count; i++) {
        order.present &= ~(array->values[i] == VALUE_REMOVED ? index_set_from_index(i) : 0);
        order.ruled_out |= game->ruled_out[i] ? index_set_from_index(i) : 0;
    }
    for (size_t i = 0; i < game->weighing_count; i++) {
        const size_t larger = array_find(array, game->weighed_values[i].larger);
        if (larger < array->count)
            partial_order_add_relation(&order, larger,
                                       array_find(array, game->weighed_values[i].smaller));
    }
    return order;
}

bool maxindex_is_candidate(const struct maxindex *game, size_t index)
{
    if (maxindex_allows_weighing(game)) {
        const struct partial_order order = maxindex_build_partial_order(game);
        return index_set_contains(partial_order_find_candidates(&order), index);
    }
    return game->array.values[index] != VALUE_REMOVED && !game->ruled_out[index];
}

struct bet_state maxindex_get_bet_state(const struct maxindex *game)
{
    struct bet_state state = {array_count_remaining(&game->array), 0, game->score};
    for (size_t i = 0; i < game->array.count; i++)
        state.candidate_count += maxindex_is_candidate(game, i);
    return state;
}

bool maxindex_is_rigged(const struct maxindex *game)
{
    return game->config.is_rigged && !game->cheated;
}

int64_t maxindex_get_max_bet(const struct maxindex *game)
{
    return MIN(game->score, TABLE_LIMIT);
}

void maxindex_mark_cheated(struct maxindex *game)
{
    game->cheated = true;
}

bool maxindex_is_new_best(const struct maxindex *game, const int64_t *best_score)
{
    const struct maxindex_level *level = maxindex_config_find_level(&game->config);
    if (level != nullptr && game->score < level->star_scores[0])
        return false;
    return game->score > game->config.initial_score &&
           (best_score == nullptr || game->score > *best_score);
}
