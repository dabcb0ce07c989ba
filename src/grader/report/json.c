#include "grader/report/json.h"

#include <stddef.h>

#include "grader/report/json_values.h"
#include "grader/report/student_report.h"

static json_t *create_item(const struct check_result *result, const struct rubric_item *item)
{
    json_t *object = json_pack("{ss ss ss so so}", "id", item->spec->id, "name", item->spec->name,
                               "status", rubric_item_status_names[item->status], "score",
                               json_create_score(rubric_item_get_score(item)), "max_score",
                               json_create_score(rubric_item_get_max_score(item)));
    if (item->root_cause != nullptr)
        json_object_set_new(object, "root_cause", json_string(item->root_cause->id));
    if (item->skipped_case_count > 0)
        json_object_set_new(object, "estimated", json_true());
    if (item->status == RUBRIC_ITEM_SKIP && item->skip_reason.length > 0)
        json_object_set_new(object, "advice", json_create_text(&item->skip_reason));
    if (item->status != RUBRIC_ITEM_FAIL)
        return object;
    const struct failure *failure = &item->failure;
    struct buffer advice = {};
    student_report_append_advice(&advice, result, item);
    if (failure->setup.length > 0)
        json_object_set_new(object, "setup", json_create_text(&failure->setup));
    json_object_update_new(
        object, json_pack("{so so so so}", "input", json_create_text(&failure->input), "expected",
                          json_create_text(&failure->expected), "actual",
                          json_create_text(&failure->actual), "advice", json_create_text(&advice)));
    buffer_free(&advice);
    return object;
}

static json_t *create_closest_cause(const struct closest_cause *closest)
{
    if (closest->cause.name == nullptr)
        return json_null();
    return json_pack("{ss sI sI}", "name", closest->cause.name, "count",
                     (json_int_t)closest->predicted_count, "wrong_count",
                     (json_int_t)closest->wrong_count);
}

static void set_source(json_t *report, const struct check_result *result)
{
    json_t *other_programs = json_array();
    for (size_t i = 0; i < result->other_programs.count; i++) {
        struct buffer path = {};
        buffer_append(&path, result->other_programs.items[i]);
        json_array_append_new(other_programs, json_create_text(&path));
        buffer_free(&path);
    }
    json_object_set_new(report, "source",
                        result->source_path.length > 0 ? json_create_text(&result->source_path)
                                                       : json_null());
    json_object_set_new(report, "passed_over", other_programs);
}

void report_write_json(struct buffer *out, const struct check_result *result)
{
    json_t *causes = json_array();
    json_t *conditions = json_array();
    json_t *items = json_array();
    for (size_t i = 0; i < result->cause_count; i++)
        json_array_append_new(causes, json_string(result->causes[i].name));
    for (size_t i = 0; i < result->condition_count; i++)
        json_array_append_new(conditions, json_create_text(&result->failure_conditions[i]));
    for (size_t i = 0; i < result->item_count; i++)
        json_array_append_new(items, create_item(result, &result->items[i]));

    json_t *report = json_pack(
        "{ss sb so so so so so ss}", "game", result->game, "passed", result_has_passed(result),
        "score",
        grading_has_score(result->grading) ? json_create_score(result_get_score(result))
                                           : json_null(),
        "max_score", json_create_score(result_get_max_score(result)), "causes", causes,
        "wrong_only_when", conditions, "points", items, "status", result_get_status_name(result));
    json_object_set_new(report, "closest_cause", create_closest_cause(&result->closest_cause));
    set_source(report, result);
    if (result->grading != GRADING_DONE)
        json_object_set_new(report, "message", json_create_text(&result->abort_reason));
    json_append_line(out, report);
}
