/* The text summary of a finished game with weighings. */
#ifndef GAMES_MAXINDEX_ANALYSIS_GAME_SUMMARY_H
#define GAMES_MAXINDEX_ANALYSIS_GAME_SUMMARY_H

#include "base/buffer.h"
#include "games/maxindex/engine/game_state.h"

/* Appends the redundant weighings, and the result of the tournament strategy on the same array. */
void game_summary_append(struct buffer *out, const struct maxindex *game);

#endif
