/* The state of a deck in play, in words. Each function appends whole lines to `out`. */
#ifndef CLI_BLACKJACK_PLAIN_TEXT_H
#define CLI_BLACKJACK_PLAIN_TEXT_H

#include <stddef.h>

#include "base/buffer.h"
#include "ui/blackjack/modes/play_mode.h"
#include "ui/blackjack/modes/play_state.h"

/* The title, the status and any introduction. */
void plain_text_append_heading(struct buffer *out, const struct play_state *play);

/* The scoreboard, both hands and the visible cards. */
void plain_text_append_position(struct buffer *out, const struct play_state *play);

/* Each choice, with its result and the next deal. */
void plain_text_append_choices(struct buffer *out, const struct play_state *play);

/* The game from the card that is `offset` cards after the next one. */
void plain_text_append_peek(struct buffer *out, const struct play_state *play, size_t offset);

/* The game that has just finished. The evaluator must be ready. */
void plain_text_append_game(struct buffer *out, const struct play_state *play);

void plain_text_append_result(struct buffer *out, const struct play_state *play,
                              const struct play_result *result);

#endif
