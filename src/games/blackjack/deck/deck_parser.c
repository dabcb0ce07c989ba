#include "games/blackjack/deck/deck_parser.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "base/parse/scanner_simd.h"
#include "base/text.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/lesson.h"

#define EXPECTED_CARD "expected 1 to 10, or A, T, J, Q or K, with or without a suit"
#define COUNT_HINT " (a deck starts with its count of cards)"

/* Returns a card of rank 0 if `token` is not a card. */
static struct card parse_card(const struct token *token)
{
    struct card card = {};
    if (token_is_in_range(token, CARD_ACE, CARD_TEN))
        card.rank = (uint8_t)token->value;
    else if (token->kind == TOKEN_WORD && !card_parse(token->text, &card))
        card = (struct card){};
    return card;
}

static enum suit parse_suit(const struct token *token)
{
    return token->kind == TOKEN_WORD ? card_parse_suit(token->text) : SUIT_NONE;
}

/* Fails if `token` is a suit with no rank. */
static bool check_not_suit(const struct scanner *scanner, const struct token *token,
                           struct error *error)
{
    return parse_suit(token) == SUIT_NONE ||
           FAIL_TOKEN(error, scanner, token,
                      "\"%s\" is a suit separated from its rank; expected one word for each "
                      "card, such as 2H",
                      token->text);
}

size_t deck_get_min_size(bool any_size)
{
    return any_size ? 1 : DECK_MIN_CARDS;
}

static size_t get_max_size(bool any_size)
{
    return any_size ? DECK_ANY_SIZE_MAX_CARDS : DECK_MAX_CARDS;
}

bool deck_check_size(uint64_t count, bool any_size, struct error *error)
{
    const bool too_small = count < deck_get_min_size(any_size);
    if (!too_small && count <= get_max_size(any_size))
        return true;
    char hint[48] = "";
    if (!any_size)
        snprintf(hint, sizeof hint, " (--any-size allows 1 to %d)", DECK_ANY_SIZE_MAX_CARDS);
    return FAIL(error, "a deck of %" PRIu64 " card%s is too %s; expected %zu to %zu%s", count,
                text_get_plural_suffix(count), too_small ? "small" : "large",
                deck_get_min_size(any_size), get_max_size(any_size), hint);
}

static bool check_size_at(const struct scanner *scanner, const struct token *token, uint64_t count,
                          bool any_size, struct error *error)
{
    struct error size_error;
    return deck_check_size(count, any_size, &size_error) ||
           FAIL_TOKEN(error, scanner, token, "%s", size_error.cause);
}

static bool check_directives_at(const struct scanner *scanner, const struct token *token,
                                const struct deck *deck, struct error *error)
{
    struct error directive_error;
    return lesson_check_directives(deck, &directive_error) ||
           FAIL_TOKEN(error, scanner, token, "%s", directive_error.cause);
}

static void set_title_and_note(struct deck *deck, const char *heading)
{
    free(deck->title);
    free(deck->note);
    deck->title = deck->note = nullptr;

    heading += strspn(heading, " \n");
    if (*heading == '\0')
        return;
    const size_t line = strcspn(heading, "\n");
    size_t length = line;
    while (length > 1 &&
           strchr(" ,;\"", heading[length - 1]) != nullptr) /* empty spreadsheet cells */
        length--;
    deck->title = alloc_check_result(strndup(heading, length));
    deck->note = lesson_parse_note(heading + line);
}

static enum deck_status read_cards(struct scanner *scanner, const struct token *count,
                                   struct deck *deck, struct error *error)
{
    deck->face_count = 0;
    deck_resize(deck, (size_t)count->value);
    for (size_t read_count = 0; read_count < deck->count; read_count++) {
        read_count += scanner_read_numbers(scanner, CARD_TEN, deck->cards + read_count,
                                           deck->count - read_count);
        if (read_count == deck->count)
            break;

        struct token token;
        if (!scanner_read_list_token(scanner, &token, error))
            return DECK_INVALID;
        deck_set_card(deck, read_count, parse_card(&token));
        if (token.kind == TOKEN_END) {
            error_set(error, scanner->input.name, count->position,
                      "this deck is short: the input ends after %zu card%s; expected "
                      "%zu" COUNT_HINT,
                      read_count, text_get_plural_suffix(read_count), deck->count);
            return DECK_TRUNCATED;
        }
        if (deck->cards[read_count] == 0) {
            if (!check_not_suit(scanner, &token, error))
                return DECK_INVALID;
            error_set(error, scanner->input.name, token.position,
                      "\"%s\" is not a card; " EXPECTED_CARD ", as card %zu of %zu%s", token.text,
                      read_count + 1, deck->count,
                      token_is_in_range(&token, 0, 0) ? " (is the deck short?)" : "");
            return DECK_INVALID;
        }
    }
    deck_fill_padding(deck);
    return DECK_PARSED;
}

