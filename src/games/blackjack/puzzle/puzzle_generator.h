/* The puzzle levels, and each puzzle's deck. An id must give the same deck in every release. */
#ifndef GAMES_BLACKJACK_PUZZLE_PUZZLE_GENERATOR_H
#define GAMES_BLACKJACK_PUZZLE_PUZZLE_GENERATOR_H

#include <stddef.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/puzzle/puzzle_id.h"

struct puzzle_level {
    size_t min_card_count;
    size_t max_card_count;
    const char *name;
    const char *summary;
};

const struct puzzle_level *puzzle_get_level(unsigned level);

/* Sets only the cards and the faces of `deck`. */
void puzzle_generate_deck(struct deck *deck, struct puzzle_id id);

#endif
