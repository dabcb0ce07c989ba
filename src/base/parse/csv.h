/* Reads a CSV file as a spreadsheet saves it. Each cell keeps its position in the text, so that
 * one can be replaced and every other byte kept. */
#ifndef BASE_PARSE_CSV_H
#define BASE_PARSE_CSV_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

struct csv_cell {
    size_t start; /* with any quotes */
    size_t end;
    struct position position;
    char *text; /* without quotes or surrounding spaces */
};

struct csv_row {
    struct csv_cell *cells;
    size_t count;
};

/* Blank lines, and a first line such as "sep=;", have no row. */
struct csv {
    struct buffer text;
    char delimiter;
    struct csv_row *rows;
    size_t row_count;
};

/* Fails unless there is a row. Call csv_free() after a failure too. */
[[nodiscard]] bool csv_read(struct csv *csv, const char *path, struct error *error);
/* As csv_read(), for a `csv` that is zeroed apart from its text. */
[[nodiscard]] bool csv_parse(struct csv *csv, const char *source, struct error *error);
void csv_free(struct csv *csv);

constexpr size_t CSV_NO_COLUMN = SIZE_MAX;

/* The first column with the heading `name`, in any case. */
size_t csv_find_column(const struct csv *csv, const char *name);
/* Empty if the row has no such column. */
const char *csv_get_text(const struct csv *csv, size_t row, size_t column);

/* Parses "7.5", "7,5" or "1,000.00". Returns false for anything else. */
bool csv_parse_number(const char *text, double *number);

/* Appends `text` as a cell that no spreadsheet evaluates. */
void csv_append_text_cell(struct buffer *out, const char *text);

#endif
