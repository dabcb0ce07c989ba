/*
 * A deck that crashes or hangs the program costs the same as a wrong answer. When a run exits
 * early, the failing deck is isolated and the next run starts after it. If the time budget ends,
 * the remaining decks are skipped: they are shuffled, so the tested ones are an unbiased sample.
 */
#include "grader/blackjack/test_group.h"

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "games/blackjack/deck/deck.h"
#include "grader/blackjack/answer_log.h"
#include "grader/blackjack/diagnosis/counterexample.h"
#include "grader/check.h"
#include "process/limit_monitor.h"

constexpr int MAX_GROUP_RUNS = 150;
constexpr size_t LONG_DECK_LENGTH = 50;
/* A batch is this many times smaller than the mean distance between the decks that stop a run. */
constexpr size_t BATCH_SAFETY_FACTOR = 8;

struct progress {
    size_t tested_count;
    size_t unanswered_count; /* decks that crash or hang the program */
    size_t batch_size;       /* maximum number of decks in the next run */
    bool has_exited_early;
    struct failure first_failure;
};

static void describe_early_exit(struct failure *failure, const struct test_run *test_run,
                                const struct deck *decks)
{
    failure_free(failure);
    *failure = (struct failure){};
    failure_set_abnormal_run(failure, &test_run->run);
    counterexample_set_input(failure, decks, test_run->deck_count);
    if (test_run->deck_count > 1) {
        buffer_format(&failure->problem, "It answered %zu of the %zu decks in one run.",
                      test_run->answers.count, test_run->deck_count);
        if (test_run->run.termination_reason != TERMINATION_TIMED_OUT)
            buffer_format(&failure->advice,
                          "It must go on until the count 0, and one run can have up to %d numbers.",
                          TEST_RUN_MAX_NUMBERS);
        return;
    }
    buffer_format(&failure->problem, "It gives no answer for this deck of %zu cards.",
                  decks->count);
    if (decks->count > LONG_DECK_LENGTH &&
        test_run->run.termination_reason != TERMINATION_TIMED_OUT)
        buffer_append(&failure->advice, "Check the limit on the count, and the size of each array: "
                                        "a deck has up to 500 cards, and is reused.");
}

/* A program that buffers its output loses a whole batch to one deck, so its batches stay small. */
static size_t compute_next_batch_size(const struct progress *progress,
                                      const struct test_subject *subject)
{
    if (!progress->has_exited_early || (subject->streams_answers && progress->unanswered_count > 0))
        return SIZE_MAX;
    const size_t doubled_size = 2 * progress->batch_size;
    if (progress->unanswered_count == 0)
        return doubled_size;
    const size_t safe_size =
        progress->tested_count / (BATCH_SAFETY_FACTOR * progress->unanswered_count);
    return MAX(MIN(doubled_size, safe_size), 1U);
}

static void handle_early_exit(struct progress *progress, struct test_subject *subject,
                              const struct test_run *test_run, const struct deck *decks)
{
    const bool is_single_deck = test_run->deck_count == 1;
    if (!progress->has_exited_early || (is_single_deck && progress->unanswered_count == 0))
        describe_early_exit(&progress->first_failure, test_run, decks);
    progress->has_exited_early = true;
    if (subject->answers_only_first_deck) {
        progress->unanswered_count += test_run->deck_count - test_run->answered_count;
        progress->tested_count += test_run->deck_count - test_run->answered_count;
        return;
    }
    subject->streams_answers = subject->streams_answers || test_run->answered_count > 0;
    progress->batch_size = 1;

    /* The next deck is normally confirmed alone, but that would double the cost of each hang. */
    const bool repeats_hang = subprocess_has_stalled(&test_run->run) && subject->streams_answers &&
                              progress->unanswered_count > 0;
    if (is_single_deck || repeats_hang) {
        progress->unanswered_count++;
        progress->tested_count++;
        progress->batch_size = compute_next_batch_size(progress, subject);
    }
}

