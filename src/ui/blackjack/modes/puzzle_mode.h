/* Plays puzzles one after another, and saves and scores each attempt. */
#ifndef UI_BLACKJACK_MODES_PUZZLE_MODE_H
#define UI_BLACKJACK_MODES_PUZZLE_MODE_H

#include "games/blackjack/puzzle/puzzle.h"
#include "games/blackjack/puzzle/puzzle_id.h"
#include "storage/save_file.h"
#include "ui/blackjack/modes/play_state.h"

/* Resumes the puzzle's saved game, if it has one. */
void puzzle_mode_run(const struct play_frontend *frontend, struct puzzle_id id);

/* First plays the tutorial, if the player has never played a puzzle. */
void puzzle_mode_run_with_tutorial(const struct play_frontend *frontend, struct puzzle_id id);

/* Takes ownership of `puzzle` and `slot`. */
void puzzle_mode_resume(const struct play_frontend *frontend, struct puzzle *puzzle,
                        struct save_slot slot);

#endif
