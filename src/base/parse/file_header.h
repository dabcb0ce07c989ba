/* Detects and skips the title lines above a file's data. docs/formats.md gives the rule. */
#ifndef BASE_PARSE_FILE_HEADER_H
#define BASE_PARSE_FILE_HEADER_H

#include <stddef.h>

#include "base/error.h"
#include "base/parse/scanner.h"

/* What counts as data in a file format, besides any word that contains a digit. */
struct file_header_rule {
    bool (*is_data_word)(const char *word); /* such as "K"; may be nullptr */
    bool years_are_data;
};

/* What the data parser needs to know about the header. A line number of 0 means none. */
struct file_header {
    struct position first_data_word; /* the first header word that could be data */
    size_t mixed_line_number;        /* the first data line, if it also has words */
};

/* Whether the `length` bytes of `text`, which are one line, have no data under `rule`. */
bool file_header_matches_line(const char *text, size_t length, struct file_header_rule rule);

/* At the start of a file: moves any header lines to `scanner->heading`, and detects an index
 * column. */
[[nodiscard]] bool file_header_skip(struct scanner *scanner, struct file_header_rule rule,
                                    struct file_header *header, struct error *error);

/* If `error` is on a line that may be intended as a title, appends how to mark it as one. */
void file_header_append_hint(const struct file_header *header, struct error *error);

#endif
