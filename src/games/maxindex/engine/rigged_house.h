/* The rigged house, which rearranges the remaining values before a guess is judged. */
#ifndef GAMES_MAXINDEX_ENGINE_RIGGED_HOUSE_H
#define GAMES_MAXINDEX_ENGINE_RIGGED_HOUSE_H

#include <stddef.h>
#include <stdint.h>

#include "games/maxindex/engine/game_state.h"

/*
 * Gives a bet of `points` on `index` the outcome that leaves the lower guarantee, or a wrong guess
 * on a tie. Also rearranges `game->config.array`, so that it is consistent with every outcome.
 */
void rigged_house_arrange(struct maxindex *game, int64_t points, size_t index);

#endif
