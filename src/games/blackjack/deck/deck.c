#include "games/blackjack/deck/deck.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/macros.h"

void deck_resize(struct deck *deck, size_t count)
{
    const size_t required_capacity =
        count + (size_t)2 * DECK_PADDING; /* deck_fill_padding() writes past the padding */
    if (deck->cards == nullptr || required_capacity > deck->capacity)
        deck->cards = alloc_grow(deck->cards, &deck->capacity, required_capacity, 1);
    deck->count = count;
}

void deck_fill_padding(struct deck *deck)
{
    /*
     * A fixed-size memcpy() is inlined. In a short deck, each copy overwrites the previous one's
     * excess.
     */
    uint8_t *cards = deck->cards;
    const size_t count = deck->count;
    uint8_t first_cards[DECK_PADDING];
    memcpy(first_cards, cards, sizeof first_cards);
    for (size_t offset = count; offset < count + DECK_PADDING; offset += count)
        memcpy(cards + offset, first_cards, sizeof first_cards);
}

void deck_set_card(struct deck *deck, size_t position, struct card card)
{
    deck->cards[position] = card_get_value(card);
    const bool is_plain = card.suit == SUIT_NONE && card.rank <= CARD_TEN;
    if (is_plain && position >= deck->face_count)
        return;
    deck->faces = alloc_grow(deck->faces, &deck->face_capacity, position + 1, sizeof card);
    while (deck->face_count <= position)
        deck->faces[deck->face_count++] = (struct card){};
    deck->faces[position] = card;
}

void deck_set_cards(struct deck *deck, const uint8_t *cards, size_t count)
{
    deck->face_count = 0;
    deck_resize(deck, count);
    memcpy(deck->cards, cards, count);
    deck_fill_padding(deck);
}

void deck_fill_random(struct deck *deck, struct rng *rng, size_t count, uint8_t max_value)
{
    deck->face_count = 0;
    deck_resize(deck, count);
    for (size_t i = 0; i < count; i++)
        deck->cards[i] = (uint8_t)rng_next_in_range(rng, CARD_ACE, max_value);
    deck_fill_padding(deck);
}

void deck_generate_random(struct deck *deck, uint64_t seed, size_t count)
{
    struct rng rng = {seed};
    struct buffer arguments = {};
    buffer_format(&arguments, "--cards %zu --seed %" PRIu64, count, seed);

    deck_free(deck);
    deck_fill_random(deck, &rng, count, CARD_TEN);
    deck->title = alloc_copy_string("Random deck");
    deck->source_arguments = arguments.bytes;
    deck->is_random = true;
}

void deck_shuffle_packs(struct deck *deck, struct rng *rng, size_t pack_count, size_t count)
{
    struct card pile[DECK_MAX_PACKS * CARDS_PER_PACK];
    const size_t size = pack_count * CARDS_PER_PACK;
    assert(count <= size && size <= COUNT_OF(pile));
    for (size_t i = 0; i < size; i++)
        pile[i] = (struct card){.rank = (uint8_t)(CARD_ACE + i % RANK_KING),
                                .suit = (uint8_t)(SUIT_SPADES + i % CARDS_PER_PACK / RANK_KING)};

    /* Fisher-Yates shuffle, stopped after `count` cards. */
    deck_resize(deck, count);
    for (size_t i = 0; i < count; i++) {
        const size_t drawn_index = rng_next_in_range(rng, i, size - 1);
        deck_set_card(deck, i, pile[drawn_index]);
        pile[drawn_index] = pile[i];
    }
    deck_fill_padding(deck);
}

void deck_generate_packs(struct deck *deck, uint64_t seed, size_t pack_count)
{
    struct buffer arguments = {};
    struct buffer title = {};
    buffer_format(&arguments, "--packs %zu --seed %" PRIu64, pack_count, seed);
    if (pack_count == 1)
        buffer_append(&title, "Shuffled pack");
    else
        buffer_format(&title, "%zu shuffled packs", pack_count);

    deck_free(deck);
    *deck = (struct deck){.title = title.bytes,
                          .source_arguments = arguments.bytes,
                          .is_random = true,
                          .pack_count = pack_count};
    deck_shuffle_packs(deck, &(struct rng){seed}, pack_count, pack_count * CARDS_PER_PACK);
}

void deck_deal_fresh(struct deck *deck, size_t pack_count)
{
    deck_generate_packs(deck, rng_generate_seed(), pack_count);
    deck->is_fresh = true;
}

struct deck deck_copy(const struct deck *deck)
{
    struct deck copy = {
        .title = alloc_copy_string(deck->title),
        .note = alloc_copy_string(deck->note),
        .source_arguments = alloc_copy_string(deck->source_arguments),
        .is_random = deck->is_random,
        .is_fresh = deck->is_fresh,
        .pack_count = deck->pack_count,
    };
    deck_set_cards(&copy, deck->cards, deck->count);
    for (size_t i = 0; i < MIN(deck->face_count, deck->count); i++)
        deck_set_card(&copy, i, deck_get_card(deck, i));
    return copy;
}

void deck_free(struct deck *deck)
{
    free(deck->cards);
    free(deck->faces);
    free(deck->title);
    free(deck->note);
    free(deck->source_arguments);
    *deck = (struct deck){};
}

struct card deck_get_card(const struct deck *deck, size_t position)
{
    const size_t index = position < deck->count ? position : position % deck->count;
    if (index < deck->face_count && deck->faces[index].rank != 0)
        return deck->faces[index];
    return (struct card){.rank = deck->cards[index]};
}

size_t deck_count_remaining(const struct deck *deck, size_t position)
{
    return deck->count - MIN(position, deck->count);
}

bool deck_wraps_at(const struct deck *deck, size_t position)
{
    return position >= deck->count && position % deck->count == 0;
}

void deck_format_values(struct buffer *out, const uint8_t *cards, size_t count, char separator)
{
    /* Branchless: '1' is written for every card, and `length` advances past it only for a 10. */
    char chunk[768];
    for (size_t i = 0; i < count;) {
        size_t length = 0;
        for (; i < count && length + 3 <= sizeof chunk; i++) {
            const bool is_ten = cards[i] == CARD_TEN;
            chunk[length] = '1';
            length += is_ten;
            chunk[length++] = (char)('0' + cards[i] - is_ten * CARD_TEN);
            chunk[length++] = separator;
        }
        buffer_append_bytes(out, chunk, i == count ? length - 1 : length);
    }
}

void deck_append_ascii(struct buffer *out, const struct deck *deck)
{
    for (size_t i = 0; i < deck->count; i++) {
        buffer_append(out, i > 0 ? " " : "");
        card_append_ascii(out, deck_get_card(deck, i));
    }
}

void deck_format(struct buffer *out, const struct deck *deck)
{
    buffer_append_number(out, deck->count);
    buffer_append(out, " ");
    deck_format_values(out, deck->cards, deck->count, ' ');
    buffer_append(out, "\n");
}
