#include "grader/report/student_report.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

#include "base/macros.h"
#include "base/text.h"
#include "grader/report/termination_message.h"
#include "process/limit_monitor.h"
#include "process/subprocess.h"

constexpr int EXAMPLE_INDENT = 2;
constexpr int ITEM_INDENT = 6;
constexpr int LABEL_WIDTH = 10;
constexpr int SCORE_COLUMN = 64;
constexpr size_t MAX_QUOTE_LENGTH = 160;
constexpr int MAX_INPUT_LINES = 4;
constexpr int MAX_COMPILER_LINES = 40;
constexpr int ERROR_LINES_AT_EACH_END = 3;

static void append_paragraph(struct buffer *out, int indent, const char *format, ...)
    PRINTF_LIKE(3);

static void append_paragraph(struct buffer *out, int indent, const char *format, ...)
{
    struct buffer text = {};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    text_append_paragraph(out, indent, buffer_get_text(&text));
    buffer_free(&text);
}

static void append_label(struct buffer *out, int indent, const char *label)
{
    buffer_format(out, "%*s%-*s", indent, "", LABEL_WIDTH, label);
}

/* Appends one line of untrusted text, escaped and truncated to `max_length` bytes. */
static void append_truncated_line(struct buffer *out, const char *bytes, size_t length,
                                  size_t max_length)
{
    const char *end = bytes + MIN(length, max_length);
    for (const char *tab; (tab = memchr(bytes, '\t', (size_t)(end - bytes))) != nullptr;
         bytes = tab + 1) {
        text_append_escaped(out, bytes, (size_t)(tab - bytes));
        buffer_append(out, " ");
    }
    text_append_escaped(out, bytes, (size_t)(end - bytes));
    buffer_append(out, length > max_length ? "...\n" : "\n");
}

static void append_quote(struct buffer *out, int indent, const char *label, const char *bytes,
                         size_t length)
{
    append_label(out, indent, label);
    append_truncated_line(out, bytes, length, MAX_QUOTE_LENGTH);
}

/* The first and last lines: Java names an exception at the top, and Python at the bottom. */
static void append_stderr(struct buffer *out, int indent, const struct buffer *errors)
{
    const char *line = buffer_get_text(errors);
    const char *end = line + errors->length;
    size_t count = 0;
    for (const char *byte = line; byte < end; byte++)
        if (*byte == '\n' || byte + 1 == end)
            count++;

    for (size_t i = 0; i < count; i++) {
        const char *line_end = memchr(line, '\n', (size_t)(end - line));
        const size_t length = (size_t)((line_end != nullptr ? line_end : end) - line);
        if (i < ERROR_LINES_AT_EACH_END || i + ERROR_LINES_AT_EACH_END >= count)
            append_quote(out, indent, i == 0 ? "Stderr:" : "", line, length);
        else if (i == ERROR_LINES_AT_EACH_END)
            append_quote(out, indent, "", "...", strlen("..."));
        line += length + 1;
    }
}

static void append_termination(struct buffer *out, int indent, const struct subprocess_result *run)
{
    struct buffer text = {};
    termination_message_append(&text, run);
    text_append_paragraph(out, indent, buffer_get_text(&text));
    if (run->termination_reason != TERMINATION_SIMULATOR_FAULT)
        append_stderr(out, indent, &run->error_output);
    buffer_free(&text);
}

/* Lines are not truncated, so that they can be copied. Omits an input over MAX_INPUT_LINES. */
static void append_input_lines(struct buffer *out, int indent, const struct buffer *input)
{
    size_t count = 0;
    for (size_t i = 0; i < input->length; i++)
        count += input->bytes[i] == '\n';
    for (const char *line = buffer_get_text(input); *line != '\0' && count <= MAX_INPUT_LINES;) {
        const size_t length = strcspn(line, "\n");
        append_label(out, indent, line == input->bytes ? "Input:" : "");
        buffer_format(out, "%.*s\n", (int)length, line);
        line += length + 1;
    }
}

static void append_case(struct buffer *out, int indent, const struct failure *failure)
{
    if (failure->setup.length == 0) {
        append_input_lines(out, indent, &failure->input);
    } else {
        append_label(out, indent, failure->is_call ? "Call:" : "Game:");
        buffer_format(out, "%s\n", failure->setup.bytes);
    }
    if (failure->setup.length > 0 && failure->input.length > 0) {
        append_label(out, indent, "Input:");
        text_append_on_one_line(out, failure->input.bytes, failure->input.length);
        buffer_append(out, "(one to a line)\n");
    }
    if (failure->expected.length > 0)
        append_quote(out, indent, "Expected:", failure->expected.bytes, failure->expected.length);
    if (failure->actual.length > 0)
        append_quote(out, indent, "Actual:", failure->actual.bytes, failure->actual.length);
}

