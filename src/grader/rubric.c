#include "grader/rubric.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/file.h"
#include "base/name_table.h"
#include "base/parse/error_cell.h"
#include "base/parse/file_header.h"
#include "base/text.h"

#define DIGITS "0123456789"
#define SEPARATORS " \t,;:=|\"\xc2\xa0" /* the last two bytes are a no-break space */

constexpr int MAX_FILE_SIZE = 1 << 16;
constexpr int MAX_WEIGHT = 10000;
constexpr int BUILT_IN_WEIGHT_SUM = 100;
constexpr int MAX_FIELD_LENGTH = 40;

const char *const rubric_names[RUBRIC_COUNT] = {"default", "assignment"};

struct reader {
    const char *source;
    const char *next;
    const char *line;
    struct position position; /* of `field` */
    char field[MAX_FIELD_LENGTH + 1];
    bool is_item_listed[MAX_RUBRIC_ITEMS];
    bool follows_delimiter_comma; /* an unquoted comma precedes `field` */
    bool has_data_row;
    struct position total_position; /* line 0 if there is no total row */
    double total;
};

/* Reads the next field, in lower case. Returns false at the end of the line or at a comment. */
static bool read_field(struct reader *reader)
{
    const size_t separator_length = strspn(reader->next, SEPARATORS);
    reader->follows_delimiter_comma = memchr(reader->next, ',', separator_length) != nullptr &&
                                      reader->next[separator_length - 1] != '"';
    reader->next += separator_length;
    const size_t length = strcspn(reader->next, SEPARATORS "#\r\n");
    reader->position.column = (size_t)(reader->next - reader->line) + 1;
    snprintf(reader->field, sizeof reader->field, "%.*s", (int)length, reader->next);
    for (char *character = reader->field; *character != '\0'; character++)
        *character = (char)tolower((unsigned char)*character);
    reader->next += length;
    return length > 0;
}

static bool is_integer(const char *field)
{
    return field[strspn(field, DIGITS)] == '\0';
}

static bool find_item(const struct reader *reader, struct rubric_item_specs specs, size_t *index,
                      struct error *error)
{
    struct name_list ids = {.category = "point"};
    for (size_t i = 0; i < specs.count; i++)
        name_list_append(&ids, specs.rows[i].id);
    struct error lookup_error;
    return name_list_find(&ids, reader->field, index, &lookup_error) ||
           FAIL_AT(error, reader->source, reader->position, "%s", lookup_error.cause);
}

/* Fails if the comment at the reader's position, if there is one, is an error cell. */
static bool check_not_error_cell(const struct reader *reader, struct error *error)
{
    if (*reader->next != '#')
        return true;
    /* After a weight or an item id, an unknown error cell can safely be read as a comment. */
    const size_t length = error_cell_measure(reader->next, strcspn(reader->next, "\r\n"), false);
    return length == 0 || FAIL_AT(error, reader->source, reader->position, ERROR_CELL_MESSAGE,
                                  (int)length, reader->next);
}

/* Appends the fraction of "2,5" to `field`. In "samples,2,5" the comma is a delimiter. */
static bool read_decimal_comma(struct reader *reader, struct error *error)
{
    if (!is_integer(reader->field) || reader->next[0] != ',' ||
        !isdigit((unsigned char)reader->next[1]))
        return true;
    struct reader fraction = *reader;
    read_field(&fraction);
    const bool may_be_thousands = strspn(fraction.field, DIGITS) == 3 && reader->field[0] != '0';
    if (reader->follows_delimiter_comma || may_be_thousands)
        return FAIL_AT(error, reader->source, reader->position,
                       "the comma in \"%s,%s\" may be a decimal comma or a %s; expected a decimal "
                       "point, or no comma",
                       reader->field, fraction.field,
                       may_be_thousands ? "thousands separator" : "delimiter");
    const size_t length = strlen(reader->field);
    snprintf(reader->field + length, sizeof reader->field - length, ".%.*s",
             (int)(MAX_FIELD_LENGTH - length), fraction.field);
    reader->next = fraction.next;
    return true;
}

