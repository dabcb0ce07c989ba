/* The save and score formats of max-index. docs/formats.md describes the files. */
#ifndef GAMES_MAXINDEX_ENGINE_SERIALIZATION_H
#define GAMES_MAXINDEX_ENGINE_SERIALIZATION_H

#include "games/maxindex/engine/game_state.h"
#include "games/saved_game.h"
#include "games/score.h"

extern const struct save_kind maxindex_save_kind;
extern const struct score_kind maxindex_score_kind;

struct score maxindex_build_score(const struct maxindex *game);

/* The stars that `score` earned, if it is for `level`. */
enum star_rating maxindex_score_get_stars(const struct score *score,
                                          const struct maxindex_level *level);

#endif
