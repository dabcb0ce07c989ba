/* Pairs of decks that differ only in hidden cards. */
#ifndef TESTS_SUPPORT_TWIN_DECKS_H
#define TESTS_SUPPORT_TWIN_DECKS_H

#include <stddef.h>
#include <stdint.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/play/play_session.h"

constexpr int LOOKAHEAD_COUNT = 3;
constexpr int MOVE_COUNT = 4;

/* `decks` differ only in cards that stay hidden throughout `moves`, a string of 'h' and 's'. */
struct twin_decks {
    struct deck decks[2];
    size_t lookahead;
    char moves[MOVE_COUNT + 1];
};

/* `seed` also selects the lookahead. The caller frees both decks. */
struct twin_decks twin_decks_create(uint64_t seed);
struct twin_decks twin_decks_create_with_lookahead(uint64_t seed, size_t lookahead);

/* Hits if `move` is 'h', and otherwise stands. Returns whether the move ended a game. */
bool play_move(struct play_session *session, char move);

#endif
