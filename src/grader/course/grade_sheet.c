#include "grader/course/grade_sheet.h"

#include <fnmatch.h>
#include <iconv.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/file.h"
#include "base/text.h"

#define BLACKBOARD_MARKER "[Total Pts: "

constexpr size_t MAX_SHEET_BYTES = 32 << 20;
constexpr size_t MAX_NUMBER_SIZE = 32;
constexpr double TWO_DECIMALS_SCALE = 100; /* for score_format() */
constexpr double MAX_COLUMN_POINTS = 1e9;

/* Returns iconv's name for the byte order of `text`, or nullptr if it has no UTF-16 mark. */
static const char *detect_utf16(const char *text)
{
    if (strncmp(text, "\xff\xfe", 2) == 0)
        return "UTF-16LE";
    return strncmp(text, "\xfe\xff", 2) == 0 ? "UTF-16BE" : nullptr;
}

/* Converts `text` between UTF-8 and UTF-16, with its byte order mark. Fails if it is invalid. */
static bool convert_encoding(struct buffer *text, const char *from, const char *to)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;
    struct buffer converted = {};
    char *input = text->bytes;
    size_t input_length = text->length;
    size_t unused_length = 2 * input_length;
    char *output = buffer_extend(&converted, unused_length);
    const bool ok = iconv(converter, &input, &input_length, &output, &unused_length) != SIZE_MAX;
    iconv_close(converter);
    buffer_truncate(&converted, converted.length - unused_length);
    buffer_free(text);
    *text = converted;
    return ok;
}

static size_t find_points_possible_row(const struct csv *csv)
{
    for (size_t row = 1; row < csv->row_count; row++) {
        if (strcasecmp(csv_get_text(csv, row, 0), "Points Possible") == 0)
            return row;
    }
    return 0;
}

static bool detect_site(struct grade_sheet *sheet, const char *path, struct error *error)
{
    static const struct {
        enum course_site site;
        const char *id_heading;
    } sites[] = {{SITE_MOODLE, "Identifier"}, {SITE_CANVAS, "ID"}, {SITE_BLACKBOARD, "Username"}};
    sheet->max_row = find_points_possible_row(&sheet->csv);
    for (size_t i = 0; i < COUNT_OF(sites); i++) {
        sheet->site = sites[i].site;
        sheet->id_column = csv_find_column(&sheet->csv, sites[i].id_heading);
        if (sheet->id_column != CSV_NO_COLUMN && (sheet->site != SITE_CANVAS || sheet->max_row > 0))
            return true;
    }
    return FAIL_IN(error, path,
                   "expected a grade sheet in English: Canvas's has a column ID and a row Points "
                   "Possible, Moodle's a column Identifier, and Blackboard's a column Username");
}

struct maximum {
    double value; /* 0 if the cell takes no score */
    bool has_decimal_comma;
};

static struct maximum get_maximum(const struct grade_sheet *sheet, size_t row, size_t column)
{
    const struct csv *csv = &sheet->csv;
    const char *heading = csv_get_text(csv, 0, column);
    const char *marker = strstr(heading, BLACKBOARD_MARKER);
    const char *text = "";
    if (sheet->site == SITE_CANVAS && fnmatch("* ([0-9]*)", heading, 0) == 0)
        text = csv_get_text(csv, sheet->max_row, column);
    else if (sheet->site == SITE_MOODLE && strcasecmp(heading, "Grade") == 0)
        text = csv_get_text(csv, row, csv_find_column(csv, "Maximum Grade"));
    else if (sheet->site == SITE_BLACKBOARD && marker != nullptr) /* a total has "up to N" */
        text = marker + strlen(BLACKBOARD_MARKER);
    char number[MAX_NUMBER_SIZE];
    snprintf(number, sizeof number, "%.*s", (int)strcspn(text, " ]"), text);
    struct maximum maximum = {.has_decimal_comma = fnmatch("*,[0-9][0-9]", number, 0) == 0};
    if (fnmatch("*[0-9],[0-9][0-9][0-9]", number, 0) == 0) /* Blackboard's thousands */
        strncat(number, ".0", sizeof number - strlen(number) - 1);
    if (!csv_parse_number(number, &maximum.value) || maximum.value > MAX_COLUMN_POINTS)
        return (struct maximum){};
    /* Blackboard reads a cell in the unit that its column displays. */
    if (maximum.value > 0 && marker != nullptr && strstr(marker, " Percentage]") != nullptr)
        maximum.value = 100;
    return maximum;
}

/* `name` is the whole heading, or its title. */
static bool heading_matches(const char *heading, const char *name)
{
    const char *rest = heading + strnlen(heading, strlen(name));
    return strncasecmp(heading, name, strlen(name)) == 0 &&
           (*rest == '\0' || fnmatch(" ([0-9]*)", rest, 0) == 0 ||
            strstr(rest, " " BLACKBOARD_MARKER) == rest);
}