static bool check_end_of_input(struct scanner *scanner, struct error *error)
{
    struct token token;
    if (!scanner_read_token(scanner, &token, error))
        return false;
    return token.kind == TOKEN_END ||
           FAIL_TOKEN(error, scanner, &token,
                      "\"%s\" comes after the final 0; expected the end of the input", token.text);
}

static bool check_count(struct deck_parser *parser, const struct token *count, struct error *error)
{
    if (!token_is_in_range(count, 0, UINT64_MAX))
        return check_not_suit(parser->scanner, count, error) &&
               FAIL_TOKEN(error, parser->scanner, count,
                          "\"%s\" is not a count of cards; expected %zu to %zu, or 0 to end",
                          count->text, deck_get_min_size(parser->any_size),
                          get_max_size(parser->any_size));
    if (count->value == 0)
        return check_end_of_input(parser->scanner, error);
    if (check_size_at(parser->scanner, count, count->value, parser->any_size, error))
        return true;
    if (count->value < DECK_MIN_CARDS)
        error_append_cause(error, "; a deck starts with its count");
    return false;
}

/* How the cards of a deck with no count are laid out. A position on line 0 means none. */
struct card_layout {
    size_t line; /* of the latest card */
    size_t line_card_count;
    bool has_short_line; /* an earlier line has fewer than DECK_MIN_CARDS cards */
    struct position second_line;
    size_t block_card_count;      /* cards since the last blank or comment line */
    struct position second_block; /* the first card after a block of several cards */
    struct position first_separated_suit;
    bool has_card_without_suit;
};

static void add_card_to_layout(struct card_layout *layout, struct position at)
{
    if (layout->line > 0 && at.line > layout->line) {
        layout->has_short_line = layout->has_short_line || layout->line_card_count < DECK_MIN_CARDS;
        layout->line_card_count = 0;
        if (layout->second_line.line == 0)
            layout->second_line = at;
    }
    if (at.line > layout->line + 1) {
        if (layout->block_card_count > 1 && layout->second_block.line == 0)
            layout->second_block = at;
        layout->block_card_count = 0;
    }
    layout->line = at.line;
    layout->line_card_count++;
    layout->block_card_count++;
}

/* Appends the card in `token` to `deck`, with any suit that follows it, and advances `token`. */
static bool read_bare_card(struct scanner *scanner, struct token *token, struct deck *deck,
                           struct card_layout *layout, struct error *error)
{
    struct card card = parse_card(token);
    if (card.rank == 0)
        return check_not_suit(scanner, token, error) &&
               FAIL_TOKEN(
                   error, scanner, token, "\"%s\" is not a card; " EXPECTED_CARD "%s", token->text,
                   deck->count == 0 && token->kind == TOKEN_DECIMAL ? ", with no count before them"
                                                                    : "");
    add_card_to_layout(layout, token->position);
    if (!scanner_read_list_token(scanner, token, error))
        return false;
    if (card.suit == SUIT_NONE && token->position.line == layout->line &&
        parse_suit(token) != SUIT_NONE) {
        card.suit = (uint8_t)parse_suit(token);
        if (layout->first_separated_suit.line == 0)
            layout->first_separated_suit = token->position;
        if (!scanner_read_list_token(scanner, token, error))
            return false;
    }
    layout->has_card_without_suit = layout->has_card_without_suit || card.suit == SUIT_NONE;
    deck_resize(deck, deck->count + 1);
    deck_set_card(deck, deck->count - 1, card);
    return true;
}

/* Reads cards with no count, from `token` to the end of the input, and fills in `layout`. */
static bool read_bare_cards(struct scanner *scanner, struct token *token, bool any_size,
                            struct deck *deck, struct card_layout *layout, struct error *error)
{
    *layout = (struct card_layout){};
    for (deck->count = deck->face_count = 0; token->kind != TOKEN_END;) {
        if (deck->count == get_max_size(any_size) && parse_card(token).rank != 0)
            return check_size_at(scanner, token, deck->count + 1, any_size, error);
        if (!read_bare_card(scanner, token, deck, layout, error))
            return false;
    }
    /* "4 H 2 H 3 H 4 H 5" could be a count, and then each suit before its rank. */
    if (layout->first_separated_suit.line > 0 && layout->has_card_without_suit)
        return FAIL_AT(error, scanner->input.name, layout->first_separated_suit,
                       "this suit is separated from its rank, and another card has no suit; "
                       "expected one word for each card, such as 2H");
    if (!check_size_at(scanner, token, deck->count, any_size, error))
        return false;
    deck_fill_padding(deck);
    return true;
}