static void append_failure(struct buffer *out, int indent, const struct failure *failure)
{
    text_append_paragraph(out, indent, buffer_get_text(&failure->problem));
    append_case(out, indent, failure);
    if (failure->is_call && failure->replay_command.length > 0) {
        append_label(out, indent, "Walk:");
        buffer_format(out, "%s\n", failure->replay_command.bytes);
    }
    append_termination(out, indent, &failure->abnormal_run);
    text_append_paragraph(out, indent, buffer_get_text(&failure->advice));
}

static bool is_same_text(const struct buffer *text, const struct buffer *other)
{
    return strcmp(buffer_get_text(text), buffer_get_text(other)) == 0;
}

/* An exception's message holds the index or the value, which differs from case to case. */
static bool is_equal_ignoring_digits(const char *text, const char *other)
{
    static const char digits[] = "0123456789";
    for (;; text++, other++) {
        text += strspn(text, digits);
        other += strspn(other, digits);
        if (*text != *other || *text == '\0')
            return *text == *other;
    }
}

static bool is_same_termination(const struct subprocess_result *run,
                                const struct subprocess_result *other)
{
    return (run->termination_reason != TERMINATION_EXITED || run->code != 0 ||
            run->ignored_input) &&
           run->termination_reason == other->termination_reason && run->code == other->code &&
           run->ignored_input == other->ignored_input &&
           (subprocess_exceeded_limit(run) ||
            is_equal_ignoring_digits(buffer_get_text(&run->error_output),
                                     buffer_get_text(&other->error_output)));
}

/* Returns the item whose report already explains the failure of `item`, or nullptr. */
static const struct rubric_item_spec *find_reported_cause(const struct check_result *result,
                                                          const struct rubric_item *item)
{
    if (item->root_cause != nullptr || item->status != RUBRIC_ITEM_FAIL)
        return item->root_cause;
    const struct failure *failure = &item->failure;
    for (const struct rubric_item *earlier = result->items; earlier < item; earlier++) {
        const struct failure *reported = &earlier->failure;
        if (earlier->status == RUBRIC_ITEM_FAIL && earlier->root_cause == nullptr &&
            rubric_item_get_max_score(earlier) > 0 &&
            (is_same_termination(&failure->abnormal_run, &reported->abnormal_run) ||
             (failure->problem.length > 0 && is_same_text(&failure->problem, &reported->problem) &&
              is_same_text(&failure->advice, &reported->advice) &&
              is_same_text(&failure->actual, &reported->actual))))
            return earlier->spec;
    }
    return nullptr;
}

/* Appends text such as "7.5 of 10". `scale` is as for score_format(). */
static void append_score(struct buffer *out, double score, double max_score, double scale)
{
    score_format(out, score, max_score, scale);
    buffer_append(out, " of ");
    score_format(out, max_score, max_score, scale);
}

void student_report_append_case_counts(struct buffer *out, const struct rubric_item *item)
{
    buffer_format(out, "%zu of %zu %s", item->passed_case_count, item->case_count,
                  item->cases_are_criteria ? "criteria met" : "right");
    if (item->skipped_case_count > 0)
        buffer_format(out, ", %zu skipped", item->skipped_case_count);
}

static void append_item_line(struct buffer *out, const struct check_result *result,
                             const struct rubric_item *item)
{
    static const char *const labels[] = {
        [RUBRIC_ITEM_SKIP] = "skip", [RUBRIC_ITEM_PASS] = "ok", [RUBRIC_ITEM_FAIL] = "FAIL"};
    const bool is_informational =
        item->status == RUBRIC_ITEM_FAIL && rubric_item_get_max_score(item) == 0;
    const size_t start = out->length;
    buffer_format(out, "%-5s %s", is_informational ? "note" : labels[item->status],
                  item->spec->name);
    if (item->case_count > 0) {
        buffer_append(out, ": ");
        student_report_append_case_counts(out, item);
    }
    if (is_informational) {
        buffer_append(out, ": not met (costs nothing)");
    } else if (item->weight > 0) {
        buffer_format(out, "%*s", MAX(SCORE_COLUMN - (int)(out->length - start), 2), "");
        append_score(out, rubric_item_get_score(item), item->weight, result_get_max_score(result));
    }
    buffer_append(out, "\n");
}

