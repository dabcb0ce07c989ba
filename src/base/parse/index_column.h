/* Detects a first column of row numbers, as R and pandas write. docs/formats.md gives the rule. */
#ifndef BASE_PARSE_INDEX_COLUMN_H
#define BASE_PARSE_INDEX_COLUMN_H

#include <stddef.h>

#include "base/error.h"
#include "base/parse/input_stream.h"
#include "base/parse/scanner.h"

/* The last title line, read as column names. Zeroed if the file has no title. */
struct column_header {
    size_t token_count;
    bool first_cell_is_empty;
    bool starts_with_index_name; /* such as "id" */
    bool has_index_name;         /* in any column */
    bool is_delimited;           /* more than a space follows the first token */
};

/* Reads the `length` bytes at the position of `input`, which is a line's first token. */
struct column_header column_header_parse(const struct input_stream *input, size_t length);

/*
 * `scanner` is at the first token of the data. If `header` and the first rows both show an index
 * column, makes `scanner` skip that column. Fails if only one of them does.
 */
[[nodiscard]] bool index_column_detect(struct scanner *scanner, struct column_header header,
                                       struct error *error);

#endif
