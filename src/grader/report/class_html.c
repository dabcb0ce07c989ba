#include "grader/report/class_html.h"

#include <ctype.h>
#include <stddef.h>

#include "base/assets.h"
#include "base/macros.h"
#include "base/text.h"
#include "grader/check_result.h"
#include "grader/class_statistics.h"

constexpr size_t BIN_COUNT = 11; /* ten bins of 10%, and one for 100% */
constexpr size_t MAX_BAR_HEIGHT_PX = 150;

static void append_link(struct buffer *out, const struct student *student)
{
    if (!student->scores.is_finished) {
        text_append_html(out, student->name);
        return;
    }
    buffer_append(out, "<a href=\"./");
    for (const unsigned char *byte = (const unsigned char *)student->name; *byte != '\0'; byte++)
        buffer_format(out, isascii(*byte) && isalnum(*byte) ? "%c" : "%%%02X", *byte);
    buffer_append(out, ".txt\">");
    text_append_html(out, student->name);
    buffer_append(out, "</a>");
}

static void append_statistic(struct buffer *out, double value, const char *unit, const char *label)
{
    buffer_format(out, "<div><b>%.0f%s</b> %s</div>\n", value, unit, label);
}

static void append_overview(struct buffer *out, const struct class_statistics *statistics)
{
    buffer_append(out, "<section class=\"figures\">\n");
    append_statistic(out, (double)statistics->passed_count, "", "with full marks");
    append_statistic(out, (double)statistics->failed_count, "", "with fewer");
    append_statistic(out, (double)(statistics->build_failure_count + statistics->ungraded_count),
                     "", "to review");
    if (statistics->passed_count + statistics->failed_count > 0)
        append_statistic(out, statistics->median_percent, "%", "median mark");
    buffer_append(out, "</section>\n");
}

static void append_finding(struct buffer *out, const struct roster *roster,
                           const struct class_finding *finding)
{
    buffer_format(out,
                  "<article><div class=\"count\"><b>%zu</b> student%s</div><div>\n<h3>%s</h3>\n<p "
                  "class=\"what\">The mistake: ",
                  finding->student_count, text_get_plural_suffix(finding->student_count),
                  finding->cause.name);
    text_append_html(out, finding->cause.explanation);
    if (finding->cause.correction != nullptr) {
        buffer_append(out, ".</p>\n<p>The right rule: ");
        text_append_html(out, finding->cause.correction);
    }
    buffer_append(out, "</p>\n<p>Lesson to show: <code>");
    text_append_html(out, finding->cause.lesson_command);
    buffer_append(out, "</code></p>\n<ul class=\"who\">");
    for (const struct student *student = roster->students;
         student < roster->students + roster->count; student++) {
        if (class_finding_applies_to(finding, &student->scores)) {
            buffer_append(out, "<li>");
            append_link(out, student);
        }
    }
    buffer_append(out, "</ul></div></article>\n");
}

static void append_findings(struct buffer *out, const struct roster *roster)
{
    const struct class_findings findings = class_findings_collect(roster);
    buffer_append(out, "<section><h2>What the class misunderstood</h2>\n");
    if (findings.count == 0)
        buffer_append(out, "<p>No known mistake was found.</p>\n");
    for (size_t i = 0; i < findings.count; i++)
        append_finding(out, roster, &findings.items[i]);
    buffer_append(out, "</section>\n");
}

static void append_histogram(struct buffer *out, const struct roster *roster)
{
    size_t counts[BIN_COUNT] = {};
    size_t max_count = 1;
    for (size_t i = 0; i < roster->count; i++) {
        if (grading_has_score(roster->students[i].scores.grading)) {
            const size_t bin =
                (size_t)(student_scores_get_percent(&roster->students[i].scores) / 10);
            const size_t count = ++counts[MIN(bin, BIN_COUNT - 1)];
            max_count = MAX(max_count, count);
        }
    }
    buffer_append(out, "<section><h2>Spread of marks</h2>\n<div class=\"spread\">\n");
    for (size_t bin = 0; bin < BIN_COUNT; bin++)
        buffer_format(out,
                      "<div><b>%.0zu</b><i style=\"height:%zupx\"></i><span>%zu%s</span></div>\n",
                      counts[bin], MAX_BAR_HEIGHT_PX * counts[bin] / max_count, 10 * bin,
                      bin + 1 < BIN_COUNT ? "+" : "%");
    buffer_append(out, "</div></section>\n");
}

