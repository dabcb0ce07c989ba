/*
 * The blackjack check runs the program on four lists of decks. If any answer is wrong, it minimizes
 * one deck to a counterexample, and searches for the known bugs that predict every answer.
 */
#include "grader/blackjack/checker.h"

#include <stddef.h>

#include "base/buffer.h"
#include "base/rng.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/solver.h"
#include "grader/blackjack/answer_log.h"
#include "grader/blackjack/diagnosis/bug_matcher.h"
#include "grader/blackjack/diagnosis/counterexample.h"
#include "grader/blackjack/diagnosis/failure_conditions.h"
#include "grader/blackjack/diagnosis/known_bugs.h"
#include "grader/blackjack/format_checks.h"
#include "grader/blackjack/test_generator.h"
#include "grader/blackjack/test_group.h"
#include "grader/blackjack/test_run.h"
#include "grader/check_result.h"
#include "grader/rubric.h"
#include "grader/text_diff.h"

enum { SAMPLES, EDGE_CASES, SMALL_DECKS, LARGE_DECKS, VALIDATION, PROMPT_ONCE, ITEM_COUNT };

constexpr int DECKS_PER_BUG = 4;
constexpr int SMALL_DECK_COUNT = 400;
constexpr int NEVER_REUSED_DECK_COUNT = 80;
constexpr int MAX_SMALL_DECK_SIZE = 16;
constexpr int LARGE_DECK_COUNT = 20;
constexpr int MIN_ANSWERS_FOR_DIAGNOSIS = 100; /* fewer could match a bug by chance */

static const struct rubric_item_spec item_specs[ITEM_COUNT] = {
    [SAMPLES] = {"samples", "the contest's samples", .weights = {10, 10}},
    [EDGE_CASES] = {"edge-cases", "edge cases", .weights = {40, 30}},
    [SMALL_DECKS] = {"small-decks", "small random decks", .weights = {30, 25}},
    [LARGE_DECKS] = {"large-decks", "large random decks", .weights = {20, 15}},
    [VALIDATION] = {"validation", "bad counts and cards get no answer", .weights = {0, 15}},
    [PROMPT_ONCE] = {"prompt-once", "one prompt", .weights = {0, 5}},
};

static void add_decks(struct deck_list *list, size_t item_index, struct rng *rng)
{
    if (item_index == EDGE_CASES) {
        generator_add_judge_decks(list, rng, DECKS_PER_BUG);
    } else if (item_index == SMALL_DECKS) {
        generator_add_random_decks(list, rng, SMALL_DECK_COUNT, DECK_MIN_CARDS,
                                   MAX_SMALL_DECK_SIZE);
    } else {
        generator_add_random_decks(list, rng, LARGE_DECK_COUNT, MAX_SMALL_DECK_SIZE + 1,
                                   DECK_MAX_CARDS);
    }
}

static void shuffle_decks(struct deck_list *list, struct rng *rng)
{
    for (size_t i = list->count; i-- > 1;) {
        const size_t other_index = rng_next_in_range(rng, 0, i);
        const struct deck deck = list->decks[i];
        list->decks[i] = list->decks[other_index];
        list->decks[other_index] = deck;
    }
}

static void describe_missing_answers(struct rubric_item *item, const struct test_run *test_run,
                                     const struct deck_list *samples)
{
    struct failure *failure = rubric_item_fail(item);
    struct buffer expected = {};
    counterexample_set_input(failure, samples->decks, samples->count);
    failure_set_abnormal_run(failure, &test_run->run);
    buffer_append(&failure->problem, test_run->run.output.length > 0
                                         ? "None of its output is in the form of an answer."
                                         : "It printed no answer.");
    tally_format_case(&expected, 1, solver_solve_deck(samples->decks, POLICY_CONTEST));
    failure_set_diff(
        failure,
        (struct text_diff){.expected = span_get_line_at(span_from_buffer(&expected), 0),
                           .actual = span_get_line_at(span_from_buffer(&test_run->run.output), 0)});
    buffer_free(&expected);
}

/* One deck may terminate a program before it prints any answer, so each is run alone. */
static bool select_layout_by_single_deck(struct test_subject *subject, const char *activity,
                                         const struct deck_list *list)
{
    const bool has_hung = subject->check->has_hung;
    bool is_answered = false;
    for (size_t i = list->count; i-- > 0 && !is_answered && check_can_continue(subject->check);) {
        struct test_run test_run = test_run_select_layout(subject, activity, &list->decks[i], 1);
        is_answered = test_run.answered_count > 0;
        subject->check->has_hung = has_hung;
        test_run_free(&test_run);
    }
    answer_log_free(&subject->answer_log);
    subject->answer_log = (struct answer_log){};
    return is_answered;
}

