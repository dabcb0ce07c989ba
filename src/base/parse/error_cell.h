/* Distinguishes a spreadsheet's error cell, such as "#N/A" or "#WERT!", from a comment. */
#ifndef BASE_PARSE_ERROR_CELL_H
#define BASE_PARSE_ERROR_CELL_H

#include <stddef.h>

/* error_cell_measure() reads at most this many bytes. */
constexpr size_t ERROR_CELL_LOOKAHEAD = 64;

/* Format string; its arguments are the cell's length, as an int, and its text. */
#define ERROR_CELL_MESSAGE                                                                         \
    "\"%.*s\" is a spreadsheet error cell; expected a value, or \"# \" to start a comment"

/*
 * `text` starts with '#' and has `length` bytes, with no line end. `follows_delimiter` is whether a
 * cell delimiter directly precedes it. Returns the error cell's length in bytes, or 0 for a
 * comment.
 */
size_t error_cell_measure(const char *text, size_t length, bool follows_delimiter);

#endif
