/* Text spans, and the first byte at which actual output differs from expected output. */
#ifndef GRADER_TEXT_DIFF_H
#define GRADER_TEXT_DIFF_H

#include <stddef.h>

#include "base/buffer.h"

struct span {
    const char *bytes;
    size_t length;
};

struct text_diff {
    bool differs;
    size_t common_prefix_length;
    struct span expected; /* the differing lines; a null span past the end of a text */
    struct span actual;
};

struct span span_from_buffer(const struct buffer *buffer);
struct span span_from_text(const char *text);

/* Returns the line at `offset`, without its newline; a null span at the end of `text`. */
struct span span_get_line_at(struct span text, size_t offset);
/* Returns the first line that contains `substring`, or a null span. */
struct span span_find_line(struct span text, const char *substring);

struct text_diff text_diff_compute(struct span expected, struct span actual);

#endif
