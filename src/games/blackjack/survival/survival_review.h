/* Finds whether each loss of a survival run was avoidable, given the visible cards. */
#ifndef GAMES_BLACKJACK_SURVIVAL_SURVIVAL_REVIEW_H
#define GAMES_BLACKJACK_SURVIVAL_SURVIVAL_REVIEW_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/play/visible_state.h"

struct lost_life {
    size_t game_index;
    /* Games that avoid the loss: another choice in that game or, if there are two, also in the
     * game before it. With none, the loss was unavoidable. */
    struct blackjack_game alternatives[2];
    size_t alternative_count;
};

struct survival_review {
    struct lost_life *losses;
    size_t count;
    size_t avoidable_count;
};

struct survival_review survival_review_compute(const struct visible_state *state);
void survival_review_free(struct survival_review *review);

/* Appends "2 of your 4 losses were needless." */
void survival_review_append_summary(struct buffer *out, const struct survival_review *review);

/* Appends how the loss could have been avoided, or that it could not. */
void survival_review_append_loss(struct buffer *out, const struct lost_life *loss);

#endif
