#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"

void buffer_reserve(struct buffer *buffer, size_t length)
{
    buffer->bytes = alloc_grow(buffer->bytes, &buffer->capacity, buffer->length + length + 1, 1);
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

void buffer_vformat(struct buffer *buffer, const char *format, va_list arguments)
{
    constexpr size_t INITIAL_LENGTH = 120;
    va_list retry_arguments;
    va_copy(retry_arguments, arguments);
    buffer_reserve(buffer, INITIAL_LENGTH);
    const int formatted_length =
        vsnprintf(buffer->bytes + buffer->length, INITIAL_LENGTH + 1, format, arguments);
    const size_t length = formatted_length < 0 ? 0 : (size_t)formatted_length;
    char *start = buffer_extend(buffer, length);
    if (length > INITIAL_LENGTH)
        vsnprintf(start, length + 1, format, retry_arguments);
    va_end(retry_arguments);
}

void buffer_append_number(struct buffer *buffer, size_t number)
{
    const char *end = buffer_write_digits(buffer_extend(buffer, BUFFER_MAX_NUMBER_LENGTH), number);
    buffer_truncate(buffer, (size_t)(end - buffer->bytes));
}

const char *buffer_get_text(const struct buffer *buffer)
{
    return buffer->bytes == nullptr ? "" : buffer->bytes;
}

void buffer_truncate(struct buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->bytes[length] = '\0';
    }
}

void buffer_remove_range(struct buffer *buffer, size_t start, size_t length)
{
    memmove(buffer->bytes + start, buffer->bytes + start + length, buffer->length - start - length);
    buffer_truncate(buffer, buffer->length - length);
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){};
}