static void append_pass_rates(struct buffer *out, const struct roster *roster)
{
    buffer_append(out, "<section><h2>Pass rate of each point</h2>\n<table class=\"rates\">\n");
    for (size_t item_index = 0; item_index < roster_get_item_count(roster); item_index++) {
        size_t tested_count = 0;
        size_t passed_count = 0;
        bool has_weight = false;
        for (size_t i = 0; i < roster->count; i++) {
            const struct student_scores *scores = &roster->students[i].scores;
            tested_count += scores->grading == GRADING_DONE && item_index < scores->item_count;
            passed_count += scores->item_statuses[item_index] == RUBRIC_ITEM_PASS;
            has_weight = has_weight || scores->item_weights[item_index] > 0;
        }
        buffer_append(out, "<tr><th>");
        text_append_html(out, roster->assignment->item_specs.rows[item_index].name);
        buffer_format(out,
                      "%s<td class=\"bar\"><span><i style=\"width:%zu%%\"></i></span><td "
                      "class=\"number\">%zu of %zu\n",
                      has_weight ? "" : " <small>no weight</small>",
                      100 * passed_count / MAX(tested_count, 1U), passed_count, tested_count);
    }
    buffer_append(out, "</table></section>\n");
}

static void append_student(struct buffer *out, const struct student *student)
{
    const struct student_scores *scores = &student->scores;
    buffer_append(out, "<tr><td>");
    append_link(out, student);
    buffer_append(out, "<td><small>");
    text_append_html(out, scores->source_path);
    buffer_format(out, "</small><td class=\"number\"><span class=\"status%s\">",
                  !grading_has_score(scores->grading) ? " review"
                  : scores->has_passed                ? " pass"
                                                      : "");
    if (grading_has_score(scores->grading)) {
        score_format(out, scores->score, scores->max_score, scores->max_score);
        buffer_append(out, "</span> <small>of ");
        score_format(out, scores->max_score, scores->max_score, scores->max_score);
        buffer_append(out, "</small><td>");
    } else {
        buffer_format(out, "%s</span><td>", scores->status_name);
    }
    for (size_t i = 0; i < scores->cause_count; i++)
        buffer_format(out, "%s%s", i > 0 ? ", " : "", scores->causes[i].name);
    text_append_html(out, scores->remark);
    buffer_append(out, "\n");
}

static void append_students(struct buffer *out, const struct roster *roster, bool have_scores)
{
    buffer_format(out,
                  "<section><h2>%s</h2>\n<table class=\"students\">\n"
                  "<tr><th>Student<th>Source<th class=\"number\">%s<th>Why\n",
                  have_scores ? "Scores" : "To review, with no score",
                  have_scores ? "Score" : "Status");
    for (size_t i = 0; i < roster->count; i++) {
        if (grading_has_score(roster->students[i].scores.grading) == have_scores)
            append_student(out, &roster->students[i]);
    }
    buffer_append(out, "</table></section>\n");
}

static void append_ignored(struct buffer *out, const struct string_list *entries)
{
    if (entries->count == 0)
        return;
    buffer_append(out, "<section><h2>Ignored entries</h2>\n<ul>\n");
    for (size_t i = 0; i < entries->count; i++) {
        buffer_append(out, "<li>");
        text_append_html(out, entries->items[i]);
        buffer_append(out, "\n");
    }
    buffer_append(out, "</ul></section>\n");
}

void report_write_class_html(struct buffer *out, const struct roster *roster)
{
    const char *game = roster->assignment->name;
    const struct class_statistics statistics = class_statistics_compute(roster);
    buffer_format(out,
                  "<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\">\n<meta "
                  "name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<title>%s: class results</title>\n<style>\n%s</style>\n",
                  game, asset_get_text("class/style.css"));
    buffer_format(out,
                  "<header><h1>%s: class results</h1><p>%zu submission%s. The marks are in <a "
                  "href=\"gradebook.csv\">gradebook.csv</a>, "
                  "and each name leads to that student's report.%s</p></header>\n<main>\n",
                  game, roster->count, text_get_plural_suffix(roster->count),
                  roster->rubric->manual_count > 0
                      ? " <b>The scores on this page exclude the manual points.</b>"
                      : "");
    append_overview(out, &statistics);
    buffer_append(out, "<div class=\"pair\">\n");
    append_histogram(out, roster);
    append_pass_rates(out, roster);
    buffer_append(out, "</div>\n");
    if (statistics.build_failure_count + statistics.ungraded_count > 0)
        append_students(out, roster, false);
    append_findings(out, roster);
    if (statistics.passed_count + statistics.failed_count > 0)
        append_students(out, roster, true);
    append_ignored(out, &roster->ignored_entries);
    buffer_append(out, "</main></html>\n");
}
