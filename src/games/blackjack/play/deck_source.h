/* Deck selection for a match: the decks of a list in order, and then freshly shuffled packs. */
#ifndef GAMES_BLACKJACK_PLAY_DECK_SOURCE_H
#define GAMES_BLACKJACK_PLAY_DECK_SOURCE_H

#include <stddef.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"

/* A zeroed source gives only shuffled packs. */
struct deck_source {
    const struct deck_list *decks; /* borrowed; may be nullptr */
    size_t next_index;
};

/*
 * Returns the next deck, which the caller frees. With `lookahead` LOOKAHEAD_ALL, a shuffled pack is
 * one on which greedy play can be beaten under `rules`.
 */
struct deck deck_source_take_next(struct deck_source *source, unsigned rules, size_t lookahead);

#endif
