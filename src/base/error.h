/* Error values: a cause and a location, which the caller displays. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/macros.h"

/* Both are 1-based, and columns count characters. Line 0 means no position. */
struct position {
    size_t line;
    size_t column;
};

struct error {
    char source[1024]; /* a file or option name; empty if there is none */
    struct position position;
    char cause[512];
};

void error_set(struct error *error, const char *source, struct position position,
               const char *format, ...) PRINTF_LIKE(4);

/* Appends `text` to `error->cause`. */
void error_append_cause(struct error *error, const char *text);

/* These set `error` and evaluate to false, for use in `return FAIL(...)`. */
#define FAIL_AT(error, source, position, ...)                                                      \
    (error_set(error, source, position, __VA_ARGS__), false)
#define FAIL_IN(error, source, ...) FAIL_AT(error, source, (struct position){}, __VA_ARGS__)
#define FAIL(error, ...) FAIL_IN(error, "", __VA_ARGS__)

/* Appends "SOURCE:LINE:COLUMN: cause", omitting the parts that are not set. */
void error_format(const struct error *error, struct buffer *out);

#endif
