#include "grader/check_result.h"

#include <stdarg.h>

const char *const rubric_item_status_names[] = {
    [RUBRIC_ITEM_SKIP] = "skip", [RUBRIC_ITEM_PASS] = "pass", [RUBRIC_ITEM_FAIL] = "fail"};

bool result_abort_grading(struct check_result *result, enum grading_status status,
                          const char *format, ...)
{
    if (result->grading != GRADING_DONE)
        return false;
    result->grading = status;
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&result->abort_reason, format, arguments);
    va_end(arguments);
    return false;
}

bool result_abort_with_error(struct check_result *result, enum grading_status status,
                             const struct error *error)
{
    if (result->grading == GRADING_DONE) {
        result->grading = status;
        error_format(error, &result->abort_reason);
    }
    return false;
}

void result_clear_scores(struct check_result *result)
{
    for (size_t i = 0; i < result->item_count; i++) {
        result->items[i].status = RUBRIC_ITEM_SKIP;
        result->items[i].case_count = result->items[i].passed_case_count = 0;
    }
    result->cause_count = 0;
}

bool grading_has_score(enum grading_status status)
{
    return status == GRADING_DONE;
}

bool result_has_verdict(const struct check_result *result)
{
    return result->grading == GRADING_DONE || result->grading == GRADING_DOES_NOT_BUILD;
}

bool result_has_passed(const struct check_result *result)
{
    for (size_t i = 0; i < result->item_count; i++) {
        if (result->items[i].status != RUBRIC_ITEM_PASS &&
            rubric_item_get_max_score(&result->items[i]) > 0)
            return false;
    }
    return result->grading == GRADING_DONE;
}

const char *result_get_status_name(const struct check_result *result)
{
    if (result->grading == GRADING_DONE)
        return result_has_passed(result) ? "pass" : "fail";
    return result->grading == GRADING_DOES_NOT_BUILD ? "does-not-build" : "not-graded";
}

double rubric_item_get_pass_fraction(const struct rubric_item *item)
{
    if (item->status != RUBRIC_ITEM_FAIL || item->case_count == 0)
        return item->status == RUBRIC_ITEM_PASS ? 1 : 0;
    return (double)item->passed_case_count / (double)item->case_count;
}

double rubric_item_get_score(const struct rubric_item *item)
{
    return item->weight * rubric_item_get_pass_fraction(item);
}

double rubric_item_get_max_score(const struct rubric_item *item)
{
    return item->spec->is_extra_credit ? 0 : item->weight;
}

double result_get_score(const struct check_result *result)
{
    double score = 0;
    for (size_t i = 0; i < result->item_count; i++)
        score += rubric_item_get_score(&result->items[i]);
    return score;
}

double result_get_max_score(const struct check_result *result)
{
    double score = 0;
    for (size_t i = 0; i < result->item_count; i++)
        score += rubric_item_get_max_score(&result->items[i]);
    return score;
}

void score_format(struct buffer *out, double score, double max_score, double scale)
{
    constexpr double MIN_STEP_COUNT = 9999.5; /* so that 100 has steps of 0.01, and 1 of 0.0001 */
    constexpr double TOLERANCE = 1e-9;
    double steps_per_unit = 1;
    while (scale > 0 && scale * steps_per_unit < MIN_STEP_COUNT)
        steps_per_unit *= 10;
    long long steps = (long long)(score * steps_per_unit + 0.5);
    if (score < max_score * (1 - TOLERANCE) && steps > 0 &&
        steps == (long long)(max_score * steps_per_unit + 0.5))
        steps--;
    buffer_format(out, "%.12g", (double)steps / steps_per_unit);
}

void result_append_conditions(struct buffer *out, const struct check_result *result)
{
    for (size_t i = 0; i < result->condition_count; i++)
        buffer_format(out, "%s%s", i > 0 ? ", and " : "", result->failure_conditions[i].bytes);
}

void failure_free(struct failure *failure)
{
    struct buffer *const texts[] = {&failure->problem, &failure->setup,
                                    &failure->input,   &failure->expected,
                                    &failure->actual,  &failure->abnormal_run.error_output,
                                    &failure->advice,  &failure->replay_command};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        buffer_free(texts[i]);
}

void result_free(struct check_result *result)
{
    for (size_t i = 0; i < result->item_count; i++) {
        failure_free(&result->items[i].failure);
        buffer_free(&result->items[i].skip_reason);
    }
    failure_free(&result->counterexample);
    for (size_t i = 0; i < result->condition_count; i++)
        buffer_free(&result->failure_conditions[i]);
    buffer_free(&result->source_path);
    string_list_free(&result->other_programs);
    buffer_free(&result->abort_reason);
    buffer_free(&result->assumption);
    buffer_free(&result->summary);
}

void rubric_item_pass_by_default(struct rubric_item *item)
{
    if (item->status == RUBRIC_ITEM_SKIP)
        item->status = RUBRIC_ITEM_PASS;
}

struct failure *rubric_item_fail(struct rubric_item *item)
{
    const bool is_first = item->status != RUBRIC_ITEM_FAIL;
    item->status = RUBRIC_ITEM_FAIL;
    return is_first ? &item->failure : nullptr;
}

void failure_set_abnormal_run(struct failure *failure, const struct subprocess_result *run)
{
    failure->abnormal_run = *run;
    failure->abnormal_run.output = failure->abnormal_run.error_output = (struct buffer){};
    buffer_append_bytes(&failure->abnormal_run.error_output, buffer_get_text(&run->error_output),
                        run->error_output.length);
}

static void copy_line(struct buffer *out, struct span line)
{
    if (line.bytes == nullptr)
        buffer_append(out, "(the end of the output)");
    else if (line.length == 0)
        buffer_append(out, "(an empty line)");
    else
        buffer_append_bytes(out, line.bytes, line.length);
}

void failure_set_diff(struct failure *failure, struct text_diff diff)
{
    copy_line(&failure->expected, diff.expected);
    copy_line(&failure->actual, diff.actual);
}
