#include "mips/error.h"

#include <stdarg.h>

bool mips_error_set(struct mips_error *error, enum mips_error_kind kind, const char *format, ...)
{
    if (error->kind != MIPS_ERROR_NONE)
        return false;
    error->kind = kind;
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&error->message, format, arguments);
    va_end(arguments);
    return false;
}

void mips_error_free(struct mips_error *error)
{
    buffer_free(&error->message);
}
