#include "grader/report/tap.h"

#include <string.h>

#include "base/text.h"
#include "grader/report/json_values.h"
#include "grader/report/student_report.h"

/* A JSON string is also a valid YAML string. */
static void append_field(struct buffer *out, const char *name, const struct buffer *text)
{
    if (text->length > 0) {
        buffer_format(out, "  %s: ", name);
        json_append_line(out, json_create_text(text));
    }
}

static void append_diagnostics(struct buffer *out, const struct check_result *result,
                               const struct rubric_item *item)
{
    struct buffer advice = {};
    student_report_append_advice(&advice, result, item);
    buffer_append(out, "  ---\n");
    append_field(out, "message", &advice);
    append_field(out, "setup", &item->failure.setup);
    append_field(out, "input", &item->failure.input);
    append_field(out, "expected", &item->failure.expected);
    append_field(out, "actual", &item->failure.actual);
    buffer_append(out, "  ...\n");
    buffer_free(&advice);
}

static void append_item(struct buffer *out, const struct check_result *result, size_t index)
{
    const struct rubric_item *item = &result->items[index];
    const bool is_required = rubric_item_get_max_score(item) > 0;
    const bool is_ok =
        item->status == RUBRIC_ITEM_PASS || (item->status == RUBRIC_ITEM_SKIP && !is_required);
    buffer_format(out, "%sok %zu - %s", is_ok ? "" : "not ", index + 1, item->spec->id);
    if (item->status == RUBRIC_ITEM_SKIP)
        buffer_append(out, is_required ? " (not tested)" : " # SKIP not tested");
    buffer_append(out, item->status == RUBRIC_ITEM_FAIL && !is_required
                           ? " # TODO it has no weight\n"
                           : "\n");
    if (item->status == RUBRIC_ITEM_FAIL)
        append_diagnostics(out, result, item);
}

void report_write_tap(struct buffer *out, const struct check_result *result)
{
    buffer_append(out, "TAP version 13\n");
    if (!result_has_verdict(result)) {
        buffer_append(out, "Bail out! ");
        text_append_escaped(out, buffer_get_text(&result->abort_reason),
                            result->abort_reason.length);
        buffer_append(out, "\n");
        return;
    }
    buffer_format(out, "1..%zu\n", result->item_count);
    for (size_t i = 0; i < result->item_count; i++)
        append_item(out, result, i);

    struct buffer conclusion = {};
    student_report_append_source(&conclusion, result);
    student_report_append_conclusion(&conclusion, result);
    for (const char *line = conclusion.bytes; *line != '\0'; line = strchr(line, '\n') + 1) {
        if (*line != '\n')
            buffer_format(out, "# %.*s\n", (int)strcspn(line, "\n"), line);
    }
    buffer_free(&conclusion);
}
