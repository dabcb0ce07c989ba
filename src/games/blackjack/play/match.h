/*
 * A series of decks against the opponent ("Beat the prognosticator"). The match selects each deck,
 * runs the opponent without revealing hidden cards, and scores the finished decks.
 */
#ifndef GAMES_BLACKJACK_PLAY_MATCH_H
#define GAMES_BLACKJACK_PLAY_MATCH_H

#include <stddef.h>

#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/play/play_session.h"
#include "games/score.h"

struct deck_list;
struct match;

/* The number of finished decks with each result. Only the first attempt at a deck counts. */
struct match_totals {
    size_t win_count;
    size_t tie_count;
    size_t loss_count;
};

/* Plays `decks` from `first_index`, then shuffled packs. `decks` is borrowed, or nullptr. */
struct match *match_create(const struct deck_list *decks, size_t first_index, struct policy policy,
                           size_t lookahead);
/* Takes ownership of `session`. Shuffled packs follow, with the same policy and lookahead. */
struct match *match_resume(struct play_session *session);
void match_free(struct match *match);

/* The session of the current deck, valid until match_start_next_deck(). */
struct play_session *match_get_session(const struct match *match);
void match_start_next_deck(struct match *match);

/*
 * The opponent's games that reveal no card beyond the player's first `shown_game_count` games.
 * The plan is borrowed, and valid until the opponent's next step.
 */
struct plan match_get_opponent_plan(const struct match *match, size_t shown_game_count);
/* Whether that plan is complete. If not, a screen calls match_step_opponent() between keys. */
bool match_is_opponent_ready(const struct match *match, size_t shown_game_count);
void match_step_opponent(struct match *match);
/* Returns the deck's score and updates the totals. Both players must have finished the deck. */
struct score match_score_deck(struct match *match);
struct match_totals match_get_totals(const struct match *match);

#endif
