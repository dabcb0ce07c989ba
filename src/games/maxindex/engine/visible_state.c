#include "games/maxindex/engine/visible_state.h"

static enum index_state get_index_state(const struct maxindex *game, size_t index)
{
    if (game->array.values[index] == VALUE_REMOVED)
        return INDEX_REMOVED;
    return maxindex_is_candidate(game, index) ? INDEX_CANDIDATE : INDEX_RULED_OUT;
}

struct maxindex_visible_state maxindex_get_visible_state(const struct maxindex *game)
{
    struct maxindex_visible_state visible = {
        .level = maxindex_config_find_level(&game->config),
        .initial_count = game->config.array.count,
        .initial_score = game->config.initial_score,
        .par = maxindex_config_compute_par(&game->config),
        .is_rigged = maxindex_is_rigged(game),
        .cheated = game->cheated,
        .has_hint = game->has_hint,
        .found.count = game->array.count,
        .count = game->array.count,
        .bet_state = maxindex_get_bet_state(game),
        .bets = game->bets,
        .bet_count = game->bet_count,
        .weighings = game->weighings,
        .weighing_count = game->weighing_count,
        .allows_weighing = maxindex_allows_weighing(game),
        .remaining_weighings = maxindex_count_remaining_weighings(game),
    };
    for (size_t i = 0; i < visible.count; i++) {
        visible.indices[i] = get_index_state(game, i);
        if (visible.indices[i] == INDEX_REMOVED)
            visible.found.values[i] = game->config.array.values[i];
    }
    if (visible.allows_weighing)
        visible.order = maxindex_build_partial_order(game);
    return visible;
}
