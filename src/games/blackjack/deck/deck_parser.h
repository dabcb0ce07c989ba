/* Parses decks from text: the contest format (a count, that many cards, ..., 0) or bare cards. */
#ifndef GAMES_BLACKJACK_DECK_DECK_PARSER_H
#define GAMES_BLACKJACK_DECK_DECK_PARSER_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/parse/file_header.h"
#include "base/parse/scanner.h"
#include "games/blackjack/deck/deck.h"

struct deck_parser {
    struct scanner *scanner;
    bool any_size;
    bool at_file_start; /* if true, a header may follow, and end of input is an error */
    bool is_saved_game; /* its note may be older than directives, so they are not checked */
    struct file_header title;
};

enum deck_status {
    DECK_PARSED,
    DECK_FINAL_ZERO,
    DECK_END_OF_INPUT,
    DECK_TRUNCATED, /* this and DECK_INVALID set `error` */
    DECK_INVALID,
};

/* Reads the next deck into `deck`, reusing its memory. */
enum deck_status deck_parser_read_deck(struct deck_parser *parser, struct deck *deck,
                                       struct error *error);

/* Parses cards with no count, as given to --deck and the deck prompt. `name` labels errors. */
[[nodiscard]] bool deck_parse_cards(const char *name, const char *text, bool any_size,
                                    struct deck *deck, struct error *error);

size_t deck_get_min_size(bool any_size);
/* Checks `count` against the deck size limits. The error has no position. */
[[nodiscard]] bool deck_check_size(uint64_t count, bool any_size, struct error *error);

#endif
