/* The part of a max-index game that is visible to the player. Its only values are those that were
 * found, so the board, which is drawn only from this state, cannot reveal another. */
#ifndef GAMES_MAXINDEX_ENGINE_VISIBLE_STATE_H
#define GAMES_MAXINDEX_ENGINE_VISIBLE_STATE_H

#include <stddef.h>
#include <stdint.h>

#include "games/maxindex/analysis/bet_solver.h"
#include "games/maxindex/analysis/partial_order.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/game_config.h"
#include "games/maxindex/engine/game_state.h"

enum index_state {
    INDEX_CANDIDATE, /* may hold the maximum */
    INDEX_RULED_OUT,
    INDEX_REMOVED,
};

struct maxindex_visible_state {
    const struct maxindex_level *level; /* may be nullptr */
    size_t initial_count;
    int64_t initial_score;
    int64_t par; /* 0 if nothing can be guaranteed, or the game has weighings */
    bool is_rigged;
    bool cheated;
    bool has_hint;

    enum index_state indices[ARRAY_MAX_VALUES];
    struct maxindex_array found; /* the value of each removed index, and 0 for the others */
    size_t count;
    struct bet_state bet_state;

    /* Borrowed from the game; valid until its next move. */
    const struct bet *bets;
    size_t bet_count;
    const struct weighing *weighings;
    size_t weighing_count;

    bool allows_weighing;
    size_t remaining_weighings;
    struct partial_order order; /* valid only if `allows_weighing` */
};

struct maxindex_visible_state maxindex_get_visible_state(const struct maxindex *game);

#endif
