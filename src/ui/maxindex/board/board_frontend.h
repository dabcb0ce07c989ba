/* The full-screen frontend of the max-index game loop, and its entry points. */
#ifndef UI_MAXINDEX_BOARD_BOARD_FRONTEND_H
#define UI_MAXINDEX_BOARD_BOARD_FRONTEND_H

#include "games/maxindex/engine/game_state.h"
#include "storage/save_file.h"

/* Plays `game` and any later games. Takes ownership of `game` and `slot`. */
void board_frontend_run(struct maxindex *game, struct save_slot slot);
/* Starts a new game at the default level. */
void board_frontend_run_default_level(void);
/* Each shows the level selection first, at the first level of that kind that has no star. */
void board_frontend_run_rigged_level(void);
void board_frontend_run_weighing_level(void);

/* The resume_handler of max-index saves. */
void board_frontend_resume(void *game, struct save_slot slot);

#endif
