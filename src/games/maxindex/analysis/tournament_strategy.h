/* The knockout tournament strategy for a max-index game with weighings. */
#ifndef GAMES_MAXINDEX_ANALYSIS_TOURNAMENT_STRATEGY_H
#define GAMES_MAXINDEX_ANALYSIS_TOURNAMENT_STRATEGY_H

#include "games/maxindex/engine/game_config.h"
#include "games/maxindex/engine/game_state.h"

/* Bets the maximum if only one candidate remains, or 1 on the likeliest index if no weighings
 * remain. Otherwise returns false without betting. */
bool tournament_try_bet(struct maxindex *game);

/* Always weighs the two candidates with the fewest smaller values. Returns the finished game, which
 * the caller frees. */
struct maxindex *tournament_play_game(const struct maxindex_config *config);

#endif
