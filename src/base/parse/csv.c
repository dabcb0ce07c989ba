#include "base/parse/csv.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/file.h"
#include "base/text.h"

constexpr size_t MAX_FILE_BYTES = 32 << 20;

struct csv_reader {
    struct csv *csv;
    const char *source;
    size_t offset;
    size_t line;
};

/* The delimiter that occurs most often outside quotes in the first line. */
static char detect_delimiter(const char *text)
{
    static const char candidates[] = ",;\t";
    size_t counts[sizeof candidates] = {};
    size_t best = 0;
    for (bool is_quoted = false; *text != '\0' && strchr("\r\n", *text) == nullptr; text++) {
        is_quoted ^= *text == '"';
        const size_t index = (size_t)(strchrnul(candidates, *text) - candidates);
        counts[index] += !is_quoted && candidates[index] != '\0';
        best = counts[index] > counts[best] ? index : best;
    }
    return candidates[best];
}

static bool read_quoted_text(struct csv_reader *reader, struct buffer *value)
{
    const char *text = reader->csv->text.bytes;
    for (reader->offset++; text[reader->offset] != '\0'; reader->offset++) {
        if (text[reader->offset] == '"') {
            reader->offset++;
            if (text[reader->offset] != '"')
                return true;
        }
        reader->line += text[reader->offset] == '\n';
        buffer_append_bytes(value, text + reader->offset, 1);
    }
    return false;
}

static bool read_cell(struct csv_reader *reader, struct csv_cell *cell, struct error *error)
{
    const char *text = reader->csv->text.bytes;
    struct buffer value = {};
    cell->start = reader->offset;
    const bool ok =
        text[reader->offset] != '"' || read_quoted_text(reader, &value) ||
        FAIL_AT(error, reader->source, cell->position, "this cell's quote is never closed");
    const size_t length =
        strcspn(text + reader->offset, (const char[]){reader->csv->delimiter, '\r', '\n', '\0'});
    buffer_append_bytes(&value, text + reader->offset, length);
    reader->offset += length;
    cell->end = reader->offset;
    buffer_remove_range(&value, 0, strspn(value.bytes, " "));
    while (value.length > 0 && value.bytes[value.length - 1] == ' ')
        buffer_truncate(&value, value.length - 1);
    cell->text = value.bytes;
    return ok;
}

/* A position's column counts cells. */
static bool read_row(struct csv_reader *reader, struct csv_row *row, struct error *error)
{
    for (size_t capacity = 0;; reader->offset++) {
        row->cells = alloc_grow(row->cells, &capacity, row->count + 1, sizeof *row->cells);
        struct csv_cell *cell = &row->cells[row->count++];
        cell->position = (struct position){reader->line, row->count};
        if (!read_cell(reader, cell, error))
            return false;
        if (reader->csv->text.bytes[reader->offset] != reader->csv->delimiter)
            return true;
    }
}

bool csv_parse(struct csv *csv, const char *source, struct error *error)
{
    const char *text = buffer_get_text(&csv->text);
    if (strlen(text) != csv->text.length)
        return FAIL_IN(error, source,
                       "it is a workbook or UTF-16; export or save it as CSV in UTF-8");
    struct csv_reader reader = {csv, source, text_get_bom_length(text), 1};
    const char *first_line = text + reader.offset;
    const bool declares_delimiter = text_has_prefix(first_line, "sep=");
    csv->delimiter = detect_delimiter(
        declares_delimiter ? (const char[]){first_line[strlen("sep=")], '\0'} : first_line);
    if (declares_delimiter)
        reader.offset += strcspn(first_line, "\r\n");
    for (size_t capacity = 0; text[reader.offset] != '\0';) {
        if (strchr("\r\n", text[reader.offset]) != nullptr) {
            reader.line += strncmp(text + reader.offset, "\r\n", 2) != 0;
            reader.offset++;
            continue;
        }
        csv->rows = alloc_grow(csv->rows, &capacity, csv->row_count + 1, sizeof *csv->rows);
        csv->rows[csv->row_count] = (struct csv_row){};
        if (!read_row(&reader, &csv->rows[csv->row_count++], error))
            return false;
    }
    return csv->row_count > 0 || FAIL_IN(error, source, "it is empty");
}

bool csv_read(struct csv *csv, const char *path, struct error *error)
{
    *csv = (struct csv){};
    return file_read(path, MAX_FILE_BYTES, &csv->text, error) && csv_parse(csv, path, error);
}

void csv_free(struct csv *csv)
{
    for (size_t row = 0; row < csv->row_count; row++) {
        for (size_t i = 0; i < csv->rows[row].count; i++)
            free(csv->rows[row].cells[i].text);
        free(csv->rows[row].cells);
    }
    free(csv->rows);
    buffer_free(&csv->text);
    *csv = (struct csv){};
}

size_t csv_find_column(const struct csv *csv, const char *name)
{
    for (size_t i = 0; i < csv->rows[0].count; i++) {
        if (strcasecmp(csv->rows[0].cells[i].text, name) == 0)
            return i;
    }
    return CSV_NO_COLUMN;
}

const char *csv_get_text(const struct csv *csv, size_t row, size_t column)
{
    return column < csv->rows[row].count ? csv->rows[row].cells[column].text : "";
}

bool csv_parse_number(const char *text, double *number)
{
    char digits[32] = "";
    if (strlen(text) >= sizeof digits || text[strspn(text, "0123456789.,")] != '\0')
        return false;
    /* Of a point and a comma, the later is the decimal separator. */
    char separator = '.';
    for (const char *next = text; *next != '\0'; next++) {
        if (*next == '.' || *next == ',')
            separator = *next;
    }
    size_t length = 0;
    for (const char *next = text; *next != '\0'; next++) {
        if (strchr(".,", *next) == nullptr)
            digits[length++] = *next;
        else if (*next == separator)
            digits[length++] = '.';
    }
    char *end;
    *number = strtod(digits, &end);
    return end != digits && *end == '\0';
}

void csv_append_text_cell(struct buffer *out, const char *text)
{
    struct buffer visible = {};
    /* A spreadsheet evaluates a cell that starts like a formula, even if it is quoted. */
    const char first = text[strspn(text, " ")];
    if (first != '\0' && strchr("=+-@", first) != nullptr)
        buffer_append(&visible, "'");
    text_append_escaped(&visible, text, strlen(text));

    const char *quote = strpbrk(buffer_get_text(&visible), ",;\"") != nullptr ? "\"" : "";
    buffer_append(out, quote);
    for (size_t i = 0; i < visible.length; i++)
        buffer_format(out, "%s%c", visible.bytes[i] == '"' ? "\"" : "", visible.bytes[i]);
    buffer_append(out, quote);
    buffer_free(&visible);
}
