/* Each lesson's deck demonstrates its conclusion, and par requires that technique. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/deck/lesson.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/engine/solver.h"
#include "games/blackjack/play/visible_state.h"
#include "games/blackjack/replay/dp_stepper.h"
#include "games/blackjack/replay/plan_comparison.h"
#include "games/blackjack/replay/plan_tree.h"
#include "support/runner.h"
#include "support/shell.h"

static struct deck_list lessons;
static const struct deck *deck;
static struct plan_comparison plans;
static struct solver solver;
static struct blackjack_game choices[MAX_CHOICES]; /* of the first game */

static void open_lesson(const char *title)
{
    deck_list_add_lessons(&lessons);
    ck_assert_uint_eq(lessons.count, 9);
    for (deck = lessons.decks; strcmp(deck->title, title) != 0; deck++)
        ck_assert(deck < &lessons.decks[lessons.count - 1]);
    ck_assert_ptr_nonnull(lesson_get_conclusion(deck));
    plans = plan_comparison_create(deck, 0);
    solver_init(&solver, POLICY_CONTEST);
    game_list_choices(&solver.tables, deck, 0, choices);
}

static void assert_choice(size_t draws, int you, int house, enum blackjack_result result)
{
    ck_assert_int_eq(choices[draws].choice.player_total, you);
    ck_assert_int_eq(choices[draws].choice.house_total, house);
    ck_assert_int_eq(choices[draws].choice.result, result);
}

/* `results` has a letter for each game. */
static void assert_plan(const struct plan *plan, unsigned first_draws, const char *results)
{
    ck_assert_uint_eq(plan->games[0].choice.draws, first_draws);
    ck_assert_uint_eq(plan->count, strlen(results));
    for (size_t i = 0; i < plan->count; i++)
        ck_assert_int_eq(game_get_result_name(plan->games[i])[0], results[i]);
}

static struct hand_total get_hand_total(size_t draws, enum seat seat)
{
    struct game_record record;
    game_record_init(&record, &solver.tables, deck, choices[draws]);
    return game_record_get_hand(&record, seat, record.card_count).total;
}

static long compute_par(unsigned rules)
{
    return tally_get_net(solver_solve_deck(deck, (struct policy){STRATEGY_WHOLE_DECK, rules}));
}

/* `expected` has a character for each draw count of the first game: "*" if par is still reachable,
 * and otherwise "-". */
static void assert_optimal_draws(const char *expected)
{
    struct solver planner;
    solver_init(&planner, (struct policy){STRATEGY_WHOLE_DECK, 0});
    solver_load_deck(&planner, deck);
    ck_assert_uint_eq(game_list_choices(&planner.tables, deck, 0, choices), strlen(expected));
    for (size_t draws = 0; expected[draws] != '\0'; draws++)
        ck_assert_msg((solver_evaluate_game(&planner, choices[draws]).net == compute_par(0)) ==
                          (expected[draws] == '*'),
                      "drawing %zu", draws);
    solver_free(&planner);
}

START_TEST(soft_ace_lesson_needs_two_draws)
{
    open_lesson("The soft ace");
    assert_choice(0, 17, 18, RESULT_LOSS);
    ck_assert(get_hand_total(0, SEAT_PLAYER).soft && !get_hand_total(1, SEAT_PLAYER).soft);
    ck_assert_int_eq(get_hand_total(1, SEAT_PLAYER).points, 14);
    assert_choice(2, 21, 19, RESULT_WIN);
    assert_plan(&plans.contest, 2, "w");
    assert_optimal_draws("--*-");
}

START_TEST(reused_deck_lesson_wraps_around)
{
    open_lesson("The last card");
    assert_plan(&plans.contest, 0, "ww");
    ck_assert_uint_eq(deck->count, 8);
    ck_assert_uint_eq(plans.contest.games[1].start, 7);
    ck_assert_int_eq(deck->cards[7], 6);
    ck_assert(compute_par(0) == 2 && compute_par(RULE_SKIP_WRAPPED) < 2);
}

START_TEST(soft_17_lesson_depends_on_house_rule)
{
    open_lesson("The house on soft 17");
    assert_choice(1, 20, 17, RESULT_WIN);
    ck_assert(get_hand_total(1, SEAT_HOUSE).soft);
    assert_plan(&plans.contest, 1, "w");
    solver_init(&solver, (struct policy){.rules = RULE_HIT_SOFT_17});
    game_list_choices(&solver.tables, deck, 0, choices);
    assert_choice(1, 20, 20, RESULT_TIE);
    ck_assert_int_lt(compute_par(RULE_HIT_SOFT_17), compute_par(0));
}

START_TEST(bust_lesson_ties_by_busting)
{
    open_lesson("A hopeless 19");
    assert_choice(0, 19, 21, RESULT_LOSS);
    assert_choice(1, 25, 25, RESULT_TIE);
    assert_plan(&plans.contest, 1, "t");
    assert_optimal_draws("-*");
}

