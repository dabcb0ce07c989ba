#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(struct error *error, const char *source, struct position position,
               const char *format, ...)
{
    snprintf(error->source, sizeof error->source, "%s", source);
    error->position = position;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
}

void error_append_cause(struct error *error, const char *text)
{
    const size_t length = strlen(error->cause);
    snprintf(error->cause + length, sizeof error->cause - length, "%s", text);
}

void error_format(const struct error *error, struct buffer *out)
{
    if (error->source[0] != '\0' && error->position.line > 0)
        buffer_format(out, "%s:%zu:%zu: ", error->source, error->position.line,
                      error->position.column);
    else if (error->source[0] != '\0')
        buffer_format(out, "%s: ", error->source);
    buffer_append(out, error->cause);
}
