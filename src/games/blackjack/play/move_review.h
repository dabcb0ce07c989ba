/* The analysis of a finished deck: for each game, the cost of the moves and the luck. */
#ifndef GAMES_BLACKJACK_PLAY_MOVE_REVIEW_H
#define GAMES_BLACKJACK_PLAY_MOVE_REVIEW_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/play/move_evaluator.h"
#include "games/blackjack/play/visible_state.h"

struct reviewed_game {
    struct game_evaluation evaluation;
    /* The best reachable net or, with cards hidden, the net so far. */
    long net_after;
    double luck; /* the result minus the expected result of the player's moves */
};

/* The player's net is `expected_net` - `cost` + `luck`. A zeroed review is empty. */
struct move_review {
    struct reviewed_game *games; /* the games evaluated so far */
    size_t count;
    size_t capacity;
    size_t costly_count;
    long initial_net;
    double expected_net; /* of the best play */
    double cost;
    double luck;
};

bool move_review_is_complete(const struct move_review *review,
                             const struct move_evaluator *evaluator);
/* Appends every game that `evaluator` is ready for, then runs one step on the next game. */
void move_review_step(struct move_review *review, struct move_evaluator *evaluator);
void move_review_free(struct move_review *review);

/* Appends one sentence about the whole deck. */
void move_review_append_summary(struct buffer *out, const struct move_review *review,
                                const struct visible_state *state);

#endif
