#include "grader/report/class_summary.h"

#include <string.h>

#include "base/macros.h"
#include "base/text.h"
#include "grader/check_result.h"
#include "grader/class_statistics.h"

constexpr size_t MAX_FINDINGS = 5;
constexpr size_t MAX_LISTED_ROWS = 10;
constexpr int INDENT = 2;

static void append_findings(struct buffer *out, const struct roster *roster)
{
    const struct class_findings findings = class_findings_collect(roster);
    if (findings.count > 0)
        buffer_append(out, "\nThe most common mistakes:\n");
    for (size_t i = 0; i < MIN(findings.count, MAX_FINDINGS); i++) {
        const struct class_finding *finding = &findings.items[i];
        buffer_format(out, "%4zu  %s: %s\n%6sTo show: %s\n", finding->student_count,
                      finding->cause.name, finding->cause.explanation, "",
                      finding->cause.lesson_command);
    }
}

static void append_omitted_count(struct buffer *out, size_t row_count)
{
    if (row_count > MAX_LISTED_ROWS)
        buffer_format(out, "%*sand %zu more, in class.html\n", INDENT, "",
                      row_count - MAX_LISTED_ROWS);
}

static void append_ungraded(struct buffer *out, const struct roster *roster)
{
    size_t ungraded_count = 0;
    for (const struct student *student = roster->students;
         student < roster->students + roster->count; student++) {
        if (grading_has_score(student->scores.grading) || !student->scores.is_finished ||
            ungraded_count++ >= MAX_LISTED_ROWS)
            continue;
        buffer_format(out, "%s%*s", ungraded_count == 1 ? "\nTo review, with no score:\n" : "",
                      INDENT, "");
        text_append_escaped(out, student->name, strlen(student->name));
        buffer_append(out, ": ");
        text_append_escaped(out, student->scores.remark, strlen(student->scores.remark));
        buffer_append(out, "\n");
    }
    append_omitted_count(out, ungraded_count);
}

static void append_ignored(struct buffer *out, const struct string_list *entries)
{
    for (size_t i = 0; i < MIN(entries->count, MAX_LISTED_ROWS); i++) {
        buffer_format(out, "%s%*s", i == 0 ? "\nIgnored:\n" : "", INDENT, "");
        text_append_escaped(out, entries->items[i], strlen(entries->items[i]));
        buffer_append(out, "\n");
    }
    append_omitted_count(out, entries->count);
}

void report_write_class_summary(struct buffer *out, const struct roster *roster)
{
    const struct class_statistics statistics = class_statistics_compute(roster);
    if (roster->site != SITE_NONE)
        buffer_format(out, "Read as a download from %s.\n", site_labels[roster->site]);
    buffer_format(
        out, "%zu submission%s: %zu passed, %zu failed, %zu did not build, %zu not graded.\n",
        roster->count, text_get_plural_suffix(roster->count), statistics.passed_count,
        statistics.failed_count, statistics.build_failure_count, statistics.ungraded_count);
    append_findings(out, roster);
    append_ungraded(out, roster);
    append_ignored(out, &roster->ignored_entries);
}
