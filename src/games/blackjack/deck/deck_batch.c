#include "games/blackjack/deck/deck_batch.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "base/parse/scanner_simd.h"
#include "games/blackjack/deck/card.h"

constexpr size_t RUN_LENGTH = 4096; /* in numbers */
/* A deck of up to this many cards is copied at this size, which is inlined without branches. */
constexpr size_t FIXED_COPY_SIZE = 64;

/* Makes room for `number_count` more numbers, in `deck_count` decks. */
static void reserve_space(struct deck_batch *batch, size_t number_count, size_t deck_count)
{
    batch->numbers = alloc_grow(batch->numbers, &batch->number_capacity,
                                batch->number_count + number_count + FIXED_COPY_SIZE, 1);
    batch->deck_ends = alloc_grow(batch->deck_ends, &batch->deck_capacity,
                                  batch->deck_count + deck_count, sizeof *batch->deck_ends);
}

static void commit_deck(struct deck_batch *batch, size_t card_count)
{
    batch->number_count += 1 + card_count;
    batch->deck_ends[batch->deck_count++] = (uint32_t)batch->number_count;
}

/* Tests 8 bytes at once: adding INT8_MAX - CARD_TEN sets the top bit of any byte above 10. */
static bool are_valid_cards(const uint8_t *numbers, size_t count)
{
    constexpr uint64_t EACH_BYTE = UINT64_C(0x0101010101010101);
    uint64_t overflow_bits = 0;
    size_t i = 0;
    for (uint64_t word; i + sizeof word <= count; i += sizeof word) {
        memcpy(&word, numbers + i, sizeof word);
        overflow_bits |= word + EACH_BYTE * (INT8_MAX - CARD_TEN);
    }
    for (; i < count; i++)
        overflow_bits |= (uint64_t)numbers[i] + INT8_MAX - CARD_TEN;
    return (overflow_bits & EACH_BYTE << 7) == 0;
}

/* Commits the complete, valid decks that the scanner has stored before the index `end`. */
static void commit_valid_decks(struct deck_batch *shared_batch, size_t end, size_t min_card_count)
{
    struct deck_batch batch = *shared_batch; /* a copy stays in registers */
    while (batch.number_count < end) {
        const uint8_t *count = batch.numbers + batch.number_count;
        if (*count < min_card_count || batch.number_count + *count >= end ||
            !are_valid_cards(count + 1, *count))
            break;
        commit_deck(&batch, *count);
    }
    *shared_batch = batch;
}

/* Reads the counts and the cards of short decks as one run of numbers, since the parser takes
 * longer over a count than the solver over its deck. Stops before anything but a valid deck of
 * plain numbers that is already buffered. */
static void read_short_decks(struct deck_batch *batch, struct scanner *scanner,
                             size_t min_card_count)
{
    reserve_space(batch, RUN_LENGTH + SCANNER_SIMD_MAX_VALUE, RUN_LENGTH);
    const struct scanner scanner_at_start = *scanner;
    const size_t start = batch->number_count;
    size_t end = start + scanner_read_numbers(scanner, SCANNER_SIMD_MAX_VALUE,
                                              batch->numbers + start, RUN_LENGTH);
    commit_valid_decks(batch, end, min_card_count);
    bool is_at_deck_end = end == start + RUN_LENGTH;
    if (is_at_deck_end && batch->number_count < end) {
        const size_t deck_end = batch->number_count + 1 + batch->numbers[batch->number_count];
        if (deck_end > end)
            end += scanner_read_numbers(scanner, CARD_TEN, batch->numbers + end, deck_end - end);
        commit_valid_decks(batch, end, min_card_count);
        is_at_deck_end = batch->number_count == end;
    }
    if (is_at_deck_end)
        return;
    *scanner = scanner_at_start;
    if (batch->number_count > start)
        scanner_read_numbers(scanner, SCANNER_SIMD_MAX_VALUE, batch->numbers + start,
                             batch->number_count - start);
}

enum deck_status deck_batch_read(struct deck_batch *batch, struct deck_parser *parser,
                                 struct deck *scratch, struct error *error)
{
    const size_t previous_count = batch->deck_count;
    if (!parser->at_file_start)
        read_short_decks(batch, parser->scanner, deck_get_min_size(parser->any_size));
    if (batch->deck_count > previous_count)
        return DECK_PARSED;

    const enum deck_status status = deck_parser_read_deck(parser, scratch, error);
    if (status == DECK_PARSED) {
        reserve_space(batch, 1 + scratch->count, 1);
        memcpy(batch->numbers + batch->number_count + 1, scratch->cards, scratch->count);
        commit_deck(batch, scratch->count);
    }
    return status;
}

void deck_batch_get_deck(const struct deck_batch *batch, size_t index, struct deck *deck)
{
    const size_t start = 1 + (index > 0 ? batch->deck_ends[index - 1] : 0);
    const size_t card_count = batch->deck_ends[index] - start;
    deck_resize(deck, MAX(card_count, FIXED_COPY_SIZE));
    if (card_count <= FIXED_COPY_SIZE)
        memcpy(deck->cards, batch->numbers + start, FIXED_COPY_SIZE);
    else
        memcpy(deck->cards, batch->numbers + start, card_count);
    deck->count = card_count;
    deck_fill_padding(deck);
}

void deck_batch_clear(struct deck_batch *batch)
{
    batch->number_count = batch->deck_count = 0;
}

void deck_batch_free(struct deck_batch *batch)
{
    free(batch->numbers);
    free(batch->deck_ends);
    *batch = (struct deck_batch){};
}
