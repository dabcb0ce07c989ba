#include "grader/course/manual_points.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/macros.h"
#include "base/parse/csv.h"
#include "base/text.h"

/* A name gets longer if a duplicate appears, and a spreadsheet may drop an id's leading zeros, so
 * either identifies the student, but a name never overrides another student's id. Returns 0 if
 * there is no row. */
static size_t find_row(const struct csv *csv, const struct student *student)
{
    struct buffer name = {};
    text_append_escaped(&name, student->name, strlen(student->name));
    const size_t id_column = csv_find_column(csv, "id");
    const size_t name_column = csv_find_column(csv, "student");
    const char *id = student->id + strspn(student->id, "0");
    size_t row = csv->row_count - 1;
    for (; row > 0; row--) {
        const char *row_id = csv_get_text(csv, row, id_column);
        const char *row_name = csv_get_text(csv, row, name_column);
        row_id += strspn(row_id, "0'");
        if (*id != '\0' && *row_id != '\0'
                ? strcmp(row_id, id) == 0
                : strcmp(row_name + (*row_name == '\'' && *student->name != '\''),
                         buffer_get_text(&name)) == 0)
            break;
    }
    buffer_free(&name);
    return row;
}

/* Appends `csv` to `out`, with a column for each new point and a row for each new student. */
static void extend_sheet(struct buffer *out, const struct csv *csv, const struct roster *roster)
{
    const struct csv_row *heading = &csv->rows[0];
    const size_t heading_end = heading->cells[heading->count - 1].end;
    buffer_append_bytes(out, csv->text.bytes, heading_end);
    /* A new column goes after any cells that have no heading, or they would become its scores. */
    size_t unnamed_count = 0;
    for (size_t row = 1; row < csv->row_count; row++)
        unnamed_count = MAX(heading->count + unnamed_count, csv->rows[row].count) - heading->count;
    for (size_t i = 0; i < roster->rubric->manual_count; i++) {
        if (csv_find_column(csv, roster->rubric->manual_points[i].name) != CSV_NO_COLUMN)
            continue;
        for (; unnamed_count > 0; unnamed_count--)
            buffer_append_bytes(out, &csv->delimiter, 1);
        buffer_format(out, "%c%s", csv->delimiter, roster->rubric->manual_points[i].name);
    }
    buffer_append(out, csv->text.bytes + heading_end);
    for (size_t i = 0; i < roster->count; i++) {
        const struct student *student = &roster->students[i];
        if (find_row(csv, student) > 0)
            continue;
        buffer_append(out, strchr("\r\n", out->bytes[out->length - 1]) == nullptr ? "\n" : "");
        for (size_t column = 0; column < heading->count; column++) {
            buffer_append_bytes(out, &csv->delimiter, column > 0);
            csv_append_text_cell(out, column == csv_find_column(csv, "student") ? student->name
                                      : column == csv_find_column(csv, "id")    ? student->id
                                                                                : "");
        }
        buffer_append(out, "\n");
    }
}

static bool read_scores(const struct csv *csv, const char *path, const struct rubric *rubric,
                        struct student *student, struct error *error)
{
    const size_t row = find_row(csv, student);
    for (size_t i = 0; row > 0 && i < rubric->manual_count; i++) {
        const struct manual_point *point = &rubric->manual_points[i];
        const size_t column = csv_find_column(csv, point->name);
        const char *text = csv_get_text(csv, row, column);
        double *score = &student->manual_scores[i];
        if (*text != '\0' && (!csv_parse_number(text, score) || *score > point->weight))
            return FAIL_AT(error, path, csv->rows[row].cells[column].position,
                           "%s is \"%.40s\"; expected a number from 0 to %g, or an empty cell",
                           point->name, text, point->weight);
    }
    return true;
}

bool manual_points_load(struct roster *roster, const char *path, struct error *error)
{
    struct csv csv = {};
    const bool exists = access(path, F_OK) == 0;
    if (!exists) {
        buffer_append(&csv.text, TEXT_BYTE_ORDER_MARK "student,id");
        for (size_t i = 0; i < roster->rubric->manual_count; i++)
            buffer_format(&csv.text, ",%s", roster->rubric->manual_points[i].name);
    }
    bool ok = (exists ? csv_read(&csv, path, error) : csv_parse(&csv, path, error)) &&
              (csv_find_column(&csv, "student") != CSV_NO_COLUMN ||
               FAIL_IN(error, path, "expected a column with the heading \"student\""));
    for (size_t i = 0; ok && i < roster->count; i++)
        ok = read_scores(&csv, path, roster->rubric, &roster->students[i], error);
    struct buffer extended = {};
    if (ok)
        extend_sheet(&extended, &csv, roster);
    ok = ok && (extended.length == csv.text.length || file_write_atomic(path, &extended, error));
    buffer_free(&extended);
    csv_free(&csv);
    return ok;
}

void manual_points_append_report(struct buffer *out, const struct student *student,
                                 const struct rubric *rubric)
{
    for (size_t i = 0; i < rubric->manual_count; i++) {
        const struct manual_point *point = &rubric->manual_points[i];
        buffer_append(out, i == 0 ? "\nScored by the teacher:\n  " : "  ");
        text_append_escaped(out, point->name, strlen(point->name));
        if (isnan(student->manual_scores[i]))
            buffer_append(out, ": not yet\n");
        else
            buffer_format(out, ": %g of %g\n", student->manual_scores[i], point->weight);
    }
    const struct final_score total = student_compute_final_score(student, rubric);
    if (rubric->manual_count > 0 && total.is_complete) {
        buffer_append(out, "Total: ");
        score_format(out, total.score, total.max_score, total.max_score);
        buffer_format(out, " of %g.\n", total.max_score);
    }
}
