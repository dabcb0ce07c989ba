#include "grader/text_diff.h"

#include <string.h>

struct span span_from_buffer(const struct buffer *buffer)
{
    return (struct span){buffer_get_text(buffer), buffer->length};
}

struct span span_from_text(const char *text)
{
    return (struct span){text, strlen(text)};
}

struct span span_get_line_at(struct span text, size_t offset)
{
    if (offset == text.length)
        return (struct span){};
    size_t start = offset;
    size_t end = offset;
    while (start > 0 && text.bytes[start - 1] != '\n')
        start--;
    while (end < text.length && text.bytes[end] != '\n')
        end++;
    return (struct span){text.bytes + start, end - start};
}

struct span span_find_line(struct span text, const char *substring)
{
    const char *match = memmem(text.bytes, text.length, substring, strlen(substring));
    return span_get_line_at(text, match != nullptr ? (size_t)(match - text.bytes) : text.length);
}

struct text_diff text_diff_compute(struct span expected, struct span actual)
{
    size_t offset = 0;
    while (offset < expected.length && offset < actual.length &&
           expected.bytes[offset] == actual.bytes[offset])
        offset++;
    return (struct text_diff){offset < expected.length || offset < actual.length, offset,
                              span_get_line_at(expected, offset), span_get_line_at(actual, offset)};
}
