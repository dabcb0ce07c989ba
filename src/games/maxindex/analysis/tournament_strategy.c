#include "games/maxindex/analysis/tournament_strategy.h"

#include <stddef.h>

#include "games/maxindex/analysis/partial_order.h"
#include "games/maxindex/engine/game_loop.h"

/* Removes and returns the index in `*candidates` that has the fewest known smaller values. */
static size_t pop_lowest_rank_candidate(index_set *candidates, const struct partial_order *order)
{
    size_t lowest_index = (size_t)__builtin_ctz(*candidates);
    for (size_t i = lowest_index; i < order->count; i++) {
        if (index_set_contains(*candidates, i) &&
            index_set_get_size(order->smaller[i]) <
                index_set_get_size(order->smaller[lowest_index]))
            lowest_index = i;
    }
    *candidates &= ~index_set_from_index(lowest_index);
    return lowest_index;
}

bool tournament_try_bet(struct maxindex *game)
{
    const struct partial_order order = maxindex_build_partial_order(game);
    const bool is_certain = index_set_get_size(partial_order_find_candidates(&order)) == 1;
    if (!is_certain && maxindex_count_remaining_weighings(game) > 0)
        return false;
    maxindex_replay_bet(game, is_certain ? maxindex_get_max_bet(game) : 1,
                        partial_order_count_orders(&order).likeliest_index);
    return true;
}

struct maxindex *tournament_play_game(const struct maxindex_config *config)
{
    struct maxindex *game = maxindex_create(config);
    while (game->outcome == OUTCOME_UNDECIDED) {
        if (tournament_try_bet(game))
            continue;
        const struct partial_order order = maxindex_build_partial_order(game);
        index_set candidates = partial_order_find_candidates(&order);
        const size_t first = pop_lowest_rank_candidate(&candidates, &order);
        maxindex_replay_weighing(game, first, pop_lowest_rank_candidate(&candidates, &order));
    }
    return game;
}