START_TEST(dealt_21_lesson_wins_by_drawing)
{
    open_lesson("Dealt 21");
    assert_choice(0, 21, 21, RESULT_TIE);
    assert_choice(1, 19, 22, RESULT_WIN);
    ck_assert_int_lt(compute_par(RULE_STOP_AT_21), compute_par(0));
    assert_plan(&plans.contest, 1, "w");
}

START_TEST(fewest_draws_lesson_has_two_wins)
{
    open_lesson("Two ways to win");
    assert_choice(1, 19, 17, RESULT_WIN);
    assert_choice(2, 21, 24, RESULT_WIN);
    assert_optimal_draws("-**-");
    assert_plan(&plans.contest, 1, "w");
}

START_TEST(greedy_lesson_is_improved_by_planning)
{
    open_lesson("Greedy against planned");
    assert_plan(&plans.contest, 1, "wll");
    assert_plan(&plans.whole_deck, 2, "tww");
    assert_optimal_draws("--*");
    ck_assert_uint_eq(plans.whole_deck.games[1].start, plans.contest.games[1].start + 1);
}

START_TEST(sacrifice_lesson_needs_a_first_loss)
{
    open_lesson("The price of a win");
    assert_choice(0, 6, 18, RESULT_LOSS);
    assert_plan(&plans.contest, 3, "wlw");
    assert_plan(&plans.whole_deck, 0, "lwww");
    assert_optimal_draws("*----");
}

START_TEST(dp_lesson_breaks_tie_by_next_game)
{
    open_lesson("Where to begin");
    ck_assert_int_eq(choices[0].choice.result, choices[1].choice.result);
    ck_assert_uint_eq(plans.contest.games[0].choice.draws, 0);
    ck_assert_uint_eq(plans.whole_deck.games[0].choice.draws, 1);
    ck_assert_int_gt(tally_get_net(plans.whole_deck.tally), tally_get_net(plans.contest.tally));
}

static const char *const planner_lessons[] = {"Greedy against planned", "The price of a win",
                                              "Where to begin"};

START_TEST(most_planner_cells_depend_on_another_cell)
{
    open_lesson(planner_lessons[_i]);
    ck_assert(lesson_requests_section(deck, SECTION_PLANNER));
    struct dp_stepper stepper;
    dp_stepper_init(&stepper, deck, 0, &plans);
    size_t dependent_count = 0;
    for (size_t start = 0; start < deck->count; start++)
        dependent_count += game_get_end(solver_play_game(&stepper.solver, start, 0)) < deck->count;
    ck_assert_uint_gt(2 * dependent_count, deck->count);

    /* One step fills in the base cases, and the sum in the next step reads one of them. */
    dp_stepper_step_forward(&stepper, true);
    dp_stepper_step_forward(&stepper, true);
    ck_assert_uint_lt(game_get_end(dp_stepper_get_highlighted_game(&stepper)), deck->count);
    dp_stepper_free(&stepper);
}

START_TEST(lecture_tree_has_a_repeated_subproblem)
{
    open_lesson("Greedy against planned");
    struct plan_tree tree;
    ck_assert(plan_tree_init(&tree, deck, 0, &plans));
    ck_assert_uint_eq(tree.plan_count, 13);
    ck_assert_uint_eq(tree.distinct_game_count, 7);
    ck_assert_uint_eq(tree.repeated_start, 11);
    ck_assert_uint_eq(plan_tree_count_visits(&tree, tree.repeated_start), 3);
    plan_tree_free(&tree);
}

START_TEST(tree_agrees_with_solver_and_plan_count)
{
    struct rng rng = {(uint64_t)_i};
    struct deck random_deck = {};
    deck_fill_random(&random_deck, &rng, DECK_MIN_CARDS + (size_t)_i % 14, CARD_TEN);
    plans = plan_comparison_create(&random_deck, 0);
    struct plan_tree tree;
    const bool fits = plan_tree_init(&tree, &random_deck, 0, &plans);
    const size_t plan_count = (size_t)plan_tree_count_plans(&tree.solver.tables, &random_deck);
    ck_assert(fits == (plan_count <= PLAN_TREE_MAX_PLANS));
    long best_net = LONG_MIN;
    for (size_t i = 0; i < tree.edge_count; i++) {
        if (game_get_end(tree.edges[i].game) >= random_deck.count)
            best_net = MAX(best_net, tree.edges[i].net);
    }
    ck_assert(!fits ||
              (tree.plan_count == plan_count && best_net == tally_get_net(plans.whole_deck.tally)));
    plan_tree_free(&tree);
    deck_free(&random_deck);
}

