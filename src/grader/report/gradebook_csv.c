#include "grader/report/gradebook_csv.h"

#include <ctype.h>
#include <math.h>

#include "base/parse/csv.h"
#include "base/text.h"
#include "grader/check_result.h"

static void append_row(struct buffer *out, const struct student *student, size_t item_count,
                       const struct rubric *rubric)
{
    const struct student_scores *scores = &student->scores;
    const bool has_score = grading_has_score(scores->grading);
    const struct final_score total = student_compute_final_score(student, rubric);
    csv_append_text_cell(out, student->name);
    buffer_format(out, ",%s,", scores->status_name);
    if (total.is_complete)
        score_format(out, total.score, total.max_score, total.max_score);
    buffer_append(out, ",");
    if (has_score)
        score_format(out, total.max_score, total.max_score, total.max_score);
    buffer_append(out, ",");
    for (size_t i = 0; i < scores->cause_count; i++)
        buffer_format(out, "%s%s", i > 0 ? " " : "", scores->causes[i].name);
    for (size_t i = 0; i < item_count; i++) {
        buffer_append(out, ",");
        if (has_score && i < scores->item_count)
            score_format(out, scores->item_scores[i], scores->item_weights[i], scores->max_score);
    }
    for (size_t i = 0; i < rubric->manual_count; i++) {
        buffer_append(out, ",");
        if (!isnan(student->manual_scores[i]))
            buffer_format(out, "%g", student->manual_scores[i]);
    }
    buffer_append(out, ",");
    csv_append_text_cell(out, student->id);
    buffer_append(out, student->is_late ? ",yes," : ",,");
    csv_append_text_cell(out, scores->source_path);
    buffer_append(out, "\n");
}

static bool is_ascii(const char *text)
{
    while (*text != '\0' && isascii(*text))
        text++;
    return *text == '\0';
}

void report_write_gradebook_csv(struct buffer *out, const struct roster *roster)
{
    const size_t item_count = roster_get_item_count(roster);
    struct buffer table = {};
    buffer_append(&table, "student,status,score,max_score,causes");
    for (size_t i = 0; i < item_count; i++)
        buffer_format(&table, ",%s", roster->assignment->item_specs.rows[i].id);
    for (size_t i = 0; i < roster->rubric->manual_count; i++)
        buffer_format(&table, ",%s", roster->rubric->manual_points[i].name);
    buffer_append(&table, ",id,late,source\n");
    for (size_t i = 0; i < roster->count; i++)
        append_row(&table, &roster->students[i], item_count, roster->rubric);
    /* Without a byte order mark, Excel does not decode the file as UTF-8. */
    buffer_format(out, "%s%s", is_ascii(table.bytes) ? "" : TEXT_BYTE_ORDER_MARK, table.bytes);
    buffer_free(&table);
}
