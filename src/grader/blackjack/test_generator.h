/* Generates test decks: random decks, edge cases, and decks that expose a known bug. */
#ifndef GRADER_BLACKJACK_TEST_GENERATOR_H
#define GRADER_BLACKJACK_TEST_GENERATOR_H

#include <stddef.h>

#include "base/rng.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"
#include "grader/blackjack/diagnosis/known_bugs.h"

/*
 * Finds a deck of `card_count` cards (0 for any small size) on which `bug` gives a wrong answer.
 * Returns false if the search reaches its attempt limit.
 */
bool generator_find_exposing_deck(struct deck *deck, struct rng *rng, const struct known_bug *bug,
                                  size_t card_count);

/* Adds `count` decks of `min_size` to `max_size` cards. Every fourth is biased to low cards. */
void generator_add_random_decks(struct deck_list *list, struct rng *rng, size_t count,
                                size_t min_size, size_t max_size);

/* Adds `count` small decks that end exactly, and that no number of draws takes past their end. */
void generator_add_never_reused_decks(struct deck_list *list, struct rng *rng, size_t count);

/* Adds the judge's input: `decks_per_bug` decks for each known bug, size limits and edge cases. */
void generator_add_judge_decks(struct deck_list *list, struct rng *rng, size_t decks_per_bug);

#endif
