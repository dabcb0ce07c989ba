/*
 * The exact odds of standing and of hitting when some cards are hidden. Each later choice in the
 * game is assumed to maximise the expected net, and to stand on a tie.
 */
#ifndef GAMES_BLACKJACK_PLAY_ODDS_H
#define GAMES_BLACKJACK_PLAY_ODDS_H

#include <stddef.h>

#include "games/blackjack/play/visible_state.h"

/* The maximum number of cached positions. At 64 bytes each, the cache is at most 64 MiB. */
constexpr int ODDS_MAX_POSITIONS = 700000;

struct outcome_probabilities {
    double win;
    double tie; /* includes uncounted games */
    double loss;
};

/* The probability of a win minus the probability of a loss. */
double odds_compute_expected_net(struct outcome_probabilities probabilities);

enum odds_status {
    ODDS_UNFINISHED,
    ODDS_KNOWN,
    ODDS_LIMIT_EXCEEDED,
};

struct odds {
    enum odds_status status;
    struct outcome_probabilities stand;
    struct outcome_probabilities hit; /* valid only if `may_hit` */
    bool may_hit;
    bool should_hit;
};

/* The expected net of hitting, or of standing. */
double odds_get_move_net(struct odds odds, bool is_hit);

struct odds_search;

/* Searches the choice after `draw_count` hits in the current or earlier game at `start_index`,
 * using only the cards that were visible then. */
struct odds_search *odds_search_create(const struct visible_state *state, size_t start_index,
                                       unsigned draw_count);
void odds_search_free(struct odds_search *search);

/* Searches for about a millisecond. Call it until the status is not ODDS_UNFINISHED. */
struct odds odds_search_step(struct odds_search *search);

/* Runs a whole search. */
struct odds odds_compute(const struct visible_state *state, size_t start_index,
                         unsigned draw_count);

#endif
