/*
 * The computer opponent. It plays the player's deck with the same lookahead: greedily if all cards
 * are visible, and otherwise by the odds. Screens use it through match.h.
 */
#ifndef GAMES_BLACKJACK_PLAY_OPPONENT_H
#define GAMES_BLACKJACK_PLAY_OPPONENT_H

#include <stddef.h>

#include "games/blackjack/engine/plan.h"
#include "games/blackjack/play/odds.h"
#include "games/blackjack/play/play_session.h"

struct opponent {
    struct play_session *session; /* separate from the player's, with the same lookahead */
    struct odds_search *search;
};

void opponent_init(struct opponent *opponent, const struct play_session *session);
void opponent_free(struct opponent *opponent);

/* Whether `opponent` has made every choice with at most `card_index` cards dealt. */
bool opponent_has_passed(const struct opponent *opponent, size_t card_index);
/* Searches for about a millisecond, and makes the next move if the search finishes. */
void opponent_step(struct opponent *opponent);

/* The games that end by `card_index`, and so reveal no later card. The plan is borrowed. */
struct plan opponent_get_games_before(const struct opponent *opponent, size_t card_index);

#endif