static const struct {
    const char *lines, *introduction, *question, *conclusion;
} note_cases[] = {
    {"Can you\nwin?\n\nYes.\n", "Can you win?", "Can you win?", "Yes."},
    {"Look. Can you win? Vote now.\n\nYes.\n", "Look. Can you win? Vote now.", "Can you win?",
     "Yes."},
    {"Look.\n\nCan you win?\n\nYes.\n\nDraw.\n", "Look.\n\nCan you win?", "Can you win?",
     "Yes.\n\nDraw."},
    {"Can you win? Yes, draw.\n", "Can you win?", "Can you win?", "Yes, draw."},
    {"Find the win.\n\nDraw. Why? It busts.\n", "Find the win.", "Find the win.",
     "Draw. Why? It busts."},
    {"Look.\n\nCan you win?\n", "Look.\n\nCan you win?", "Can you win?", nullptr},
    {" How?\n\n So:\n   a\n     b\n Done\n now.\n", "How?", "How?", "So:\n  a\n    b\nDone now."},
    {"@show tree\nHow?\n@notes tree Ask\n  why?\n\nSo.\n", "How?", "How?", "So."},
    {"How?\n\nSo.\n\n@Note: tree Ask.\n\n  Wait.\n", "How?", "How?", "So."},
    {"One\n@show tree\nline?\n", "One line?", "One line?", nullptr},
    {"@notes\nHow?\n", "How?", "How?", nullptr},
    {"@note odd\nHow?\n", "@note odd How?", "@note odd How?", nullptr},
    {"@show tree\n", "", "", nullptr},
};

START_TEST(note_splits_into_introduction_and_conclusion)
{
    struct deck lesson = {.note = lesson_parse_note(note_cases[_i].lines)};
    struct buffer text = {};
    lesson_append_introduction(&text, &lesson);
    ck_assert_str_eq(buffer_get_text(&text), note_cases[_i].introduction);
    buffer_truncate(&text, 0);
    lesson_append_question(&text, &lesson);
    ck_assert_str_eq(buffer_get_text(&text), note_cases[_i].question);
    ck_assert_pstr_eq(lesson_get_conclusion(&lesson), note_cases[_i].conclusion);

    /* A saved game stores the note as comment lines, which are parsed again. */
    char *reparsed_note = lesson_parse_note(lesson.note);
    ck_assert_str_eq(reparsed_note, lesson.note);
    free(reparsed_note);
    buffer_free(&text);
    deck_free(&lesson);
}

START_TEST(lesson_file_keeps_indented_lines)
{
    write_file("deck", "# Title\n# How?\n#\n# Like this:\n#   for i:\n#       draw\n4 A 9 K 9\n");
    ASSERT_CONTAINS(shell_run_ok("foresight solve --explain deck"),
                    "How?\n\nLike this:\n  for i:\n      draw\n");
}

START_TEST(unknown_section_is_reported_with_its_position)
{
    write_file("deck", "# Title\n# @show tree, planer\n4 A 9 K 9\n");
    ASSERT_CONTAINS(shell_run_ok("! foresight solve deck 2>&1"), "deck:3:1: \"planer\"");
}

START_TEST(worksheet_and_key_have_best_row_only_under_whole_deck)
{
#define SOLVE "foresight solve --deck '8 10 10 10 8 9 8 3 8 10 9 5' "
    ASSERT_CONTAINS(shell_run_ok(SOLVE "--strategy whole-deck --explain"),
                    "best[i]   +1   +3    0   +1   +1   +2    0   +1   +1   -1   +1   -1\n");
    ASSERT_CONTAINS(shell_run_ok(SOLVE "--strategy whole-deck --worksheet"), "best[i]  ___  ___");
    ASSERT_NOT_CONTAINS(shell_run_ok(SOLVE "--explain && " SOLVE "--worksheet"), "best[i]");
}

void add_tests(void)
{
    ADD_TEST(soft_ace_lesson_needs_two_draws);
    ADD_TEST(reused_deck_lesson_wraps_around);
    ADD_TEST(soft_17_lesson_depends_on_house_rule);
    ADD_TEST(bust_lesson_ties_by_busting);
    ADD_TEST(dealt_21_lesson_wins_by_drawing);
    ADD_TEST(fewest_draws_lesson_has_two_wins);
    ADD_TEST(greedy_lesson_is_improved_by_planning);
    ADD_TABLE_TEST(most_planner_cells_depend_on_another_cell, planner_lessons);
    ADD_TEST(lecture_tree_has_a_repeated_subproblem);
    add_loop_test(tree_agrees_with_solver_and_plan_count, 0, 42);
    ADD_TABLE_TEST(note_splits_into_introduction_and_conclusion, note_cases);
    ADD_TEST(lesson_file_keeps_indented_lines);
    ADD_TEST(unknown_section_is_reported_with_its_position);
    ADD_TEST(worksheet_and_key_have_best_row_only_under_whole_deck);
    ADD_TEST(sacrifice_lesson_needs_a_first_loss);
    ADD_TEST(dp_lesson_breaks_tie_by_next_game);
}
