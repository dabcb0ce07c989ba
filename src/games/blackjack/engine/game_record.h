/*
 * The full record of one game: its cards, hand totals and alternative choices. Text, JSON and
 * screens render this record, and compute no totals or results themselves.
 */
#ifndef GAMES_BLACKJACK_ENGINE_GAME_RECORD_H
#define GAMES_BLACKJACK_ENGINE_GAME_RECORD_H

#include <stddef.h>

#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/engine/rule_tables.h"

constexpr int GAME_MAX_CARDS = 39; /* 22 for the player and 17 for the house */

enum seat {
    SEAT_PLAYER,
    SEAT_HOUSE,
};

struct hand_total {
    int points;
    bool soft; /* an ace counts 11 */
    bool bust;
};

struct dealt_card {
    struct card card;
    enum seat seat;
    struct hand_total total; /* of the hand of `seat`, including this card */
    bool wraps_deck;         /* the deck's first card, reused after wrapping */
};

/* The combined result of a game and the optimal plan after it. */
struct plan_value {
    long net; /* wins minus losses */
    long wins;
};

/* Every way to play a game, indexed by the number of draws. */
struct decision {
    enum strategy strategy;
    struct blackjack_game choices[MAX_CHOICES];
    struct plan_value plan_values[MAX_CHOICES]; /* STRATEGY_WHOLE_DECK only */
    size_t count;
    size_t optimal; /* number of draws under `strategy` */
    size_t greedy;  /* number of draws under STRATEGY_CONTEST */
};

struct game_record {
    struct blackjack_game game;
    struct dealt_card cards[GAME_MAX_CARDS]; /* in deck order */
    size_t card_count;
    bool house_stands;        /* false if the house busts, or skips draws under bust-loses */
    struct decision decision; /* filled in only by solver_record_game() */
};

struct hand {
    struct card cards[MAX_HAND_CARDS];
    int ace_values[MAX_HAND_CARDS]; /* 1 or 11 for an ace, and 0 for any other card */
    size_t count;
    struct hand_total total;
};

/* Fills in `record` except for its decision. Reads only the cards that `game` uses. */
void game_record_init(struct game_record *record, const struct rule_tables *tables,
                      const struct deck *deck, struct blackjack_game game);

/* Returns the hand of `seat` after the game's first `dealt_count` cards. */
struct hand game_record_get_hand(const struct game_record *record, enum seat seat,
                                 size_t dealt_count);

#endif
