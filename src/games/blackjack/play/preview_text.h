/* Previews in words, for the play screen and for plain text. Each function appends to `out`. */
#ifndef GAMES_BLACKJACK_PLAY_PREVIEW_TEXT_H
#define GAMES_BLACKJACK_PLAY_PREVIEW_TEXT_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/play/preview.h"

/* "9 3 (12)", "A 6 (soft 17)" or "9 4 K (23, bust)". */
void preview_text_append_hand(struct buffer *out, const struct hand *hand);

/* "If you take the 2 (17), the house takes the 8 (24, bust): you win." The game's first
 * `dealt_count` cards are already in the hands. */
void preview_text_append_choice(struct buffer *out, const struct game_preview *preview,
                                size_t dealt_count);

/* "you 9 3 (12), house 9 4 (13)". Requires preview_shows_deal(). */
void preview_text_append_deal(struct buffer *out, const struct game_preview *preview);

/* The deal of a peek, and the result of standing. */
void preview_text_append_peek(struct buffer *out, const struct game_preview *preview);

#endif
