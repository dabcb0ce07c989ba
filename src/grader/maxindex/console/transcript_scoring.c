/*
 * Each console line is owned by one rubric item, and an error in its text fails only that item.
 * Other items check only that their required lines appear at the right position, and ignore any
 * line that has already failed its owner.
 */
#include "grader/maxindex/console/transcript_scoring.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "games/maxindex/engine/game_config.h"
#include "grader/check_result.h"
#include "grader/maxindex/console/line_patterns.h"
#include "grader/maxindex/console/reference_transcript.h"
#include "grader/maxindex/console/test_cases.h"
#include "grader/maxindex/console/test_runner.h"
#include "grader/maxindex/console/transcript_diff.h"
#include "grader/maxindex/rubric_items.h"
#include "grader/text_diff.h"
#include "process/limit_monitor.h"
#include "process/subprocess.h"

struct compared_game {
    struct maxindex_config config;
    struct transcript transcript;
    struct transcript_diff diff;
};

struct scorer {
    struct check *check;
    struct cause_evidence *evidence;
    struct subprocess_result runs[CONSOLE_TEST_COUNT];
    struct compared_game games[CONSOLE_TEST_COUNT];
    /* Bit sets of the lines that have already failed an item. */
    unsigned faulty_lines;    /* for any fault */
    unsigned misworded_lines; /* for a fault that prevents parsing them */
};

static void compare_transcripts(struct scorer *scorer, size_t case_index, enum removal removal)
{
    struct compared_game *game = &scorer->games[case_index];
    game->config = console_test_build_config(&console_test_cases[case_index],
                                             scorer->check->settings->seed, removal);
    game->transcript = transcript_generate(&game->config, console_test_cases[case_index].moves);
    game->diff =
        transcript_diff_compute(&game->transcript.output, &scorer->runs[case_index].output);
}

static void compared_game_free(struct compared_game *game)
{
    transcript_free(&game->transcript);
    transcript_diff_free(&game->diff);
}

static enum removal infer_removal(struct scorer *scorer)
{
    enum removal best = REMOVAL_MARK;
    size_t min_mismatch_count = SIZE_MAX;
    for (enum removal removal = 0; removal < REMOVAL_COUNT; removal++) {
        compare_transcripts(scorer, LAB_REMOVAL, removal);
        const struct transcript_diff *diff = &scorer->games[LAB_REMOVAL].diff;
        const bool lists_rows = parsed_lines_contain(&diff->actual, LINE_ROW);
        if (diff->mismatch_count < min_mismatch_count && (lists_rows || removal == REMOVAL_MARK)) {
            best = removal;
            min_mismatch_count = diff->mismatch_count;
        }
        compared_game_free(&scorer->games[LAB_REMOVAL]);
    }
    return best;
}

/* Fails `item` with test case `case_index`. Returns nullptr if it has already failed. */
static struct failure *fail_item(struct scorer *scorer, enum lab_item item, size_t case_index)
{
    struct failure *failure = rubric_item_fail(&scorer->check->result->items[item]);
    if (failure != nullptr) {
        console_test_describe_config(&failure->setup, &scorer->games[case_index].config);
        buffer_append(&failure->input,
                      buffer_get_text(&scorer->games[case_index].transcript.input));
    }
    return failure;
}

static bool is_control_flow_mismatch(const struct line_mismatch *mismatch)
{
    return mismatch->kind == MISMATCH_SKIPPED || mismatch->kind == MISMATCH_EXTRA;
}

/*
 * After a program diverges or stops, the scripted input no longer fits, so later mismatches are
 * only consequences.
 */
static const struct line_mismatch *find_root_mismatch(const struct transcript_diff *diff,
                                                      const struct line_mismatch *mismatch,
                                                      const struct subprocess_result *run)
{
    const bool has_terminated_abnormally =
        run->termination_reason != TERMINATION_EXITED || run->code != 0;
    const struct line_mismatch *root = diff->mismatches;
    while (root < mismatch && !is_control_flow_mismatch(root) &&
           !(root->is_in_last_gap && has_terminated_abnormally))
        root++;
    return root;
}

