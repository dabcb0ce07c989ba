/*
 * What the player can see of a deck in play. Screens, hints and odds receive only this state, which
 * contains no hidden card.
 */
#ifndef GAMES_BLACKJACK_PLAY_VISIBLE_STATE_H
#define GAMES_BLACKJACK_PLAY_VISIBLE_STATE_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/rule_tables.h"

/* The lookahead is the number of undealt cards that are face up. */
constexpr size_t LOOKAHEAD_NONE = 0;
constexpr size_t LOOKAHEAD_ALL = DECK_ANY_SIZE_MAX_CARDS;

struct visible_state {
    struct policy policy;
    struct rule_tables tables;
    size_t lookahead;

    struct deck deck; /* every card from index `visible_count` on is CARD_HIDDEN */
    size_t visible_count;
    size_t hidden_counts[CARD_TEN + 1]; /* the number of hidden cards of each value */

    struct plan played;  /* the finished games */
    unsigned draw_count; /* the hits in the current game */
    size_t game_limit;   /* if not 0, play ends after this many games */
    bool is_endless;     /* survival: packs are appended to `deck` as play needs them */

    bool is_assisted;       /* by a hint or, except in a puzzle, by undo */
    unsigned attempt_count; /* the attempts that have a move */
    bool is_attempt_open;   /* the last of them has not been ended by an undo or a rewind */
};

/* Whether another game follows once `game_count` games have used the cards before `end_index`. */
bool visible_state_has_next_game(const struct visible_state *state, size_t game_count,
                                 size_t end_index);

/* The number of the current attempt, from 1. */
unsigned visible_state_get_attempt_number(const struct visible_state *state);

bool visible_state_is_finished(const struct visible_state *state);
bool visible_state_has_moves(const struct visible_state *state);
/* Whether a game is finished and the next has no move yet. */
bool visible_state_is_between_games(const struct visible_state *state);
bool visible_state_shows_all(const struct visible_state *state);

/* The current game, with no house draws and no result. */
struct blackjack_game visible_state_get_current_game(const struct visible_state *state);

/* Whether the finished `game` ended on a hit, without a stand. */
bool visible_state_game_ended_by_hit(const struct visible_state *state, struct blackjack_game game);

/* The index after the last face-up card, once `dealt_count` cards are dealt. */
size_t visible_state_get_end_index(const struct visible_state *state, size_t dealt_count);

/* The card at `card_index`. Its rank is CARD_HIDDEN if it is face down. */
struct card visible_state_get_card(const struct visible_state *state, size_t card_index);
/* The number of cards left in the deck once `dealt_count` cards are dealt. */
size_t visible_state_count_unused(const struct visible_state *state, size_t dealt_count);

/* The hidden cards: how many there are, and how many of each value. */
struct unseen_cards {
    size_t total;
    size_t counts[CARD_TEN + 1];
};

/* In an endless shoe, counts only the pack of the first hidden card. */
struct unseen_cards visible_state_count_unseen(const struct visible_state *state);

/* Appends "all of the deck", "the next 3 cards" or "no cards ahead". */
void lookahead_describe(struct buffer *out, size_t lookahead);

#endif
