/* The play session: visible state, hints, feedback and scores. */
#include <stdint.h>
#include <string.h>

#include "base/buffer.h"
#include "base/error.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_parser.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/play/hint_text.h"
#include "games/blackjack/play/move_evaluator.h"
#include "games/blackjack/play/play_session.h"
#include "games/blackjack/play/play_session_private.h"
#include "games/blackjack/play/serialization.h"
#include "games/blackjack/play/visible_state.h"
#include "games/score.h"
#include "support/runner.h"

static struct deck deck;
static struct buffer text;

static struct play_session *create_session(const char *cards, size_t sight)
{
    struct error error;
    ck_assert(deck_parse_cards("", cards, true, &deck, &error));
    return play_session_create(&deck, POLICY_CONTEST, sight);
}

static void run_evaluator(struct move_evaluator *evaluator, struct blackjack_game game)
{
    while (!evaluator_is_ready(evaluator, game))
        evaluator_step(evaluator, game);
    buffer_truncate(&text, 0);
}

START_TEST(hints_follow_whole_deck_plan_and_undo_reverts_every_move)
{
    const struct policy policy = {(enum strategy)_i, _i == 2 ? RULE_STOP_AT_21 : 0};
    deck_generate_random(&deck, 5, 300);
    struct plan plan = plan_solve(&deck, (struct policy){STRATEGY_WHOLE_DECK, policy.rules});
    struct play_session *challenge = play_session_create(&deck, policy, LOOKAHEAD_ALL);
    struct move_evaluator evaluator;
    evaluator_init(&evaluator, play_session_get_state(challenge));

    size_t moves = 0;
    for (; !visible_state_is_finished(play_session_get_state(challenge)); moves++) {
        run_evaluator(&evaluator,
                      visible_state_get_current_game(play_session_get_state(challenge)));
        hint_text_append_hint(&text, &evaluator);
        if (strstr(text.bytes, "would hit") != nullptr)
            ck_assert(play_session_hit(challenge));
        else
            play_session_stand(challenge);
    }
    ck_assert(tally_equals(play_session_get_state(challenge)->played.tally, plan.tally));
    while (play_session_undo(challenge))
        moves--;
    ck_assert_uint_eq(moves, 0);
    evaluator_free(&evaluator);
    play_session_free(challenge);
    plan_free(&plan);
}

START_TEST(visible_state_has_no_card_beyond_the_lookahead)
{
    struct play_session *challenge = create_session("2 10 3 9 4 5 6 7 7 1", 1);
    const struct visible_state *view = play_session_get_state(challenge);
    ck_assert_mem_eq(view->deck.cards, ((uint8_t[]){2, 10, 3, 9, 4, 0, 0, 0, 0, 0, 2}), 11);
    play_session_hit(challenge);
    ck_assert_mem_eq(view->deck.cards + 4, ((uint8_t[]){4, 5, 0}), 3);
    ck_assert(view->hidden_counts[5] == 0 && view->hidden_counts[7] == 2);
    play_session_undo(challenge);
    ck_assert(view->deck.cards[5] == CARD_HIDDEN && view->hidden_counts[5] == 1);
    play_session_free(challenge);
}

static const struct {
    const char *cards;
    size_t sight;
    const char *feedback;
} feedback_cases[] = {
    {"2 10 3 10 4 5 7 9", LOOKAHEAD_ALL,
     "That leaves 0 within reach, but drawing 3 keeps +1: it wins, and the next game starts at "
     "card 8."},
    {"2 10 3 10 4 5 7 9", 0, "it was better to hit"},
    /* The ace would win, but the player could not know that it was next. */
    {"10 10 10 10 1 9 9 9 9 9", 0, "that was the best play"},
    {"10 10 10 10 1 9 9 9 9 9", 1, "it was better to hit"},
};

START_TEST(feedback_uses_only_visible_cards)
{
    struct play_session *challenge =
        create_session(feedback_cases[_i].cards, feedback_cases[_i].sight);
    struct move_evaluator evaluator;
    evaluator_init(&evaluator, play_session_get_state(challenge));
    play_session_stand(challenge);
    run_evaluator(&evaluator, play_session_get_state(challenge)->played.games[0]);
    const bool is_costly =
        evaluator_evaluate_game(&evaluator, play_session_get_state(challenge)->played.games[0])
            .is_costly;
    hint_text_append_feedback(&text, &evaluator, 0);
    ASSERT_CONTAINS(text.bytes, feedback_cases[_i].feedback);
    ck_assert(is_costly == (strstr(text.bytes, "best play") == nullptr));
    evaluator_free(&evaluator);
    play_session_free(challenge);
}

static const struct {
    size_t cards;
    size_t sight;
    unsigned rules;
    bool random;
    const char *level;
} score_cases[] = {
    {CARDS_PER_PACK, LOOKAHEAD_ALL, 0, true, "sight-all"},
    {CARDS_PER_PACK, 3, 0, true, "sight-3"},
    {CARDS_PER_PACK, 3, 0, false, "own-deck"},
    {CARDS_PER_PACK, 3, RULE_ACE_LOW, true, "own-deck"},
    {20, 3, 0, true, "cards-20-sight-3"},
};

START_TEST(score_has_net_difference_and_level_id)
{
    deck_generate_random(&deck, 1, score_cases[_i].cards);
    deck.is_random = score_cases[_i].random;
    struct play_session *challenge = play_session_create(
        &deck, (struct policy){.rules = score_cases[_i].rules}, score_cases[_i].sight);
    challenge->state.played.tally = (struct tally){.wins = 6, .losses = 1, .ties = 2};
    const struct score score =
        play_session_build_score(challenge, (struct tally){.wins = 4, .losses = 2});
    ck_assert_int_eq(score.points, 3);
    ck_assert_str_eq(score.level, score_cases[_i].level);
    score.kind->format(&text, &score);
    ck_assert_str_eq(text.bytes, " 6 1 2 4 2 0");
    play_session_free(challenge);
}

void add_tests(void)
{
    add_loop_test(hints_follow_whole_deck_plan_and_undo_reverts_every_move, 0, STRATEGY_COUNT);
    ADD_TEST(visible_state_has_no_card_beyond_the_lookahead);
    ADD_TABLE_TEST(feedback_uses_only_visible_cards, feedback_cases);
    ADD_TABLE_TEST(score_has_net_difference_and_level_id, score_cases);
}
