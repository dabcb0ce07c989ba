/* The max-index board's prompts for a bet amount and for an index. */
#ifndef UI_MAXINDEX_BOARD_BOARD_PROMPTS_H
#define UI_MAXINDEX_BOARD_BOARD_PROMPTS_H

#include <stdint.h>

#include "games/maxindex/engine/input_validation.h"
#include "ui/maxindex/board/board_state.h"

/* Each returns false if the player cancels. */
bool board_prompt_bet(struct board_state *board, int64_t *points);
bool board_prompt_index(struct board_state *board, int64_t *index);

/* `kind` selects the first or the second index of the weighing. */
bool board_prompt_weighing_index(struct board_state *board, enum input_kind kind, int64_t *index);

#endif
