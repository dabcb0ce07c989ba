/* The state of the max-index board, shared by its screen, prompts and frontend. */
#ifndef UI_MAXINDEX_BOARD_BOARD_STATE_H
#define UI_MAXINDEX_BOARD_BOARD_STATE_H

#include <stdint.h>

#include "games/maxindex/engine/game_config.h"
#include "games/maxindex/engine/game_state.h"
#include "games/maxindex/engine/input_validation.h"
#include "storage/save_file.h"
#include "ui/maxindex/board/board_view_model.h"
#include "ui/maxindex/result_screen.h"

struct board_state {
    struct maxindex *game;
    struct save_slot slot;
    struct board_view_model view_model;
    enum maxindex_option option;        /* set when the board screen ends a turn */
    bool skips_prompts;                 /* the bet is the view model's amount, on its cursor */
    struct action_request last_request; /* repeating it confirms a warning */

    enum next_game next_game;
    struct maxindex_config next_config;
};

/* Refreshes the view model after a move, and selects the likeliest next tile. */
void board_update_view_model(struct board_state *board);
/* Call before showing the cheat view. Saves at once, so the flag survives a crash. */
void board_mark_cheating(struct board_state *board);
void board_save_game(struct board_state *board);

#endif
