/*
 * Evaluates moves for hints and feedback, from the visible state only: with the whole-deck solver
 * if all cards are visible, and otherwise with the exact odds.
 */
#ifndef GAMES_BLACKJACK_PLAY_MOVE_EVALUATOR_H
#define GAMES_BLACKJACK_PLAY_MOVE_EVALUATOR_H

#include <stddef.h>

#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/solver.h"
#include "games/blackjack/play/odds.h"
#include "games/blackjack/play/visible_state.h"

/* The odds of the choice after `draw_count` hits in the game at `start_index`. */
struct cached_odds {
    size_t start_index;
    unsigned draw_count;
    struct odds odds;
};

struct move_evaluator {
    const struct visible_state *state;

    struct solver solver; /* used if all cards are visible */

    /* Used if cards are hidden. While `search` is not nullptr, it computes the last entry. */
    struct cached_odds *cache;
    size_t cache_count;
    size_t cache_capacity;
    struct odds_search *search;
};

/* `state` must outlive `evaluator`. */
void evaluator_init(struct move_evaluator *evaluator, const struct visible_state *state);
void evaluator_free(struct move_evaluator *evaluator);

/* The cached odds of a choice. Their status is ODDS_UNFINISHED if they are not computed yet. */
struct odds evaluator_get_odds(const struct move_evaluator *evaluator, size_t start_index,
                               unsigned draw_count);

/* Whether all choices in `game` are evaluated. If not, call evaluator_step() between keys. */
bool evaluator_is_ready(const struct move_evaluator *evaluator, struct blackjack_game game);
void evaluator_step(struct move_evaluator *evaluator, struct blackjack_game game);

/* The remaining functions require evaluator_is_ready() for the game. */

/* The quality of play in a finished game, given the cards that were visible. */
struct game_evaluation {
    bool is_known;       /* false if the odds search exceeded its limit */
    double expected_net; /* of the best play: in this game or, with all cards visible, to the end */
    double cost;         /* the part of `expected_net` that the moves lost */
    bool is_costly;
    unsigned worst_draw_count; /* with cards hidden: the hits before the costliest choice */
};

struct game_evaluation evaluator_evaluate_game(const struct move_evaluator *evaluator,
                                               struct blackjack_game played_game);

/* Whether the best move in the current game is a hit. */
bool evaluator_recommends_hit(const struct move_evaluator *evaluator);

#endif