static bool select_column(struct grade_sheet *sheet, const char *path, const char *column_name,
                          struct error *error)
{
    const struct csv *csv = &sheet->csv;
    struct buffer candidates = {};
    size_t match_count = 0;
    for (size_t column = 0; column < csv->rows[0].count; column++) {
        const char *heading = csv_get_text(csv, 0, column);
        if (get_maximum(sheet, MIN(csv->row_count - 1, 1U), column).value <= 0)
            continue;
        buffer_format(&candidates, "%s\"%s\"", candidates.length > 0 ? ", " : "", heading);
        if (column_name == nullptr || heading_matches(heading, column_name)) {
            sheet->score_column = column;
            match_count++;
        }
    }
    if (candidates.length == 0)
        error_set(error, path, (struct position){},
                  "no column of this %s sheet has a maximum above 0", site_labels[sheet->site]);
    else if (match_count != 1)
        error_set(error, path, (struct position){}, "%s; give --column one of %s",
                  match_count == 0 ? "no column for scores has that name"
                                   : "several columns could take the scores",
                  candidates.bytes);
    buffer_free(&candidates);
    return match_count == 1;
}

bool grade_sheet_read(struct grade_sheet *sheet, const char *path, const char *column_name,
                      struct error *error)
{
    *sheet = (struct grade_sheet){};
    if (!file_read(path, MAX_SHEET_BYTES, &sheet->csv.text, error))
        return false;
    sheet->utf16_encoding = detect_utf16(buffer_get_text(&sheet->csv.text));
    if (sheet->utf16_encoding != nullptr &&
        !convert_encoding(&sheet->csv.text, sheet->utf16_encoding, "UTF-8"))
        return FAIL_IN(error, path, "it is not valid UTF-16; export it again");
    if (!csv_parse(&sheet->csv, path, error) || !detect_site(sheet, path, error))
        return false;
    if (sheet->utf16_encoding != nullptr && sheet->site != SITE_BLACKBOARD)
        return FAIL_IN(error, path,
                       "it is UTF-16, which %s does not export; save it as CSV in UTF-8",
                       site_labels[sheet->site]);
    return select_column(sheet, path, column_name, error);
}

const char *grade_sheet_get_upload_name(const struct grade_sheet *sheet)
{
    return sheet->site == SITE_BLACKBOARD && sheet->csv.delimiter == '\t' ? UPLOAD_XLS_NAME
                                                                          : UPLOAD_CSV_NAME;
}

static const char *get_row_id(const struct grade_sheet *sheet, size_t row)
{
    const char *id = csv_get_text(&sheet->csv, row, sheet->id_column);
    return sheet->site == SITE_MOODLE ? id + strcspn(id, "0123456789") : id;
}

/* An entry of a plain directory has no id, so it is matched by its name. */
static size_t find_student(const struct roster *roster, const char *id)
{
    size_t index = 0;
    for (; index < roster->count; index++) {
        const struct student *student = &roster->students[index];
        const char *key = *student->id != '\0' ? student->id : student->name;
        /* A spreadsheet drops leading zeros. */
        if (*id != '\0' && strcasecmp(key + strspn(key, "0"), id + strspn(id, "0")) == 0)
            break;
    }
    return index;
}

/* Copies the sheet from `*offset` up to the score's cell in `row`, and replaces that cell. */
static void fill_cell(struct buffer *out, const struct grade_sheet *sheet, size_t row,
                      double fraction, size_t *offset)
{
    const struct csv *csv = &sheet->csv;
    const struct csv_row *cells = &csv->rows[row];
    const bool has_cell = sheet->score_column < cells->count;
    const struct csv_cell *cell = &cells->cells[MIN(sheet->score_column, cells->count - 1)];
    buffer_append_bytes(out, csv->text.bytes + *offset,
                        (has_cell ? cell->start : cell->end) - *offset);
    for (size_t i = cells->count; i <= sheet->score_column; i++)
        buffer_append_bytes(out, &csv->delimiter, 1);
    *offset = cell->end;

    const struct maximum maximum = get_maximum(sheet, row, sheet->score_column);
    const bool is_quoted = (has_cell && csv->text.bytes[cell->start] == '"') ||
                           (maximum.has_decimal_comma && csv->delimiter == ',');
    buffer_append(out, is_quoted ? "\"" : "");
    const size_t number_start = out->length;
    score_format(out, fraction * maximum.value, maximum.value, TWO_DECIMALS_SCALE);
    char *point = strchr(out->bytes + number_start, '.');
    if (point != nullptr && maximum.has_decimal_comma)
        *point = ',';
    buffer_append(out, is_quoted ? "\"" : "");
}

