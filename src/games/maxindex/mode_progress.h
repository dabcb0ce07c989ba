/* A short description of the player's progress in each max-index mode, computed from the scores. */
#ifndef GAMES_MAXINDEX_MODE_PROGRESS_H
#define GAMES_MAXINDEX_MODE_PROGRESS_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/maxindex/engine/game_config.h"
#include "games/score.h"

enum star_rating maxindex_find_best_stars(const struct maxindex_level *level,
                                          const struct score *scores, size_t count);

/* Appends the best ranked score of the default level, if it is positive: "best 412". */
void maxindex_append_betting_progress(struct buffer *out, const struct score *scores, size_t count);
/* Each appends the stars of the levels of that kind: "★ 9/15". */
void maxindex_append_rigged_progress(struct buffer *out, const struct score *scores, size_t count);
void maxindex_append_weighing_progress(struct buffer *out, const struct score *scores,
                                       size_t count);

#endif
