/* The initial configuration of a max-index game, and the table of named levels. */
#ifndef GAMES_MAXINDEX_ENGINE_GAME_CONFIG_H
#define GAMES_MAXINDEX_ENGINE_GAME_CONFIG_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/bet_state.h"
#include "games/star_rating.h"

/* MAX_INITIAL_SCORE plus ARRAY_MAX_VALUES winning bets of TABLE_LIMIT fits in int64_t. */
constexpr int64_t MAX_INITIAL_SCORE = 1000 * TABLE_LIMIT;

constexpr int MAX_WEIGHINGS = 120; /* every pair of 16 values */

enum level_kind {
    LEVEL_KIND_LAB,
    LEVEL_KIND_RIGGED,
    LEVEL_KIND_WEIGHINGS,
    LEVEL_KIND_COUNT,
};

/* Tests verify the scores and the percentage by simulation. */
struct maxindex_level {
    const char *name;
    size_t size;
    int64_t initial_score;

    /* The least final score for each number of stars, from one. The lab's levels have no stars. */
    int64_t star_scores[STARS_THREE];

    /* Only for levels with weighings. */
    size_t weighing_limit;
    const char *lesson;
    int random_win_percent; /* win rate when weighing random pairs */

    enum level_kind kind;
};

constexpr int LEVEL_COUNT = 13;
constexpr int LEVEL_DEFAULT = 0;

/* The levels of one kind are adjacent, from the easiest. */
extern const struct maxindex_level levels[LEVEL_COUNT];

/* Rates a won game. With a hint, it earns at most two stars. */
enum star_rating level_compute_stars(const struct maxindex_level *level, int64_t score,
                                     bool has_hint);

struct maxindex_config {
    struct maxindex_array array;
    int64_t initial_score;
    size_t weighing_limit;
    enum removal removal;
    bool is_rigged;
    bool is_custom_array; /* entered or loaded by the player, who may know the values */
    bool is_fresh;        /* generated from a seed that the player has not seen */
};

[[nodiscard]] bool level_find(const char *name, const struct maxindex_level **level,
                              struct error *error);
[[nodiscard]] bool removal_find(const char *name, enum removal *removal, struct error *error);

/* Prepares another game at the same level. An array that the player entered is kept. */
void maxindex_config_redeal(struct maxindex_config *config);
/* Generates an array for `level`, and copies the level's other settings. */
void maxindex_config_deal_level(struct maxindex_config *config, const struct maxindex_level *level);

/* Returns 0 for a game with weighings. */
int64_t maxindex_config_compute_par(const struct maxindex_config *config);

/* Returns the named level that matches `config`, or nullptr. */
const struct maxindex_level *maxindex_config_find_level(const struct maxindex_config *config);

#endif
