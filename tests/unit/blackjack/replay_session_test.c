/* The replay session: stepping, what-ifs and explanation text. */
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/rng.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_parser.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/engine/solver.h"
#include "games/blackjack/replay/explanation_text.h"
#include "games/blackjack/replay/plan_comparison.h"
#include "games/blackjack/replay/replay_session.h"
#include "support/policies.h"
#include "support/runner.h"
#include "ui/render/canvas.h"

static struct deck deck;
static struct replay_session session;

START_TEST(step_back_reverses_step_forward)
{
    deck_generate_random(&deck, 1, 200);
    replay_session_open(&session, &deck, POLICY_CONTEST);
    size_t step_count = 0;
    for (; replay_session_step_forward(&session); step_count++)
        ck_assert(tally_equals(session.tally_before,
                               plan_tally_first_games(&session.plan, session.game_index)));
    ck_assert_uint_eq(step_count, plan_get_end(&session.plan) + 2 * session.plan.count + 1);
    for (; replay_session_step_back(&session); step_count--)
        ck_assert(tally_equals(session.tally_before,
                               plan_tally_first_games(&session.plan, session.game_index)));
    ck_assert_uint_eq(step_count, 0);
}

START_TEST(what_if_ends_as_previewed_and_undo_restores_each_tally)
{
    constexpr int WHAT_IF_COUNT = 12;
    struct rng rng = {(uint64_t)_i};
    struct tally previous_tallies[WHAT_IF_COUNT];
    deck_generate_random(&deck, 2, 80);
    replay_session_open(&session, &deck, (struct policy){.strategy = (enum strategy)_i});

    for (int i = 0; i < WHAT_IF_COUNT; i++) {
        struct blackjack_game choices[MAX_CHOICES];
        previous_tallies[i] = session.plan.tally;
        replay_session_seek(&session, rng_next_in_range(&rng, 0, session.plan.count - 1),
                            STEP_DECISION);
        const size_t count = game_list_choices(
            &session.solver.tables, &deck, session.plan.games[session.game_index].start, choices);
        const struct blackjack_game choice = choices[rng_next_in_range(&rng, 0, count - 1)];
        const struct tally previewed = replay_session_preview_tally(&session, choice);
        replay_session_add_what_if(&session, choice);
        ck_assert(tally_equals(session.plan.tally, previewed));
    }
    for (int i = WHAT_IF_COUNT; i-- > 0;)
        ck_assert(replay_session_undo_what_if(&session) &&
                  tally_equals(session.plan.tally, previous_tallies[i]));
    ck_assert(!replay_session_undo_what_if(&session));
}

START_TEST(every_explanation_fits_its_panel)
{
    struct rng rng = {3};
    struct buffer sentence = {};
    for (int round = 0; round < 1500; round++) {
        deck_fill_random(&deck, &rng, rng_next_in_range(&rng, 1, 40), CARD_TEN);
        replay_session_open(&session, &deck, generate_random_policy(&rng));
        for (replay_session_step_forward(&session); !replay_session_is_at_summary(&session);
             replay_session_step_forward(&session)) {
            buffer_truncate(&sentence, 0);
            struct game_record record;
            solver_record_game(&session.solver, session.plan.games[session.game_index], &record);
            explain_step(&sentence, &record, session.step);
            if (canvas_measure_paragraph(sentence.bytes, 76) > 2 ||
                canvas_measure_paragraph(sentence.bytes, 58) > 3)
                ck_abort_msg("too long: %s", sentence.bytes);
        }
    }
    buffer_free(&sentence);
}

static const char *const results[][2] = {
    {"10 10 10 9", "A win, 20 to 19."},
    {"10 10 9 10", "A loss, 19 to 20."},
    {"10 10 10 10", "A tie at 20."},
    {"10 10 2 6 10", "A win: the house busts with 26."},
};