static void append_name(struct buffer *list, const char *name, const char *id)
{
    buffer_append(list, "\n   ");
    text_append_escaped(list, name, strlen(name));
    if (*id != '\0' && strcmp(id, name) != 0) {
        buffer_append(list, ", ");
        text_append_escaped(list, id, strlen(id));
    }
}

static void append_list(struct buffer *notice, const char *heading, struct buffer *list)
{
    if (list->length > 0)
        buffer_format(notice, "%s%s\n", heading, list->bytes);
    buffer_free(list);
}

/* A word such as Canvas's EX, for excused, is the teacher's decision. */
static bool is_cell_locked(const struct grade_sheet *sheet, size_t row)
{
    const struct csv *csv = &sheet->csv;
    const char *text = csv_get_text(csv, row, sheet->score_column);
    return text_matches_any(text, strlen(text), "ex excused exempt*") ||
           strcasecmp(csv_get_text(csv, row, csv_find_column(csv, "Grade can be changed")), "No") ==
               0 ||
           get_maximum(sheet, row, sheet->score_column).value <= 0;
}

static bool has_other_score(const struct grade_sheet *sheet, size_t row, double fraction)
{
    constexpr double TOLERANCE = 0.011;
    const char *text = csv_get_text(&sheet->csv, row, sheet->score_column);
    char number[MAX_NUMBER_SIZE];
    snprintf(number, sizeof number, "%.*s", (int)strcspn(text, "%"), text);
    double score;
    return csv_parse_number(number, &score) &&
           fabs(score - fraction * get_maximum(sheet, row, sheet->score_column).value) > TOLERANCE;
}

static const char *get_unchanged_reason(const struct grade_sheet *sheet, size_t row,
                                        const struct student *student)
{
    if (is_cell_locked(sheet, row))
        return "excused or locked";
    return grading_has_score(student->scores.grading) ? "a manual point is empty"
                                                      : student->scores.status_name;
}

static void append_replacement(struct buffer *list, const struct grade_sheet *sheet, size_t row,
                               double fraction)
{
    const char *old_text = csv_get_text(&sheet->csv, row, sheet->score_column);
    const double max_score = get_maximum(sheet, row, sheet->score_column).value;
    buffer_append(list, ": ");
    text_append_escaped(list, old_text, strlen(old_text));
    buffer_append(list, " becomes ");
    score_format(list, fraction * max_score, max_score, TWO_DECIMALS_SCALE);
}

void grade_sheet_write(struct buffer *out, struct buffer *notice, const struct grade_sheet *sheet,
                       const struct roster *roster)
{
    const struct csv *csv = &sheet->csv;
    const size_t name_column = sheet->site == SITE_MOODLE ? csv_find_column(csv, "Full name") : 0;
    bool *is_in_sheet = alloc_zeroed(roster->count, sizeof *is_in_sheet);
    struct buffer absent = {}, unchanged = {}, replaced = {}, unknown = {};
    size_t offset = 0;
    size_t filled_count = 0;
    for (size_t row = 1; row < csv->row_count; row++) {
        const char *id = row != sheet->max_row ? get_row_id(sheet, row) : "";
        const size_t index = find_student(roster, id);
        if (index == roster->count && *id != '\0')
            append_name(&absent, csv_get_text(csv, row, name_column), id);
        if (index == roster->count)
            continue;
        is_in_sheet[index] = true;
        const struct student *student = &roster->students[index];
        const struct final_score total = student_compute_final_score(student, roster->rubric);
        if (!total.is_complete || is_cell_locked(sheet, row)) {
            append_name(&unchanged, student->name, id);
            buffer_format(&unchanged, ": %s", get_unchanged_reason(sheet, row, student));
            continue;
        }
        if (has_other_score(sheet, row, total.score / total.max_score)) {
            append_name(&replaced, student->name, id);
            append_replacement(&replaced, sheet, row, total.score / total.max_score);
        }
        fill_cell(out, sheet, row, total.score / total.max_score, &offset);
        filled_count++;
    }
    buffer_append(out, csv->text.bytes + offset);
    if (sheet->utf16_encoding != nullptr)
        convert_encoding(out, "UTF-8", sheet->utf16_encoding);
    for (size_t i = 0; i < roster->count; i++) {
        if (!is_in_sheet[i])
            append_name(&unknown, roster->students[i].name, roster->students[i].id);
    }
    free(is_in_sheet);
    buffer_format(notice, "%s is for %s, with %zu score%s filled in.\n",
                  grade_sheet_get_upload_name(sheet), site_labels[sheet->site], filled_count,
                  text_get_plural_suffix(filled_count));
    append_list(notice, "The sheet had another score, which is replaced:", &replaced);
    append_list(notice, "Unchanged in the sheet:", &unchanged);
    append_list(notice, "In the sheet, with no submission:", &absent);
    append_list(notice, "With a submission, but not in the sheet:", &unknown);
}
