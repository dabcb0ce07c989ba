/*
 * One deck in play, in any mode. The session owns the hidden cards, applies the moves, and records
 * whether the player was assisted. It is opaque: a screen can read only its visible state.
 */
#ifndef GAMES_BLACKJACK_PLAY_PLAY_SESSION_H
#define GAMES_BLACKJACK_PLAY_PLAY_SESSION_H

#include <stddef.h>
#include <stdint.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/play/visible_state.h"

struct play_session;

/* Copies `deck`, and deals the first game. */
struct play_session *play_session_create(const struct deck *deck, struct policy policy,
                                         size_t lookahead);
/* An endless shoe of packs, under the rules of survival. Play ends with the last life. */
struct play_session *play_session_create_endless(uint64_t seed);

void play_session_free(struct play_session *session);

/* The pointer is valid for the session's lifetime, and reflects every later move. */
const struct visible_state *play_session_get_state(const struct play_session *session);
/* The deck with all of its cards and its origin, or nullptr until the last game is finished. */
const struct deck *play_session_get_finished_deck(const struct play_session *session);

/* Returns false if the rules forbid a hit. A hit that leaves no further choice also stands. */
bool play_session_hit(struct play_session *session);
void play_session_stand(struct play_session *session);
/* Reveals the next game's cards, which stay hidden after a game ends until this call. */
void play_session_deal(struct play_session *session);

/* Ends play after `game_count` games, even if cards are left. */
void play_session_limit_games(struct play_session *session, size_t game_count);

/* Sets the number of attempts that have a move, for a deck that was played before. */
void play_session_set_attempt_count(struct play_session *session, unsigned attempt_count);

/* Marks the session as assisted. */
void play_session_record_hint(struct play_session *session);

/* Undo and rewind end the attempt. They also mark the session as assisted, unless this function
 * has been called. */
void play_session_allow_free_undo(struct play_session *session);
/* Returns false if there is no move to undo. */
bool play_session_undo(struct play_session *session);
/* Returns to the deal of the finished game at `game_index`. */
void play_session_rewind(struct play_session *session, size_t game_index);

#endif