void student_report_append_explanation(struct buffer *out, int indent,
                                       const struct check_result *result,
                                       const struct rubric_item *item)
{
    const struct rubric_item_spec *cause = find_reported_cause(result, item);
    if (cause != nullptr)
        append_paragraph(out, indent, "%s: see \"%s\".",
                         item->status == RUBRIC_ITEM_SKIP ? "Not tested" : "The same cause",
                         cause->name);
    else if (item->status == RUBRIC_ITEM_SKIP)
        text_append_paragraph(out, indent, buffer_get_text(&item->skip_reason));
    else if (item->status == RUBRIC_ITEM_FAIL)
        append_failure(out, indent, &item->failure);
}

/* The number of consecutive items from `first` with its status and its reported cause, or 1. */
static size_t count_same_cause(const struct check_result *result, const struct rubric_item *first)
{
    const struct rubric_item_spec *cause = find_reported_cause(result, first);
    const struct rubric_item *end = first + 1;
    while (cause != nullptr && rubric_item_get_max_score(first) > 0 &&
           end < result->items + result->item_count && end->status == first->status &&
           rubric_item_get_max_score(end) > 0 && find_reported_cause(result, end) == cause)
        end++;
    return (size_t)(end - first);
}

static void append_item_details(struct buffer *out, const struct check_result *result,
                                const struct rubric_item *item)
{
    if (item->uses_counterexample || (item->status == RUBRIC_ITEM_SKIP && item->weight == 0))
        return;
    if (item->status == RUBRIC_ITEM_FAIL && rubric_item_get_max_score(item) == 0)
        append_paragraph(out, ITEM_INDENT, "%s%s", buffer_get_text(&item->failure.problem),
                         item->spec->weights[RUBRIC_ASSIGNMENT] > 0 &&
                                 item->failure.problem.length > 0
                             ? " It counts under --rubric assignment."
                             : "");
    else
        student_report_append_explanation(out, ITEM_INDENT, result, item);
}

/* Consecutive items that have the same cause share one explanation. */
static void append_items(struct buffer *out, const struct check_result *result)
{
    for (size_t index = 0; index < result->item_count;) {
        const struct rubric_item *first = &result->items[index];
        const size_t count = count_same_cause(result, first);
        for (size_t i = 0; i < count; i++)
            append_item_line(out, result, first + i);
        if (count == 1)
            append_item_details(out, result, first);
        else
            append_paragraph(out, ITEM_INDENT, "These %zu %s: see \"%s\".", count,
                             first->status == RUBRIC_ITEM_SKIP ? "were not tested"
                                                               : "have the same cause",
                             find_reported_cause(result, first)->name);
        index += count;
    }
}

void student_report_append_source(struct buffer *out, const struct check_result *result)
{
    if (result->source_path.length == 0)
        return;
    buffer_append(out, "Source: ");
    text_append_escaped(out, result->source_path.bytes, result->source_path.length);
    for (size_t i = 0; i < result->other_programs.count; i++) {
        buffer_append(out, i == 0 ? "\nPassed over, as no better on the samples: " : ", ");
        text_append_escaped(out, result->other_programs.items[i],
                            strlen(result->other_programs.items[i]));
    }
    buffer_append(out, "\n");
}

static void append_counterexample(struct buffer *out, const struct failure *example)
{
    append_paragraph(out, 0, "\n%s", example->problem.bytes);
    append_case(out, EXAMPLE_INDENT, example);
    if (example->replay_command.length > 0)
        buffer_format(out, "\nTo watch this deck played correctly, step by step:\n%*s%s\n",
                      EXAMPLE_INDENT, "", example->replay_command.bytes);
}

static void append_sentence(struct buffer *out, const char *text)
{
    if (*text != '\0' && out->length > 0 && out->bytes[out->length - 1] != '\n')
        buffer_append(out, " ");
    buffer_append(out, text);
}

static void append_partial_diagnosis(struct buffer *out, const struct check_result *result)
{
    const struct closest_cause *closest = &result->closest_cause;
    if (result->was_diagnosed)
        append_sentence(out, "No known mistake explains all of its answers.");
    if (closest->cause.name != nullptr)
        buffer_format(out,
                      " The closest is %s, which predicts %zu of its %zu wrong answers: %s. %s",
                      closest->cause.name, closest->predicted_count, closest->wrong_count,
                      closest->cause.explanation, closest->cause.correction);
    if (result->condition_count > 0) {
        append_sentence(out, "It is wrong only when ");
        result_append_conditions(out, result);
        buffer_append(out, ".");
    }
    if (result->was_diagnosed)
        append_sentence(out,
                        "Have your program print both hands in each game of a deck that it gets "
                        "wrong, and find the first that differs from the right play.");
}

