/* The result screen of a max-index game: won, lost or quit. */
#ifndef UI_MAXINDEX_RESULT_SCREEN_H
#define UI_MAXINDEX_RESULT_SCREEN_H

#include <stdint.h>

#include "games/maxindex/engine/game_config.h"
#include "games/maxindex/engine/game_state.h"
#include "ui/core/screen.h"

enum next_game {
    NEXT_GAME_NONE,
    NEXT_GAME_SAME_LEVEL,
    NEXT_GAME_CHOSEN, /* configured in `*next_config` */
};

/* `best_score` is the best earlier score at this level, or nullptr. */
enum next_game maxindex_result_screen_show(const struct maxindex *game, const int64_t *best_score,
                                           struct maxindex_config *next_config);

extern const struct screen maxindex_result_screen;

#endif
