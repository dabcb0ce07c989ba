#include "grader/report/gradescope.h"

#include "grader/report/json_values.h"
#include "grader/report/student_report.h"

static json_t *create_test(const struct check_result *result, const struct rubric_item *item)
{
    struct buffer output = {};
    if (item->case_count > 0) {
        student_report_append_case_counts(&output, item);
        buffer_append(&output, ".\n");
    }
    student_report_append_explanation(&output, 0, result, item);

    json_t *test = json_pack("{ss so so so}", "name", item->spec->name, "score",
                             json_create_score(rubric_item_get_score(item)), "max_score",
                             json_create_score(rubric_item_get_max_score(item)), "output",
                             json_create_text(&output));
    json_object_set_new(test, "status",
                        json_string(item->status == RUBRIC_ITEM_PASS ? "passed" : "failed"));
    buffer_free(&output);
    return test;
}

void report_write_gradescope(struct buffer *out, const struct check_result *result)
{
    if (result->grading == GRADING_ENVIRONMENT_ERROR)
        return;
    json_t *tests = json_array();
    for (const struct rubric_item *item = result->items; item < result->items + result->item_count;
         item++) {
        /* Omits unweighted items that did not pass, since a red test suggests a lower score. */
        if (grading_has_score(result->grading) &&
            (item->status == RUBRIC_ITEM_PASS || rubric_item_get_max_score(item) > 0 ||
             (item->status == RUBRIC_ITEM_FAIL && item->weight > 0)))
            json_array_append_new(tests, create_test(result, item));
    }
    struct buffer output = {};
    student_report_append_source(&output, result);
    student_report_append_conclusion(&output, result);
    if (!grading_has_score(result->grading))
        buffer_append(&output, "This site requires a score, so it shows 0. That is not a mark.\n");
    /* Gradescope's default output format is HTML. */
    json_append_line(
        out, json_pack("{so so ss ss ss so}", "score", json_create_score(result_get_score(result)),
                       "output", json_create_text(&output), "output_format", "text",
                       "test_output_format", "text", "test_name_format", "text", "tests", tests));
    buffer_free(&output);
}