static void append_causes(struct buffer *out, const struct check_result *result)
{
    for (size_t i = 0; i < result->cause_count; i++) {
        const struct cause *cause = &result->causes[i];
        append_paragraph(out, 0, "\nLikely cause: %s", cause->name);
        append_paragraph(out, EXAMPLE_INDENT, "The mistake: %s.", cause->explanation);
        append_paragraph(out, EXAMPLE_INDENT, "The right rule: %s", cause->correction);
    }
    struct buffer text = {};
    if (result->cause_count > 0)
        buffer_format(&text, "%s every answer that the program gave.",
                      result->cause_count == 1 ? "That explains" : "Together they explain");
    else
        append_partial_diagnosis(&text, result);
    if (text.length > 0)
        append_paragraph(out, 0, "\n%s", text.bytes);
    buffer_free(&text);
}

static void append_abort_reason(struct buffer *out, const struct check_result *result)
{
    if (result->grading != GRADING_DOES_NOT_BUILD) {
        append_paragraph(out, 0, "Not graded: %s", buffer_get_text(&result->abort_reason));
        return;
    }
    const char *line = buffer_get_text(&result->abort_reason);
    for (int i = 0; i < MAX_COMPILER_LINES && *line != '\0'; i++) {
        const size_t length = strcspn(line, "\n");
        append_truncated_line(out, line, length, 2 * MAX_QUOTE_LENGTH);
        line += length + (line[length] == '\n');
    }
    append_paragraph(
        out, 0,
        "%s\nNo score: the program never ran, so it needs a review. It may be right for another "
        "compiler or version, or need a file that was not submitted.\nFAIL: it does not build.",
        *line != '\0' ? "...\n" : "");
}

static bool is_score_estimated(const struct check_result *result)
{
    for (size_t i = 0; i < result->item_count; i++) {
        if (result->items[i].skipped_case_count > 0)
            return true;
    }
    return false;
}

void student_report_append_conclusion(struct buffer *out, const struct check_result *result)
{
    if (result->grading != GRADING_DONE) {
        append_abort_reason(out, result);
        return;
    }
    const bool passed = result_has_passed(result);
    if (result->counterexample.problem.length > 0)
        append_counterexample(out, &result->counterexample);
    append_causes(out, result);

    buffer_append(out, "\n");
    if (result->has_leaked_processes)
        append_paragraph(out, 0,
                         "Note: the program left child processes running. They were stopped.");
    if (passed && result->exit_status != 0)
        append_paragraph(out, 0, "Note: the program's exit status was %d, where 0 means success.",
                         result->exit_status);
    if (is_score_estimated(result))
        append_paragraph(
            out, 0,
            "Note: decks were skipped to save time, so the score is estimated from a random "
            "sample.");
    buffer_append(out, "Score: ");
    append_score(out, result_get_score(result), result_get_max_score(result),
                 result_get_max_score(result));
    buffer_append(out, ".\n");
    append_paragraph(out, 0, "%s: %s.", passed ? "PASS" : "FAIL",
                     buffer_get_text(&result->summary));
}

void student_report_write(struct buffer *out, const struct check_result *result)
{
    const size_t start = out->length;
    student_report_append_source(out, result);
    if (result->grading == GRADING_DONE)
        text_append_paragraph(out, 0, buffer_get_text(&result->assumption));
    if (out->length > start)
        buffer_append(out, "\n");
    if (result->grading == GRADING_DONE)
        append_items(out, result);
    student_report_append_conclusion(out, result);
}

void student_report_append_advice(struct buffer *out, const struct check_result *result,
                                  const struct rubric_item *item)
{
    struct buffer details = {};
    if (item->root_cause != nullptr)
        buffer_format(out, "This follows from the fault in \"%s\".", item->root_cause->name);
    termination_message_append(&details, &item->failure.abnormal_run);
    for (size_t i = 0; item->uses_counterexample && i < result->cause_count; i++)
        append_sentence(&details, result->causes[i].correction);
    if (item->uses_counterexample && result->cause_count == 0)
        append_partial_diagnosis(&details, result);
    if (item->uses_counterexample && details.length == 0)
        buffer_append(&details, buffer_get_text(&result->counterexample.problem));
    append_sentence(out, buffer_get_text(&item->failure.problem));
    append_sentence(out, buffer_get_text(&details));
    append_sentence(out, buffer_get_text(&item->failure.advice));
    while (out->length > 0 && isspace((unsigned char)out->bytes[out->length - 1]))
        buffer_truncate(out, out->length - 1);
    buffer_free(&details);
}