/* Reads the rest of the line as a number from 0 to `max_weight`: the weight of `name`. */
static bool read_weight(struct reader *reader, const char *name, int max_weight, double *weight,
                        struct error *error)
{
    read_field(reader);
    if (!check_not_error_cell(reader, error) || !read_decimal_comma(reader, error))
        return false;
    const size_t length = strspn(reader->field, DIGITS ".");
    char *end;
    *weight = strtod(reader->field, &end);
    if (length == 0 || end != reader->field + length || (*end != '\0' && strcmp(end, "%") != 0) ||
        *weight > max_weight)
        return FAIL_AT(error, reader->source, reader->position,
                       "expected the weight of %s, from 0 to %d, but found \"%s\"", name,
                       max_weight, reader->field);
    return !read_field(reader) ||
           FAIL_AT(error, reader->source, reader->position,
                   "\"%s\" follows the weight; expected the end of the line, or # and a comment",
                   reader->field);
}

/* Whether the line is a title, a header or "sep=;". `field` holds its first field. */
static bool is_title_row(const struct reader *reader, struct rubric_item_specs specs)
{
    constexpr int TYPO_PREFIX_LENGTH = 3;
    struct reader lookahead = *reader;
    if (read_field(&lookahead) && strcmp(lookahead.field, "weight") == 0)
        return true;
    const size_t length = strcspn(reader->line, "\r\n");
    const bool has_digit = strcspn(reader->line, DIGITS) < length;
    /* "sample 10" has the form of "Lab 2", but is a misspelt item id. "Assignment 5" is not. */
    const bool is_title_word =
        text_matches_any(reader->field, strlen(reader->field), "assignment* assessment*");
    for (size_t i = 0; i < specs.count; i++) {
        const char *id = specs.rows[i].id;
        if (has_digit ? !is_title_word && strncmp(reader->field, id, TYPO_PREFIX_LENGTH) == 0
                      : strcmp(reader->field, id) == 0)
            return false;
    }
    return file_header_matches_line(reader->line, length, (struct file_header_rule){});
}

static bool is_total_label(const char *field)
{
    return text_matches_any(field, strlen(field),
                            "total* totaal sum suma summa summe soma somme gesamt* grand points");
}

/* Reads a row such as "Total,100" or "Grand total: 100", from after its first field. */
static bool read_total_row(struct reader *reader, struct error *error)
{
    if (reader->total_position.line > 0)
        return FAIL_AT(error, reader->source, reader->position, "the total is given twice");
    reader->total_position = reader->position;
    for (struct reader lookahead = *reader;
         read_field(&lookahead) && is_total_label(lookahead.field);)
        *reader = lookahead;
    return read_weight(reader, "the total", MAX_WEIGHT * MAX_RUBRIC_ITEMS, &reader->total, error);
}

/* Reads "manual style 5", from after its first field. */
static bool read_manual_row(struct reader *reader, struct rubric *rubric, struct error *error)
{
    if (rubric->manual_count == MAX_MANUAL_POINTS)
        return FAIL_AT(error, reader->source, reader->position, "there are over %zu manual points",
                       MAX_MANUAL_POINTS);
    if (!read_field(reader) || !isalpha((unsigned char)reader->field[0]))
        return FAIL_AT(error, reader->source, reader->position,
                       "expected a name and a weight, as in \"manual style 5\"");
    if (text_matches_any(reader->field, strlen(reader->field), "student id"))
        return FAIL_AT(error, reader->source, reader->position,
                       "manual.csv has its own column \"%s\"; expected another name",
                       reader->field);
    for (size_t i = 0; i < rubric->manual_count; i++) {
        if (strcmp(rubric->manual_points[i].name, reader->field) == 0)
            return FAIL_AT(error, reader->source, reader->position, "%s is given twice",
                           reader->field);
    }
    struct manual_point *point = &rubric->manual_points[rubric->manual_count++];
    snprintf(point->name, sizeof point->name, "%s", reader->field);
    reader->has_data_row = true;
    return read_weight(reader, point->name, MAX_WEIGHT, &point->weight, error);
}

static bool read_line(struct reader *reader, struct rubric *rubric, struct rubric_item_specs specs,
                      struct error *error)
{
    if (!read_field(reader))
        return check_not_error_cell(reader, error);
    if (strcmp(reader->field, "manual") == 0)
        return read_manual_row(reader, rubric, error);
    if (!reader->has_data_row && is_title_row(reader, specs))
        return true;
    if (is_total_label(reader->field))
        return read_total_row(reader, error);