START_TEST(stand_explanation_matches_the_result)
{
    struct error error;
    struct buffer sentence = {};
    struct blackjack_game choices[MAX_CHOICES];
    struct game_record record;
    ck_assert(deck_parse_cards("", results[_i][0], false, &deck, &error));
    replay_session_open(&session, &deck, POLICY_CONTEST);
    game_list_choices(&session.solver.tables, &deck, 0, choices);
    solver_record_game(&session.solver, choices[0], &record);
    explain_result(&sentence, &record);
    ck_assert_str_eq(sentence.bytes, results[_i][1]);

    /* A new rule may decide the same hands otherwise, and the sentence must follow it. */
    buffer_truncate(&sentence, 0);
    record.game.choice.result = RESULT_LOSS;
    explain_result(&sentence, &record);
    ASSERT_CONTAINS(sentence.bytes, "A loss");
    buffer_free(&sentence);
}

START_TEST(dp_table_matches_plan_from_each_index)
{
    deck_generate_random(&deck, 6, 120);
    replay_session_open(&session, &deck, (struct policy){.strategy = STRATEGY_WHOLE_DECK});
    for (size_t start = 0; start <= deck.count; start++) {
        const struct tally tally = solver_compute_tally(&session.solver, start);
        ck_assert_int_eq(solver_get_best_value(&session.solver, start).net, tally_get_net(tally));
        ck_assert_int_eq(solver_get_best_value(&session.solver, start).wins, (long)tally.wins);
    }
}

static void set_deck(const char *cards)
{
    struct error error;
    ck_assert(deck_parse_cards("", cards, false, &deck, &error));
}

START_TEST(ace_that_drops_to_1_is_mentioned)
{
    struct buffer sentence = {};
    struct game_record record;
    set_deck("A 6 6 5 7 7 3 5");
    replay_session_open(&session, &deck, POLICY_CONTEST);
    solver_record_game(&session.solver, session.plan.games[0], &record);
    explain_step(&sentence, &record, STEP_DECISION + 1);
    ck_assert_str_eq(sentence.bytes, "You draw a 7, making 14. The ace now counts 1.");
    buffer_free(&sentence);
}

static const char *const divergences[][2] = {
    {"2 6 10 5 8 2 6 2 9 7 2 10 3 7 3 10", "standing loses instead of winning. That starts"},
    {"6 10 7 A 2", "loses instead of tying."},
    {"6 10 7 A 2", "Both come to 0, but planning has 1 more win."},
};

START_TEST(comparison_describes_the_tradeoff)
{
    struct buffer sentence = {};
    set_deck(divergences[_i][0]);
    struct plan_comparison comparison = plan_comparison_create(&deck, 0);
    plan_comparison_append_explanation(&sentence, &comparison);
    ASSERT_CONTAINS(sentence.bytes, divergences[_i][1]);
    plan_comparison_free(&comparison);
    buffer_free(&sentence);
}

START_TEST(every_card_is_found_in_the_game_that_used_it)
{
    deck_generate_random(&deck, 7, 90);
    replay_session_open(&session, &deck, POLICY_CONTEST);
    for (size_t position = 0; position < deck.count; position++) {
        const struct blackjack_game game =
            session.plan.games[plan_find_game(&session.plan, position)];
        ck_assert(game.start <= position && position < game_get_end(game));
    }
}

START_TEST(second_what_if_in_a_game_replaces_the_first)
{
    struct blackjack_game choices[MAX_CHOICES];
    set_deck("1 2 3 4 5 6 7 8 9 10");
    replay_session_open(&session, &deck, POLICY_CONTEST);
    game_list_choices(&session.solver.tables, &deck, 0, choices);
    replay_session_add_what_if(&session, choices[2]);
    replay_session_add_what_if(&session, choices[3]);
    ck_assert(!replay_session_is_what_if_active(&session, 0) &&
              replay_session_is_what_if_active(&session, 1));
}

void add_tests(void)
{
    ADD_TEST(step_back_reverses_step_forward);
    add_loop_test(what_if_ends_as_previewed_and_undo_restores_each_tally, 0, STRATEGY_COUNT);
    ADD_TEST(every_explanation_fits_its_panel);
    ADD_TABLE_TEST(stand_explanation_matches_the_result, results);
    ADD_TEST(dp_table_matches_plan_from_each_index);
    ADD_TEST(ace_that_drops_to_1_is_mentioned);
    ADD_TABLE_TEST(comparison_describes_the_tradeoff, divergences);
    ADD_TEST(every_card_is_found_in_the_game_that_used_it);
    ADD_TEST(second_what_if_in_a_game_replaces_the_first);
}
