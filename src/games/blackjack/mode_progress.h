/* A short description of the player's progress in each blackjack mode, computed from the scores. */
#ifndef GAMES_BLACKJACK_MODE_PROGRESS_H
#define GAMES_BLACKJACK_MODE_PROGRESS_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/score.h"

/* Appends the stars of the puzzle ladder: "★ 21/180". */
void blackjack_append_puzzle_progress(struct buffer *out, const struct score *scores, size_t count);
/* Appends the best ranked survival score, if there is one: "best 41". */
void blackjack_append_survival_progress(struct buffer *out, const struct score *scores,
                                        size_t count);
/* Appends the status of today's puzzle, and the streak. */
void blackjack_append_daily_progress(struct buffer *out, const struct score *scores, size_t count);

#endif
