/* The order of the hidden cards affects no text, and the opponent and the review follow the odds.
 */
#include <stdint.h>
#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/rng.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/play/hint_text.h"
#include "games/blackjack/play/move_evaluator.h"
#include "games/blackjack/play/move_review.h"
#include "games/blackjack/play/opponent.h"
#include "games/blackjack/play/play_session.h"
#include "games/blackjack/play/visible_state.h"
#include "games/blackjack/replay/explanation_text.h"
#include "support/runner.h"
#include "support/twin_decks.h"

static void run_evaluator(struct move_evaluator *evaluator, struct blackjack_game game)
{
    while (!evaluator_is_ready(evaluator, game))
        evaluator_step(evaluator, game);
}

/* Appends every hint, all feedback and the visible part of the opponent's tally to `out`. */
static void append_visible_text(struct buffer *out, const struct twin_decks *twins,
                                size_t deck_index)
{
    struct play_session *challenge =
        play_session_create(&twins->decks[deck_index], POLICY_CONTEST, twins->lookahead);
    const struct plan *played = &play_session_get_state(challenge)->played;
    struct move_evaluator evaluator;
    struct opponent opponent;
    evaluator_init(&evaluator, play_session_get_state(challenge));
    opponent_init(&opponent, challenge);
    for (const char *move = twins->moves; *move != '\0'; move++) {
        play_session_deal(challenge);
        run_evaluator(&evaluator,
                      visible_state_get_current_game(play_session_get_state(challenge)));
        hint_text_append_hint(out, &evaluator);
        if (!play_move(challenge, *move))
            continue;
        run_evaluator(&evaluator, played->games[played->count - 1]);
        hint_text_append_feedback(out, &evaluator, played->count - 1);
        while (!opponent_has_passed(&opponent, plan_get_end(played)))
            opponent_step(&opponent);
        explain_tally(out, opponent_get_games_before(&opponent, plan_get_end(played)).tally);
    }
    opponent_free(&opponent);
    evaluator_free(&evaluator);
    play_session_free(challenge);
}

START_TEST(hidden_card_order_does_not_affect_hints_or_feedback)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct twin_decks twins = twin_decks_create(seed);
        struct buffer texts[2] = {{0}};
        for (size_t i = 0; i < 2; i++)
            append_visible_text(&texts[i], &twins, i);
        ck_assert_str_eq(texts[0].bytes, texts[1].bytes);
        for (size_t i = 0; i < 2; i++) {
            buffer_free(&texts[i]);
            deck_free(&twins.decks[i]);
        }
    }
}

static struct move_review compute_review(struct move_evaluator *evaluator)
{
    struct move_review review = {};
    while (!move_review_is_complete(&review, evaluator))
        move_review_step(&review, evaluator);
    return review;
}

START_TEST(opponent_plays_optimally_and_review_sums_to_net_score)
{
    static const size_t lookaheads[] = {0, 1, 2, LOOKAHEAD_ALL};
    struct deck deck = {};
    deck_generate_packs(&deck, (uint64_t)_i, 1);
    struct play_session *session = play_session_create(&deck, POLICY_CONTEST, lookaheads[_i]);
    struct opponent opponent;
    opponent_init(&opponent, session);
    while (!opponent_has_passed(&opponent, SIZE_MAX))
        opponent_step(&opponent);
    while (!visible_state_is_finished(play_session_get_state(session)))
        play_session_stand(session);

    const struct visible_state *views[] = {play_session_get_state(session),
                                           play_session_get_state(opponent.session)};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        struct move_evaluator evaluator;
        evaluator_init(&evaluator, views[i]);
        struct move_review review = compute_review(&evaluator);
        const long net = tally_get_net(views[i]->played.tally);
        ck_assert_double_eq_tol(review.expected_net - review.cost + review.luck, (double)net, 1e-9);
        ck_assert(review.count > 0 && review.games[review.count - 1].net_after == net);
        if (views[i] == play_session_get_state(session))
            ck_assert(review.costly_count > 0 && review.cost > 0);
        else if (!visible_state_shows_all(views[i]))
            ck_assert_double_eq_tol(review.cost, 0, 1e-9);
        move_review_free(&review);
        evaluator_free(&evaluator);
    }
    opponent_free(&opponent);
    play_session_free(session);
    deck_free(&deck);
}

void add_tests(void)
{
    ADD_TEST(hidden_card_order_does_not_affect_hints_or_feedback);
    add_loop_test(opponent_plays_optimally_and_review_sums_to_net_score, 0, LOOKAHEAD_COUNT + 1);
}
