/* The text of hints and of feedback on a move. The evaluator must be ready for the game. */
#ifndef GAMES_BLACKJACK_PLAY_HINT_TEXT_H
#define GAMES_BLACKJACK_PLAY_HINT_TEXT_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/play/move_evaluator.h"

/* Appends the best move in the current game. */
void hint_text_append_hint(struct buffer *out, const struct move_evaluator *evaluator);

/* Appends feedback on the finished game at `game_index`, with the better move if there was one. */
void hint_text_append_feedback(struct buffer *out, const struct move_evaluator *evaluator,
                               size_t game_index);

#endif
