/* A growable string. A zeroed buffer is empty and ready for use. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdarg.h>
#include <string.h>

#include "base/macros.h"

struct buffer {
    char *bytes;
    size_t length;
    size_t capacity;
};

/* Ensures capacity for `length` more bytes and a terminator. */
void buffer_reserve(struct buffer *buffer, size_t length);

/* These are inline so that appending a literal compiles to a few stores. */

/* Appends `length` uninitialized bytes, and returns a pointer to the first. */
static inline char *buffer_extend(struct buffer *buffer, size_t length)
{
    if (buffer->bytes == nullptr || buffer->length + length >= buffer->capacity)
        buffer_reserve(buffer, length);
    char *start = buffer->bytes + buffer->length;
    buffer->length += length;
    start[length] = '\0';
    return start;
}

static inline void buffer_append_bytes(struct buffer *buffer, const char *bytes, size_t length)
{
    memcpy(buffer_extend(buffer, length), bytes, length);
}

static inline void buffer_append(struct buffer *buffer, const char *text)
{
    buffer_append_bytes(buffer, text, strlen(text));
}

void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vformat(struct buffer *buffer, const char *format, va_list arguments) VPRINTF_LIKE(2);

constexpr int BUFFER_MAX_NUMBER_LENGTH = 20;

/* A fast "%zu" with no terminator. Returns a pointer past the last digit. */
static inline char *buffer_write_digits(char *destination, size_t number)
{
    size_t digit_count = 1;
    for (size_t power = 10; digit_count < BUFFER_MAX_NUMBER_LENGTH && number >= power; power *= 10)
        digit_count++;
    char *next = destination + digit_count;
    for (; number >= 10; number /= 10)
        *--next = (char)('0' + number % 10);
    *destination = (char)('0' + number);
    return destination + digit_count;
}

void buffer_append_number(struct buffer *buffer, size_t number);

/* Never nullptr, and valid until the buffer changes. */
const char *buffer_get_text(const struct buffer *buffer);

void buffer_truncate(struct buffer *buffer, size_t length);
void buffer_remove_range(struct buffer *buffer, size_t start, size_t length);
void buffer_free(struct buffer *buffer);

#endif