/* Returns where a second deck could start in `layout`, or line 0. */
static struct position find_second_deck(const struct card_layout *layout, size_t card_count)
{
    /* One pack is commonly written as several rows. */
    const bool may_be_deck_per_line = !layout->has_short_line &&
                                      layout->line_card_count >= DECK_MIN_CARDS &&
                                      card_count != CARDS_PER_PACK;
    return may_be_deck_per_line ? layout->second_line : layout->second_block;
}

/* Reads a file whose first token is a card and cannot be a count, as one deck. */
static bool read_uncounted_file(struct deck_parser *parser, struct token *first, struct deck *deck,
                                struct error *error)
{
    struct scanner *scanner = parser->scanner;
    if (parser->title.first_data_word.line > 0)
        return FAIL_AT(error, scanner->input.name, parser->title.first_data_word,
                       "this could be a title or the deck's first card; expected # before a "
                       "title, or cards alone");
    struct card_layout layout;
    if (!scanner_check_hash_line(scanner, error) ||
        !read_bare_cards(scanner, first, parser->any_size, deck, &layout, error))
        return false;
    const struct position second_deck = find_second_deck(&layout, deck->count);
    return second_deck.line == 0 ||
           FAIL_AT(error, scanner->input.name, second_deck,
                   "a second deck may start here; expected a count before each deck, or %zu "
                   "before the first card if this is one deck",
                   deck->count);
}

/* Whether a file whose first two tokens on one line are `first` and `second` has no count. */
static bool starts_with_card(const struct token *first, const struct token *second)
{
    return parse_card(first).rank != 0 &&
           (first->kind == TOKEN_WORD || parse_suit(second) != SUIT_NONE);
}

static enum deck_status read_next_deck(struct deck_parser *parser, struct deck *deck,
                                       struct error *error)
{
    const struct file_header_rule rule = {card_is_card_word, .years_are_data = parser->any_size};
    struct scanner *scanner = parser->scanner;
    const bool is_first = parser->at_file_start;
    parser->at_file_start = false;

    struct token count;
    if ((is_first && !file_header_skip(scanner, rule, &parser->title, error)) ||
        !scanner_read_token(scanner, &count, error))
        return DECK_INVALID;
    if (count.kind == TOKEN_END && is_first) {
        error_set(error, scanner->input.name, count.position,
                  "there is no deck here: the input is empty, or has no numbers; expected a count "
                  "and that many cards");
        return DECK_INVALID;
    }
    if (count.kind == TOKEN_END)
        return DECK_END_OF_INPUT;

    set_title_and_note(deck, buffer_get_text(&scanner->heading));
    if (deck->note != nullptr && !parser->is_saved_game &&
        !check_directives_at(scanner, &count, deck, error))
        return DECK_INVALID;
    if (is_first) {
        struct token second;
        if (!scanner_peek_in_line(scanner, &second, error))
            return DECK_INVALID;
        if (starts_with_card(&count, &second))
            return read_uncounted_file(parser, &count, deck, error) ? DECK_PARSED : DECK_INVALID;
    }
    if (!check_count(parser, &count, error))
        return DECK_INVALID;
    return count.value == 0 ? DECK_FINAL_ZERO : read_cards(scanner, &count, deck, error);
}

enum deck_status deck_parser_read_deck(struct deck_parser *parser, struct deck *deck,
                                       struct error *error)
{
    const enum deck_status status = read_next_deck(parser, deck, error);
    if (status == DECK_INVALID)
        file_header_append_hint(&parser->title, error);
    return status;
}

bool deck_parse_cards(const char *name, const char *text, bool any_size, struct deck *deck,
                      struct error *error)
{
    struct scanner scanner;
    scanner_open_text(&scanner, name, text);
    struct token first;
    struct card_layout layout;
    const bool ok = scanner_read_token(&scanner, &first, error) &&
                    read_bare_cards(&scanner, &first, any_size, deck, &layout, error);
    scanner_close(&scanner);
    return ok;
}