static struct symptom find_symptom(const struct transcript_diff *diff,
                                   const struct line_mismatch *reported)
{
    const struct line_mismatch *first = diff->mismatches;
    while (first < reported && !is_control_flow_mismatch(first) && !first->is_in_last_gap)
        first++;
    if (is_control_flow_mismatch(first))
        return (struct symptom){SYMPTOM_CONTROL_FLOW, first->diverging_lines};
    if (first->kind == MISMATCH_NUMBER)
        return (struct symptom){SYMPTOM_NUMBER, LINE_SET(first->line)};
    return (struct symptom){first->is_in_last_gap ? SYMPTOM_EARLY_STOP : SYMPTOM_TEXT,
                            LINE_SET(first->line)};
}

static void record_failure(struct scorer *scorer, size_t case_index,
                           const struct line_mismatch *mismatch)
{
    struct failure *failure = fail_item(scorer, console_test_get_item(case_index), case_index);
    if (failure == nullptr)
        return;
    const struct subprocess_result *run = &scorer->runs[case_index];
    const struct transcript_diff *diff = &scorer->games[case_index].diff;
    scorer->evidence->symptoms[console_test_get_item(case_index)] = find_symptom(diff, mismatch);
    mismatch = find_root_mismatch(diff, mismatch, run);
    const bool has_stopped = mismatch->kind == MISMATCH_WORDING && mismatch->is_in_last_gap;
    if (has_stopped && (run->termination_reason != TERMINATION_EXITED || run->code != 0 ||
                        diff->matched_line_count == 0)) {
        failure_set_diff(failure, mismatch->difference);
        failure_set_abnormal_run(failure, run);
        buffer_append(&failure->problem, diff->matched_line_count == 0
                                             ? "None of its output is a line of the lab's console."
                                             : "It stops before the game is over.");
    } else {
        line_mismatch_explain(mismatch, failure);
    }
    const bool has_misread_array = mismatch->kind == MISMATCH_NUMBER && case_index == LAB_QUIT &&
                                   mismatch->line == LINE_INDICES;
    if (has_misread_array && !check_is_mips(scorer->check))
        buffer_append(&failure->advice, " The array must come from FORESIGHT_ARRAY.");
}

static bool is_scored_mismatch(size_t case_index, const struct line_mismatch *mismatch)
{
    return !mismatch->is_at_game_over || console_test_cases[case_index].must_exit;
}

static void score_owned_lines(struct scorer *scorer, size_t case_index)
{
    const struct transcript_diff *diff = &scorer->games[case_index].diff;
    rubric_item_pass_by_default(&scorer->check->result->items[console_test_get_item(case_index)]);
    bool has_diverged = false;
    for (size_t i = 0; i < diff->mismatch_count; i++) {
        const struct line_mismatch *mismatch = &diff->mismatches[i];
        has_diverged = has_diverged || is_control_flow_mismatch(mismatch);
        if (line_specs[mismatch->line].owner != console_test_get_item(case_index) ||
            !is_scored_mismatch(case_index, mismatch))
            continue;
        record_failure(scorer, case_index, mismatch);
        if (mismatch->kind == MISMATCH_WORDING && !has_diverged)
            scorer->misworded_lines |= LINE_SET(mismatch->line);
        if (!has_diverged || mismatch->line == LINE_ROW)
            scorer->faulty_lines |= LINE_SET(mismatch->line);
    }
}

/* The other items' lines that test case `case_index` checks for mismatches of `kind`. */
static unsigned get_checked_lines(const struct scorer *scorer, size_t case_index,
                                  enum mismatch_kind kind)
{
    const struct console_test_case *test_case = &console_test_cases[case_index];
    const unsigned number_checked_lines = test_case->number_checked_lines & ~scorer->faulty_lines;
    if (kind == MISMATCH_NUMBER)
        return number_checked_lines;

    /* The length of a listing that has already failed is not checked. */
    const unsigned required_lines =
        test_case->required_lines & ~(scorer->faulty_lines & LINE_SET(LINE_ROW));
    if (kind == MISMATCH_EXTRA)
        return required_lines;

    /* A misworded line is not required, provided that another line tests the item. */
    const bool is_testable =
        ((required_lines | number_checked_lines) & ~scorer->misworded_lines) != 0 ||
        line_specs_get_owned_set(console_test_get_item(case_index)) != 0;
    return is_testable ? required_lines & ~scorer->misworded_lines : required_lines;
}