static void check_output_format(struct test_group group, const struct test_run *test_run,
                                const struct deck *decks)
{
    /* After a wrong answer the program may be out of sync with its input, so ignore the format. */
    if (group.subject->was_format_penalized || (!group.is_samples && test_run->wrong_count > 0) ||
        group.item->status == RUBRIC_ITEM_FAIL ||
        !counterexample_find_format_error(&group.item->failure, test_run, decks,
                                          group.subject->check->settings->requires_exact_output))
        return;
    group.subject->was_format_penalized = true;
    group.item->status = RUBRIC_ITEM_FAIL;
}

static void score_item(struct test_group group, const struct progress *progress)
{
    struct rubric_item *item = group.item;
    const bool has_format_error = item->status == RUBRIC_ITEM_FAIL;
    item->case_count = has_format_error && group.is_samples ? 0 : progress->tested_count;
    item->skipped_case_count = group.deck_list->count - progress->tested_count;
    /* A failure that no single deck causes costs one deck. */
    if ((has_format_error || progress->has_exited_early) && item->case_count > 0 &&
        item->passed_case_count == item->case_count)
        item->passed_case_count--;
    group.subject->tested_count += progress->tested_count;
    group.subject->unanswered_count += progress->unanswered_count;
}

static void describe_failure(struct test_group group, struct progress *progress,
                             size_t first_entry_index)
{
    struct rubric_item *item = group.item;
    if (progress->has_exited_early && rubric_item_fail(item) != nullptr) {
        item->failure = progress->first_failure;
        return;
    }
    failure_free(&progress->first_failure);
    const struct answer_log *answer_log = &group.subject->answer_log;
    const size_t wrong_index = answer_log_find_smallest_wrong(answer_log, first_entry_index);
    if (wrong_index < answer_log->decks.count && rubric_item_fail(item) != nullptr) {
        counterexample_set_answer(&item->failure, &answer_log->decks.decks[wrong_index],
                                  answer_log->entries[wrong_index].answer);
        item->uses_counterexample = true;
    }
}

void test_group_run(struct test_group group, struct test_run *initial_run)
{
    struct test_subject *subject = group.subject;
    struct check *check = subject->check;
    const size_t first_entry_index = initial_run != nullptr ? 0 : subject->answer_log.decks.count;
    double reserved_seconds = 0;
    struct progress progress = {.batch_size = SIZE_MAX};
    group.item->status = RUBRIC_ITEM_PASS;
    for (int run_count = 0;
         progress.tested_count < group.deck_list->count && run_count < MAX_GROUP_RUNS;
         run_count++) {
        if (progress.has_exited_early && !check_has_time_for_run(check, reserved_seconds))
            break;
        const struct deck *decks = group.deck_list->decks + progress.tested_count;
        const size_t count =
            MIN(group.deck_list->count - progress.tested_count, progress.batch_size);
        struct test_run test_run =
            initial_run != nullptr && run_count == 0
                ? *initial_run
                : test_run_execute(subject, group.item->spec->name, decks,
                                   test_run_compute_capacity(subject, decks, count));
        group.item->passed_case_count += test_run.answered_count - test_run.wrong_count;
        progress.tested_count += test_run.answered_count;
        /* The first early exit may take the whole timeout, so divide only the time after it. */
        if (!progress.has_exited_early)
            reserved_seconds = check_get_remaining_seconds(check) * (1 - group.budget_fraction);
        if (test_run.answered_count < test_run.deck_count) {
            handle_early_exit(&progress, subject, &test_run, decks);
        } else {
            progress.batch_size = compute_next_batch_size(&progress, subject);
            check_output_format(group, &test_run, decks);
        }
        if (progress.has_exited_early && !subprocess_exceeded_limit(&test_run.run))
            check->overhead_seconds += test_run.run.charged_seconds;
        test_run_free(&test_run);
    }
    score_item(group, &progress);
    describe_failure(group, &progress, first_entry_index);
}
