#include "games/blackjack/play/move_review.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/text.h"
#include "games/blackjack/engine/game_result.h"

static void append_game(struct move_review *review, const struct move_evaluator *evaluator,
                        struct blackjack_game game)
{
    struct reviewed_game reviewed = {.evaluation = evaluator_evaluate_game(evaluator, game)};
    const struct game_evaluation *evaluation = &reviewed.evaluation;
    const long result = game_get_net(game);
    const bool shows_all = visible_state_shows_all(evaluator->state);
    if (shows_all && review->count == 0) {
        review->expected_net = evaluation->expected_net;
        review->initial_net = (long)evaluation->expected_net;
    }
    const long net_before =
        review->count > 0 ? review->games[review->count - 1].net_after : review->initial_net;
    if (shows_all) {
        reviewed.net_after = net_before - (long)evaluation->cost;
    } else {
        reviewed.net_after = net_before + result;
        reviewed.luck = (double)result - (evaluation->expected_net - evaluation->cost);
        review->expected_net += evaluation->expected_net;
    }
    review->cost += evaluation->cost;
    review->luck += reviewed.luck;
    review->costly_count += evaluation->is_costly;
    review->games =
        alloc_grow(review->games, &review->capacity, review->count + 1, sizeof reviewed);
    review->games[review->count++] = reviewed;
}

bool move_review_is_complete(const struct move_review *review,
                             const struct move_evaluator *evaluator)
{
    return review->count == evaluator->state->played.count;
}

void move_review_step(struct move_review *review, struct move_evaluator *evaluator)
{
    while (!move_review_is_complete(review, evaluator)) {
        const struct blackjack_game game = evaluator->state->played.games[review->count];
        if (!evaluator_is_ready(evaluator, game)) {
            evaluator_step(evaluator, game);
            return;
        }
        append_game(review, evaluator, game);
    }
}

void move_review_free(struct move_review *review)
{
    free(review->games);
    *review = (struct move_review){};
}

void move_review_append_summary(struct buffer *out, const struct move_review *review,
                                const struct visible_state *state)
{
    const struct net_text net = format_net(tally_get_net(state->played.tally));
    if (!visible_state_shows_all(state))
        buffer_format(out, "Best play nets %s on average, your choices %s, luck %s: net %s",
                      format_expected_net(review->expected_net).text,
                      format_expected_net(-review->cost).text,
                      format_expected_net(review->luck).text, net.text);
    else if (review->costly_count == 0)
        buffer_format(out, "No costly move: you made par, %s", net.text);
    else
        buffer_format(out, "%zu costly move%s took you from par, %s, to %s", review->costly_count,
                      text_get_plural_suffix(review->costly_count),
                      format_net(review->initial_net).text, net.text);
}
