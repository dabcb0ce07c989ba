/* The model behind the replay screen: the solver's plan for one deck, the user's what-if moves, and
 * the current game and step. */
#ifndef GAMES_BLACKJACK_REPLAY_REPLAY_SESSION_H
#define GAMES_BLACKJACK_REPLAY_REPLAY_SESSION_H

#include <stddef.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/engine/solver.h"

/*
 * The steps of a game are its four dealt cards, the decision, each drawn card and the result. Only
 * the first game has STEP_START, at which no card is dealt.
 */
enum { STEP_START, STEP_FIRST_CARD, STEP_DEALT = STEP_START + INITIAL_DEAL_CARDS, STEP_DECISION };

size_t replay_get_result_step(struct blackjack_game game);
size_t replay_count_dealt_cards(struct blackjack_game game, size_t step);

/* A user's replacement for one game of the plan. */
struct what_if {
    size_t game_index;
    struct blackjack_game played_game;
};

struct replay_session {
    struct solver solver;
    struct plan plan;
    struct what_if *what_ifs; /* oldest first */
    size_t what_if_count;
    size_t what_if_capacity;

    size_t game_index; /* plan.count at the summary */
    size_t step;
    struct tally tally_before; /* tally of the games before game_index */
};

/* Solves `deck` and moves to the start. `session` must be zeroed or already open. */
void replay_session_open(struct replay_session *session, const struct deck *deck,
                         struct policy policy);
void replay_session_free(struct replay_session *session);

/* Solves again under `policy`, discards the what-ifs, and keeps the position in the deck. */
void replay_session_set_policy(struct replay_session *session, struct policy policy);

bool replay_session_is_at_summary(const struct replay_session *session);
void replay_session_seek(struct replay_session *session, size_t game_index, size_t step);
/* Both return false if there is no step in that direction. */
bool replay_session_step_forward(struct replay_session *session);
bool replay_session_step_back(struct replay_session *session);

/* Returns the deck's tally with `played_game` as the current game and the rest solved again. */
struct tally replay_session_preview_tally(const struct replay_session *session,
                                          struct blackjack_game played_game);
/* Replaces the current game with `played_game`, and solves the rest again. */
void replay_session_add_what_if(struct replay_session *session, struct blackjack_game played_game);
/* Removes the last what-if. Returns false if there is none. */
bool replay_session_undo_what_if(struct replay_session *session);

/* The what-if at `index` is inactive once a later what-if changes the same or an earlier game. */
bool replay_session_is_what_if_active(const struct replay_session *session, size_t index);

#endif
