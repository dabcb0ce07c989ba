/* The state of a max-index game: its configuration, move history, current array and score. */
#ifndef GAMES_MAXINDEX_ENGINE_GAME_STATE_H
#define GAMES_MAXINDEX_ENGINE_GAME_STATE_H

#include <stddef.h>
#include <stdint.h>

#include "games/maxindex/analysis/partial_order.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/bet_state.h"
#include "games/maxindex/engine/call_trace.h"
#include "games/maxindex/engine/game_config.h"

enum maxindex_outcome {
    OUTCOME_UNDECIDED,
    OUTCOME_WON,
    OUTCOME_LOST,
    OUTCOME_QUIT,
};

struct bet {
    int64_t points;
    size_t index;
    bool is_correct;
    bool was_candidate;  /* the index was not ruled out */
    bool was_certain;    /* no other index was a candidate */
    int32_t found_value; /* if `is_correct` */
    int64_t score_after;
};

struct weighing {
    size_t larger_index; /* in the array at the time of the weighing */
    size_t smaller_index;
    size_t prior_bet_count;
    bool was_known; /* implied by earlier weighings */
};

/* A weighing's values, which stay valid when a removal changes the indices. */
struct weighed_values {
    int32_t larger;
    int32_t smaller;
};

struct maxindex {
    struct maxindex_config config;
    struct bet *bets;
    size_t bet_count;
    size_t bet_capacity;
    struct weighing weighings[MAX_WEIGHINGS];
    struct weighed_values weighed_values[MAX_WEIGHINGS];
    size_t weighing_count;
    size_t first_weighed_index; /* valid while the second index is being requested */
    bool cheated;
    bool has_hint; /* the player was shown the guarantees */

    struct maxindex_array array;
    int64_t score;
    bool ruled_out[ARRAY_MAX_VALUES]; /* guessed incorrectly since the last removal */
    enum maxindex_outcome outcome;

    struct trace trace;     /* the current turn */
    struct trace last_turn; /* the last completed turn */
};

struct maxindex *maxindex_create(const struct maxindex_config *config);
void maxindex_free(struct maxindex *game);

/* Whether the maximum can be at `index`, given only what is visible to the player. */
bool maxindex_is_candidate(const struct maxindex *game, size_t index);

struct bet_state maxindex_get_bet_state(const struct maxindex *game);

/* Whether the house still rearranges the array. It stops once the player has cheated. */
bool maxindex_is_rigged(const struct maxindex *game);

/* Returns the number of bets plus weighings. */
size_t maxindex_count_moves(const struct maxindex *game);
bool maxindex_allows_weighing(const struct maxindex *game);
size_t maxindex_count_remaining_weighings(const struct maxindex *game);
/* Requires maxindex_allows_weighing(). */
struct partial_order maxindex_build_partial_order(const struct maxindex *game);

/* Records that the player has seen the values, which makes the game unranked. */
void maxindex_mark_cheated(struct maxindex *game);

/* Whether the score exceeds both the initial score and `best_score`, which may be nullptr. On a
 * level with stars, it must also earn one. */
bool maxindex_is_new_best(const struct maxindex *game, const int64_t *best_score);

/* Returns the score, capped at TABLE_LIMIT. */
int64_t maxindex_get_max_bet(const struct maxindex *game);

#endif