/* A program that indexes past the last card crashes on every sample, but not on every deck. */
static bool select_layout_without_reuse(struct test_subject *subject, const char *activity)
{
    struct deck_list list = {};
    generator_add_never_reused_decks(&list, &(struct rng){subject->check->settings->seed}, 1);
    const bool is_answered = select_layout_by_single_deck(subject, activity, &list);
    deck_list_free(&list);
    return is_answered;
}

static bool has_exited_after_first_deck(const struct test_run *test_run)
{
    return test_run->answers.count == 1 && test_run->run.termination_reason == TERMINATION_EXITED &&
           test_run->run.code == 0;
}

/* Confirms the early exit of `test_run` with the second sample in first position. */
static bool answers_only_first_deck(const struct test_subject *subject, const char *activity,
                                    const struct test_run *test_run,
                                    const struct deck_list *samples)
{
    if (!has_exited_after_first_deck(test_run))
        return false;
    struct test_subject unscored = {.check = subject->check, .layout = subject->layout};
    struct test_run rerun =
        test_run_execute(&unscored, activity, samples->decks + 1, samples->count - 1);
    const bool is_confirmed = has_exited_after_first_deck(&rerun) && rerun.wrong_count == 0;
    test_run_free(&rerun);
    answer_log_free(&unscored.answer_log);
    return is_confirmed;
}

/* Scores the samples and the prompt from `test_run`, and frees it. */
static void score_samples(struct test_subject *subject, struct test_run *test_run,
                          const struct deck_list *samples)
{
    struct check_result *result = subject->check->result;
    struct rubric_item *item = &result->items[SAMPLES];
    if (test_run->run.ignored_input)
        result_abort_grading(result, GRADING_NO_PROGRAM,
                             "it prints answers without reading standard input; it may read its "
                             "decks from a file");
    if (subject->layout.description != nullptr)
        buffer_format(&result->assumption, "Checking with the input %s.",
                      subject->layout.description);
    subject->answers_only_first_deck =
        answers_only_first_deck(subject, item->spec->name, test_run, samples);
    format_check_prompt(test_run, &result->items[PROMPT_ONCE]);
    test_group_run(
        (struct test_group){subject, item, samples, .is_samples = true, .budget_fraction = 1},
        test_run);
}

/* Returns false if the other items must be skipped, as when the program answers no deck. */
static bool run_samples(struct test_subject *subject)
{
    struct check_result *result = subject->check->result;
    struct rubric_item *item = &result->items[SAMPLES];
    struct deck_list samples = {};
    deck_list_add_samples(&samples);
    struct test_run test_run =
        test_run_select_layout(subject, item->spec->name, samples.decks, samples.count);
    const bool reads_input = !test_run.run.ignored_input;
    const bool answers_a_sample =
        test_run.answered_count > 0 ||
        (reads_input && select_layout_by_single_deck(subject, item->spec->name, &samples));
    const bool has_answers =
        answers_a_sample || (reads_input && select_layout_without_reuse(subject, item->spec->name));
    if (has_answers) {
        score_samples(subject, &test_run, &samples);
    } else {
        describe_missing_answers(item, &test_run, &samples);
        test_run_free(&test_run);
        for (size_t i = SAMPLES + 1; i < ITEM_COUNT; i++)
            result->items[i].root_cause = item->spec;
    }
    if (has_answers && !answers_a_sample) {
        buffer_truncate(&item->failure.advice, 0);
        buffer_append(&item->failure.advice,
                      "It does answer a deck whose cards never run out. After the last card, a "
                      "game must reuse the deck from its first card.");
    }
    deck_list_free(&samples);
    return has_answers && result->grading == GRADING_DONE;
}

/* Items with more weight per deck run first, so their scores are rarely estimated. */
static void run_generated_decks(struct test_subject *subject)
{
    static const size_t order[] = {LARGE_DECKS, EDGE_CASES, SMALL_DECKS};
    struct deck_list lists[ITEM_COUNT] = {};
    struct rng rng = {subject->check->settings->seed};
    for (size_t item_index = EDGE_CASES; item_index <= LARGE_DECKS; item_index++)
        add_decks(&lists[item_index], item_index, &rng);
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        struct deck_list *list = &lists[order[i]];
        shuffle_decks(list, &rng);
        test_group_run((struct test_group){subject, &subject->check->result->items[order[i]], list,
                                           .budget_fraction = i + 1 < COUNT_OF(order) ? 0.5 : 1},
                       nullptr);
        deck_list_free(list);
    }
}