static void score_required_lines(struct scorer *scorer, size_t case_index)
{
    const struct console_test_case *test_case = &console_test_cases[case_index];
    const struct transcript_diff *diff = &scorer->games[case_index].diff;
    for (size_t i = 0; i < diff->mismatch_count; i++) {
        const struct line_mismatch *mismatch = &diff->mismatches[i];
        const unsigned checked_lines = get_checked_lines(scorer, case_index, mismatch->kind);
        if ((checked_lines & LINE_SET(mismatch->line)) &&
            is_scored_mismatch(case_index, mismatch)) {
            record_failure(scorer, case_index, mismatch);
            if (mismatch->kind == MISMATCH_NUMBER)
                scorer->faulty_lines |= LINE_SET(mismatch->line);
        }
    }
    if (!test_case->must_exit || scorer->runs[case_index].termination_reason == TERMINATION_EXITED)
        return;
    struct failure *failure = fail_item(scorer, console_test_get_item(case_index), case_index);
    if (failure != nullptr) {
        scorer->evidence->symptoms[console_test_get_item(case_index)] =
            (struct symptom){SYMPTOM_NO_EXIT, LINE_SET(LINE_GAME_OVER)};
        buffer_append(&failure->problem, "After GAME OVER, the program must exit.");
        failure_set_abnormal_run(failure, &scorer->runs[case_index]);
    }
}

/* A program may echo its input or not. The comparison that matches more text is reported. */
static void score_exact_text(struct scorer *scorer, size_t case_index)
{
    const struct compared_game *game = &scorer->games[case_index];
    const struct span actual = span_from_buffer(&scorer->runs[case_index].output);
    const struct text_diff unechoed =
        text_diff_compute(span_from_buffer(&game->transcript.output), actual);
    const struct text_diff echoed =
        text_diff_compute(span_from_buffer(&game->transcript.echoed_output), actual);
    const struct text_diff difference =
        unechoed.differs && echoed.common_prefix_length > unechoed.common_prefix_length ? echoed
                                                                                        : unechoed;
    if (!difference.differs || game->diff.mismatch_count > 0)
        return;
    struct buffer text = {};
    if (difference.expected.length > 0)
        buffer_append_bytes(&text, difference.expected.bytes, difference.expected.length);
    struct parsed_lines line = parsed_lines_parse(&text);
    struct failure *failure = fail_item(
        scorer, line.count > 0 ? line_specs[line.items[0].kind].owner : LAB_QUIT, case_index);
    if (failure != nullptr) {
        buffer_append(&failure->problem,
                      "The game is right, but --exact asks for byte-identical output.");
        failure_set_diff(failure, difference);
    }
    parsed_lines_free(&line);
    buffer_free(&text);
}

static void score_executed_cases(struct scorer *scorer,
                                 void (*score_case)(struct scorer *scorer, size_t case_index))
{
    for (size_t case_index = 0; case_index < CONSOLE_TEST_COUNT; case_index++) {
        if (scorer->runs[case_index].termination_reason != TERMINATION_NOT_STARTED)
            score_case(scorer, case_index);
    }
}

enum removal transcript_score_items(struct check *check, struct cause_evidence *evidence)
{
    struct scorer *scorer = alloc_zeroed(1, sizeof *scorer);
    scorer->check = check;
    scorer->evidence = evidence;
    console_test_run_all(check, scorer->runs);
    const enum removal removal = infer_removal(scorer);
    for (size_t case_index = 0; case_index < CONSOLE_TEST_COUNT; case_index++)
        compare_transcripts(scorer, case_index, removal);
    score_executed_cases(scorer, score_owned_lines);
    score_executed_cases(scorer, score_required_lines);
    if (check->settings->requires_exact_output)
        score_executed_cases(scorer, score_exact_text);
    if (parsed_lines_contain(&scorer->games[LAB_REMOVAL].diff.actual, LINE_ROW))
        buffer_format(&check->result->assumption, "Assuming that a guess of the maximum %s.",
                      removal_descriptions[removal]);
    for (size_t case_index = 0; case_index < CONSOLE_TEST_COUNT; case_index++) {
        compared_game_free(&scorer->games[case_index]);
        subprocess_result_free(&scorer->runs[case_index]);
    }
    free(scorer);
    return removal;
}
