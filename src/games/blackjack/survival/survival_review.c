#include "games/blackjack/survival/survival_review.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "games/blackjack/play/preview.h"
#include "games/blackjack/replay/explanation_text.h"
#include "games/blackjack/survival/survival_rules.h"

/* The end of the cards that were visible when `played` departed from `draw_count` draws. */
static size_t get_visible_end(struct blackjack_game played, unsigned draw_count)
{
    return played.start + INITIAL_DEAL_CARDS + MIN(draw_count, played.choice.draws) +
           survival_get_lookahead(played.start);
}

/* Sets `*game` to that choice. Returns whether it avoids a loss with cards before `visible_end`. */
static bool is_visibly_safe(const struct visible_state *state, size_t start_index,
                            unsigned draw_count, size_t visible_end, struct blackjack_game *game)
{
    const struct game_preview preview = preview_game(state, start_index, draw_count);
    *game = preview.record.game;
    return preview.is_complete && game->choice.draws == draw_count &&
           game_get_end(*game) <= visible_end && game->choice.result != RESULT_LOSS;
}

/* Prefers a win to a tie. */
static void find_safe_choice(const struct visible_state *state, struct lost_life *loss)
{
    const struct blackjack_game played = state->played.games[loss->game_index];
    for (unsigned draw_count = 0; draw_count < MAX_CHOICES; draw_count++) {
        struct blackjack_game game;
        if (is_visibly_safe(state, played.start, draw_count, get_visible_end(played, draw_count),
                            &game) &&
            (loss->alternative_count == 0 ||
             game.choice.result > loss->alternatives[0].choice.result)) {
            loss->alternatives[0] = game;
            loss->alternative_count = 1;
        }
    }
}

static void find_safe_pair(const struct visible_state *state, struct lost_life *loss)
{
    const struct blackjack_game previous = state->played.games[loss->game_index - 1];
    struct blackjack_game *games = loss->alternatives;
    for (unsigned first_count = 0; first_count < MAX_CHOICES; first_count++) {
        const size_t visible_end = get_visible_end(previous, first_count);
        if (!is_visibly_safe(state, previous.start, first_count, visible_end, &games[0]))
            continue;
        for (unsigned second_count = 0; second_count < MAX_CHOICES; second_count++) {
            if (is_visibly_safe(state, game_get_end(games[0]), second_count, visible_end,
                                &games[1])) {
                loss->alternative_count = 2;
                return;
            }
        }
    }
}

struct survival_review survival_review_compute(const struct visible_state *state)
{
    struct survival_review review = {
        .losses = alloc_zeroed(state->played.tally.losses, sizeof *review.losses)};
    for (size_t i = 0; i < state->played.count; i++) {
        if (state->played.games[i].choice.result != RESULT_LOSS)
            continue;
        struct lost_life *loss = &review.losses[review.count++];
        loss->game_index = i;
        find_safe_choice(state, loss);
        if (loss->alternative_count == 0 && i > 0)
            find_safe_pair(state, loss);
        review.avoidable_count += loss->alternative_count > 0;
    }
    return review;
}

void survival_review_free(struct survival_review *review)
{
    free(review->losses);
    *review = (struct survival_review){};
}

void survival_review_append_summary(struct buffer *out, const struct survival_review *review)
{
    if (review->avoidable_count == 0)
        buffer_format(out, "None of your %zu losses was needless.", review->count);
    else
        buffer_format(out, "%zu of your %zu losses %s needless.", review->avoidable_count,
                      review->count, review->avoidable_count == 1 ? "was" : "were");
}

static void append_outcome(struct buffer *out, struct blackjack_game game)
{
    explain_outcome(out, game);
    if (game.choice.player_total > BLACKJACK_TOTAL)
        buffer_append(out, " (both hands bust)");
}

void survival_review_append_loss(struct buffer *out, const struct lost_life *loss)
{
    if (loss->alternative_count == 0) {
        buffer_append(out, "The visible cards showed no way to avoid it, in that game or from the "
                           "one before.");
        return;
    }
    if (loss->alternative_count == 1)
        buffer_append(out, "You could see that ");
    else
        buffer_format(out, "You could see in game %zu that ", loss->game_index);
    append_outcome(out, loss->alternatives[0]);
    if (loss->alternative_count == 2) {
        buffer_append(out, " and leads to a deal where ");
        append_outcome(out, loss->alternatives[1]);
    }
    buffer_append(out, ".");
}
