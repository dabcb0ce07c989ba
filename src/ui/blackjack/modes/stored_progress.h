/* Loads the player's puzzle progress from the score files. */
#ifndef UI_BLACKJACK_MODES_STORED_PROGRESS_H
#define UI_BLACKJACK_MODES_STORED_PROGRESS_H

#include "base/buffer.h"
#include "games/blackjack/puzzle/puzzle_progress.h"

/* Adds a line to `load_errors`, unless it is nullptr, for each unreadable scores file. */
struct puzzle_progress puzzle_load_progress(struct buffer *load_errors);

#endif