static struct cause create_cause(const struct known_bug *bug)
{
    return (struct cause){bug->name, bug->explanation, bug->correction, bug->lesson_command};
}

/* Some play reuses nearly every random deck. These unscored decks are never reused, so they can
 * show that reuse causes the failures. */
static void run_never_reused_decks(struct test_subject *subject)
{
    struct deck_list list = {};
    generator_add_never_reused_decks(&list, &(struct rng){subject->check->settings->seed},
                                     NEVER_REUSED_DECK_COUNT);
    struct test_run test_run =
        test_run_execute(subject, "decks that end exactly", list.decks,
                         test_run_compute_capacity(subject, list.decks, list.count));
    test_run_free(&test_run);
    deck_list_free(&list);
}

static void diagnose_wrong_answers(struct check_result *result, struct test_subject *subject)
{
    const struct answer_log *answer_log = &subject->answer_log;
    const size_t scored_count = answer_log->decks.count;
    if (answer_log_find_smallest_wrong(answer_log, 0) == scored_count)
        return;
    if (check_can_continue(subject->check))
        run_never_reused_decks(subject);
    const size_t independent_count = answer_log->decks.count;
    const bool fails_in_isolation =
        counterexample_find_wrong_deck(&result->counterexample, subject);
    result->was_diagnosed = fails_in_isolation && independent_count >= MIN_ANSWERS_FOR_DIAGNOSIS;

    const struct known_bug *bugs[RESULT_MAX_CAUSES];
    result->cause_count = result->was_diagnosed ? bug_matcher_find_causes(answer_log, bugs) : 0;
    for (size_t i = 0; i < result->cause_count; i++)
        result->causes[i] = create_cause(bugs[i]);
    if (result->cause_count > 0)
        return;
    failure_conditions_find(result, answer_log, independent_count);
    const struct bug_match match = result->was_diagnosed
                                       ? bug_matcher_find_closest(answer_log, scored_count)
                                       : (struct bug_match){};
    if (match.bug != nullptr)
        result->closest_cause = (struct closest_cause){create_cause(match.bug),
                                                       match.predicted_count, match.wrong_count};
}

static void write_summary(struct check_result *result, const struct test_subject *subject)
{
    const struct answer_log *answer_log = &subject->answer_log;
    size_t wrong_count = 0;
    for (size_t i = 0; i < answer_log->decks.count; i++)
        wrong_count += !answer_log->entries[i].is_correct;
    const size_t unanswered_count = subject->unanswered_count;
    const size_t deck_count = subject->tested_count;
    if (wrong_count + unanswered_count == 0)
        buffer_format(&result->summary, "all %zu decks were answered correctly", deck_count);
    else if (wrong_count == 0)
        buffer_format(&result->summary, "%zu of %zu decks got no answer", unanswered_count,
                      deck_count);
    else
        buffer_format(&result->summary, "%zu of %zu decks were answered wrongly", wrong_count,
                      deck_count);
    if (wrong_count > 0 && unanswered_count > 0)
        buffer_format(&result->summary, ", and %zu not at all", unanswered_count);

    for (size_t i = 0; wrong_count + unanswered_count == 0 && i < result->item_count; i++) {
        if (result->items[i].status == RUBRIC_ITEM_FAIL && result->items[i].weight > 0) {
            buffer_append(&result->summary, ", but not every point was met");
            break;
        }
    }
}

static void run_tests(struct check *check)
{
    struct check_result *result = check->result;
    struct test_subject subject = {.check = check};
    if (run_samples(&subject)) {
        run_generated_decks(&subject);
        format_check_validation(&subject, &result->items[VALIDATION]);
        write_summary(result, &subject);
        diagnose_wrong_answers(result, &subject);
    } else {
        buffer_append(&result->summary, "it answered none of the samples");
    }
    answer_log_free(&subject.answer_log);
}

const struct assignment blackjack_assignment = {
    .name = "blackjack",
    .summary = "the contest's solver",
    .item_specs = {.rows = item_specs, .count = ITEM_COUNT},
    .handout = {.expected_file_names = "main blackjack"},
    .sample_item_count = SAMPLES + 1,
    .run_tests = run_tests,
};
