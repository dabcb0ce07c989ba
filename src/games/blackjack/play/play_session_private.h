/* The fields of a play session, including its hidden cards. Only this directory may include it. */
#ifndef GAMES_BLACKJACK_PLAY_PLAY_SESSION_PRIVATE_H
#define GAMES_BLACKJACK_PLAY_PLAY_SESSION_PRIVATE_H

#include "base/rng.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/play/visible_state.h"

struct play_session {
    struct deck deck;
    struct visible_state state;
    bool is_undo_free;
    struct rng shoe_rng; /* shuffles the next pack of an endless shoe */
};

#endif
