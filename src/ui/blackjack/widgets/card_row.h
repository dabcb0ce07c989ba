/* Draws a static row of cards, such as the preview of a deck. */
#ifndef UI_BLACKJACK_WIDGETS_CARD_ROW_H
#define UI_BLACKJACK_WIDGETS_CARD_ROW_H

#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "ui/render/rect.h"

/* Centres `cards` in `area` at the largest size that fits, with up to a quarter overlapped. */
void card_row_draw(struct rect area, const struct card *cards, int card_count);

/* Draws `deck` as a card row if it fits, otherwise as thumbnails or a deck strip. */
void card_row_draw_deck(struct rect area, const struct deck *deck);

#endif
