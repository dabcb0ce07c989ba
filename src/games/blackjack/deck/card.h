/* A card's rank and suit: parsing and formatting. The rules use only card_get_value(). */
#ifndef GAMES_BLACKJACK_DECK_CARD_H
#define GAMES_BLACKJACK_DECK_CARD_H

#include <stdint.h>

#include "base/buffer.h"

enum { CARD_HIDDEN, CARD_ACE, CARD_TEN = 10 };

enum { RANK_JACK = CARD_TEN + 1, RANK_QUEEN, RANK_KING };

enum suit {
    SUIT_NONE, /* cards in the contest format have no suit */
    SUIT_SPADES,
    SUIT_HEARTS,
    SUIT_DIAMONDS,
    SUIT_CLUBS,
    SUIT_COUNT,
};

struct card {
    uint8_t rank; /* from CARD_ACE to RANK_KING */
    uint8_t suit;
};

/* Returns 1 to 10. */
static inline uint8_t card_get_value(struct card card)
{
    return card.rank < CARD_TEN ? card.rank : CARD_TEN;
}

/* Parses "7", "t", "King", "KS", "10h", "SK" or "A♠". */
bool card_parse(const char *word, struct card *card);

/* Parses a suit with no rank: "H", "♥" or "hearts". Returns SUIT_NONE for any other `word`. */
enum suit card_parse_suit(const char *word);

/* Whether `word` is a card, or a spelled-out rank or suit: "seven", "hearts", "H". */
bool card_is_card_word(const char *word);

/* Returns "A", "2" ... "10", "J", "Q" or "K". */
const char *card_get_rank_label(uint8_t rank);

/* Returns a symbol such as "♠", or "" for SUIT_NONE. */
const char *card_get_suit_symbol(enum suit suit);
bool card_is_red(struct card card);

/* Appends the display form: "K♠" or "7". */
void card_append_name(struct buffer *out, struct card card);
/* Appends the input form: "KS" or "7". An ace with no suit is "1". */
void card_append_ascii(struct buffer *out, struct card card);

#endif