    /* No item id is a number, so a number before a word is a row index. */
    struct reader lookahead = *reader;
    if (is_integer(reader->field) && read_field(&lookahead) &&
        isalpha((unsigned char)lookahead.field[0]))
        *reader = lookahead;
    size_t index = 0;
    if (!find_item(reader, specs, &index, error)) {
        if (!reader->has_data_row)
            error_append_cause(error, ". If this line is a title, put # before it");
        return false;
    }
    if (reader->is_item_listed[index])
        return FAIL_AT(error, reader->source, reader->position, "%s is given twice", reader->field);
    reader->is_item_listed[index] = reader->has_data_row = true;
    return read_weight(reader, specs.rows[index].id, MAX_WEIGHT, &rubric->custom_weights[index],
                       error);
}

/* A total row may include or exclude extra credit. */
static bool check_weight_sum(const struct reader *reader, const struct rubric *rubric,
                             struct rubric_item_specs specs, struct error *error)
{
    const double rounding_tolerance = 0.05;
    double required_sum = rubric->is_custom ? 0 : BUILT_IN_WEIGHT_SUM;
    double sum = required_sum;
    for (size_t i = 0; i < specs.count; i++) {
        sum += rubric->custom_weights[i];
        required_sum += specs.rows[i].is_extra_credit ? 0 : rubric->custom_weights[i];
    }
    if (required_sum == 0)
        return FAIL_IN(error, reader->source,
                       "it gives no point a weight, other than extra credit; a file replaces the "
                       "built-in weights, so expected lines such as \"%s 10\"",
                       specs.rows[0].id);
    for (size_t i = 0; i < rubric->manual_count; i++) {
        sum += rubric->manual_points[i].weight;
        required_sum += rubric->manual_points[i].weight;
    }
    return reader->total_position.line == 0 || fabs(reader->total - sum) < rounding_tolerance ||
           fabs(reader->total - required_sum) < rounding_tolerance ||
           FAIL_AT(error, reader->source, reader->total_position,
                   "the total is %g; expected %g, the sum of the weights", reader->total, sum);
}

bool rubric_parse(struct rubric *rubric, struct rubric_item_specs specs, const char *source,
                  const char *text, struct error *error)
{
    *rubric = (struct rubric){};
    struct reader reader = {.source = source, .next = text + text_get_bom_length(text)};
    while (*reader.next != '\0') {
        reader.line = reader.next;
        reader.position.line++;
        if (!read_line(&reader, rubric, specs, error))
            return false;
        reader.next += strcspn(reader.next, "\r\n");
        reader.next += *reader.next == '\r';
        reader.next += *reader.next == '\n';
    }
    /* A file that has only manual points adds them to the default rubric. */
    rubric->is_custom = rubric->manual_count == 0;
    for (size_t i = 0; i < specs.count; i++)
        rubric->is_custom |= reader.is_item_listed[i];
    return check_weight_sum(&reader, rubric, specs, error);
}

bool rubric_load(struct rubric *rubric, struct rubric_item_specs specs, const char *name,
                 struct error *error)
{
    size_t index;
    if (name_table_find(NAME_TABLE("rubric", rubric_names), name, &index, error)) {
        *rubric = (struct rubric){.built_in = (enum built_in_rubric)index};
        return true;
    }
    struct buffer text = {};
    const bool ok = file_read(name, MAX_FILE_SIZE, &text, error) &&
                    (strlen(buffer_get_text(&text)) == text.length ||
                     FAIL_IN(error, name, "it is not plain text; save it as UTF-8")) &&
                    rubric_parse(rubric, specs, name, buffer_get_text(&text), error);
    buffer_free(&text);
    return ok;
}

size_t rubric_count_items(const struct rubric *rubric, struct rubric_item_specs specs, bool is_mips)
{
    if (!is_mips)
        return specs.count - specs.subroutine_count;
    for (size_t i = specs.count - specs.optional_count; i < specs.count; i++) {
        if (rubric->is_custom ? rubric->custom_weights[i] > 0
                              : rubric->built_in == RUBRIC_ASSIGNMENT)
            return specs.count;
    }
    return specs.count - specs.optional_count;
}

double rubric_get_weight(const struct rubric *rubric, struct rubric_item_specs specs, size_t index,
                         bool is_mips)
{
    if (rubric->is_custom)
        return rubric->custom_weights[index];
    /* If the assignment has subroutine items, its own rubric applies exactly to MIPS sources. */
    if (specs.subroutine_count > 0)
        return specs.rows[index].weights[is_mips ? RUBRIC_ASSIGNMENT : RUBRIC_DEFAULT];
    return specs.rows[index].weights[rubric->built_in];
}
