/* The options of the blackjack replay and play screens, and the rules text of their help. */
#ifndef UI_BLACKJACK_SCREEN_OPTIONS_H
#define UI_BLACKJACK_SCREEN_OPTIONS_H

#include <stddef.h>

#include "games/blackjack/engine/policy.h"

#define BLACKJACK_RULES_TEXT                                                                       \
    "The higher total wins, up to 21; more is a bust. An ace counts 11 if that fits, and "         \
    "otherwise 1. You draw as many cards as you like; then the house draws to 17, even if you "    \
    "have bust, and two busts tie. Games go on while a card is left, and the last one reuses "     \
    "the deck from its start."

/* Incomplete, so that the play screens cannot read the cards. */
struct deck_list;

/* The decks to replay or play, and their policy. The replay screen may append to `decks`. */
struct blackjack_screen_options {
    struct deck_list *decks;
    size_t deck_index;
    struct policy policy;
    bool any_size;
    bool is_voting_enabled; /* the audience votes before each decision */
    bool shows_dp_table;    /* as the last step of each deck */
};

#endif
