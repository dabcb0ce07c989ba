/* A deck of card values from 1 (ace) to 10: generation, access and formatting. A zero-initialized
 * deck is empty. */
#ifndef GAMES_BLACKJACK_DECK_DECK_H
#define GAMES_BLACKJACK_DECK_DECK_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/rng.h"
#include "games/blackjack/deck/card.h"

constexpr int DECK_MIN_CARDS = 4; /* the assignment's limits */
constexpr int DECK_MAX_CARDS = 500;
constexpr int DECK_ANY_SIZE_MAX_CARDS = 1000000;
constexpr int CARDS_PER_PACK = 52;
constexpr int DECK_MAX_PACKS = 8;

/* Exceeds the longest game (22 + 17 cards) plus the few cards that round_stand() reads ahead. */
constexpr int DECK_PADDING = 48;

struct deck {
    /* `count` values, then the first DECK_PADDING repeated, so that no index has to wrap. */
    uint8_t *cards;
    size_t count;
    size_t capacity;

    /* Ranks and suits for display. A card with a missing or zero entry displays as its value. */
    struct card *faces;
    size_t face_count;
    size_t face_capacity;

    char *title; /* `title`, `note` and `source_arguments` may be nullptr */
    char *note;
    char *source_arguments; /* command-line arguments that reproduce the deck, if shorter than it */
    bool is_random;
    bool is_fresh;     /* generated from a seed that the player has not seen */
    size_t pack_count; /* number of shuffled 52-card packs, or 0 */
};

/* Resizes to `count` cards, keeping existing ones. Set the cards, then call deck_fill_padding(). */
void deck_resize(struct deck *deck, size_t count);
void deck_fill_padding(struct deck *deck);

/* Sets the value, rank and suit at `position`, which must be less than `deck->count`. */
void deck_set_card(struct deck *deck, size_t position, struct card card);

void deck_set_cards(struct deck *deck, const uint8_t *cards, size_t count);
/* Fills `deck` with `count` values, uniformly distributed from 1 to `max_value`. */
void deck_fill_random(struct deck *deck, struct rng *rng, size_t count, uint8_t max_value);
void deck_generate_random(struct deck *deck, uint64_t seed, size_t count);
/* Shuffles `pack_count` packs of 52, and keeps the first `count` cards. */
void deck_shuffle_packs(struct deck *deck, struct rng *rng, size_t pack_count, size_t count);
void deck_generate_packs(struct deck *deck, uint64_t seed, size_t pack_count);
void deck_deal_fresh(struct deck *deck, size_t pack_count);
struct deck deck_copy(const struct deck *deck);
void deck_free(struct deck *deck);

/* Returns the card at `position` modulo `deck->count`. */
struct card deck_get_card(const struct deck *deck, size_t position);

/* Returns the number of cards from `position` to the end of the deck. */
size_t deck_count_remaining(const struct deck *deck, size_t position);

/* Whether `position` is a positive multiple of `deck->count`. */
bool deck_wraps_at(const struct deck *deck, size_t position);

void deck_format_values(struct buffer *out, const uint8_t *cards, size_t count, char separator);

/* Appends the cards with their ranks and suits, in the form that deck_parse_cards() reads. */
void deck_append_ascii(struct buffer *out, const struct deck *deck);

/* Appends one line of the contest format: the count, then the card values. */
void deck_format(struct buffer *out, const struct deck *deck);

#endif
