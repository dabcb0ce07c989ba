#include "games/maxindex/analysis/bet_review.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/macros.h"

bool bet_review_is_costly(const struct reviewed_bet *reviewed)
{
    return reviewed->worst_guarantee < reviewed->advice.guarantee;
}

struct bet_review bet_review_compute(const struct maxindex_visible_state *visible)
{
    struct bet_review review = {alloc_zeroed(visible->bet_count, sizeof *review.bets),
                                visible->bet_count, 0};
    struct bet_state state = {visible->initial_count, visible->initial_count,
                              visible->initial_score};
    for (size_t i = 0; i < review.count; i++) {
        const struct bet bet = visible->bets[i];
        struct reviewed_bet *reviewed = &review.bets[i];
        *reviewed = (struct reviewed_bet){bet, state, .advice = guarantee_compute_advice(state)};
        struct bet_outcomes outcomes;
        if (bet.was_candidate) {
            outcomes = guarantee_compute_outcomes(state, bet.points);
            state = guarantee_apply_bet(state, bet.points, bet.is_correct);
        } else {
            state.score -= bet.points;
            outcomes.if_correct = outcomes.if_wrong = guarantee_compute(state);
        }
        reviewed->worst_guarantee = MIN(outcomes.if_correct, outcomes.if_wrong);
        reviewed->guarantee_after = bet.is_correct ? outcomes.if_correct : outcomes.if_wrong;
        review.costly_count += bet_review_is_costly(reviewed);
    }
    return review;
}

void bet_review_free(struct bet_review *review)
{
    free(review->bets);
    *review = (struct bet_review){};
}

static void append_cause(struct buffer *out, const struct reviewed_bet *reviewed)
{
    if (!reviewed->bet.was_candidate)
        buffer_format(out, "Index %zu was already ruled out, which left", reviewed->bet.index);
    else if (reviewed->state.candidate_count == 1)
        buffer_append(out, "The guess was certain, so holding back left");
    else if (reviewed->bet.points < reviewed->advice.bet)
        buffer_append(out, "Too small: a right guess would win little, and leave");
    else
        buffer_append(out, "Too large: a wrong guess would lose much, and leave");
}

void bet_review_append_explanation(struct buffer *out, const struct reviewed_bet *reviewed)
{
    const struct guarantee_advice advice = reviewed->advice;
    if (advice.guarantee == 0) {
        buffer_append(out, "No bet could guarantee anything here.");
    } else if (!bet_review_is_costly(reviewed)) {
        buffer_format(out, "No bet does better: %" PRId64 " was sure, right or wrong.",
                      advice.guarantee);
    } else {
        append_cause(out, reviewed);
        buffer_format(out, " you sure of only %" PRId64 ". A bet of %" PRId64 " keeps %" PRId64 ".",
                      reviewed->worst_guarantee, advice.bet, advice.guarantee);
    }
    if (reviewed->guarantee_after > advice.guarantee)
        buffer_append(out, " Luck spared you.");
}
