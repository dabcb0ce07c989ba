/* The card values of many consecutive decks in one array. Zero-initialized, a batch is empty. */
#ifndef GAMES_BLACKJACK_DECK_DECK_BATCH_H
#define GAMES_BLACKJACK_DECK_DECK_BATCH_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_parser.h"

struct deck_batch {
    /* Each deck's cards follow one byte, in which the scanner stores a short deck's count. */
    uint8_t *numbers;
    size_t number_count;
    size_t number_capacity;
    uint32_t *deck_ends; /* indices into `numbers` */
    size_t deck_count;
    size_t deck_capacity;
};

/* Appends at least one deck, if it returns DECK_PARSED. `scratch` is memory for the parser. */
enum deck_status deck_batch_read(struct deck_batch *batch, struct deck_parser *parser,
                                 struct deck *scratch, struct error *error);

/* Copies the cards of the deck at `index` into `deck`. */
void deck_batch_get_deck(const struct deck_batch *batch, size_t index, struct deck *deck);

void deck_batch_clear(struct deck_batch *batch);
void deck_batch_free(struct deck_batch *batch);

#endif
