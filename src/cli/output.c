#include "cli/output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

static int write_error; /* the first errno, which later calls might overwrite */

static bool record_write_result(bool ok)
{
    if (!ok && write_error == 0)
        write_error = errno;
    return write_error == 0;
}

void output_enlarge_buffer(void)
{
    static char stdout_buffer[256 * 1024];
    if (!isatty(STDOUT_FILENO))
        setvbuf(stdout, stdout_buffer, _IOFBF, sizeof stdout_buffer);
}

bool output_write_text(const char *text)
{
    return record_write_result(fputs(text, stdout) != EOF);
}

bool output_drain_buffer(struct buffer *buffer)
{
    const bool ok = record_write_result(
        fwrite(buffer_get_text(buffer), 1, buffer->length, stdout) == buffer->length);
    buffer_truncate(buffer, 0);
    return ok;
}

bool output_flush(void)
{
    return record_write_result(fflush(stdout) == 0);
}

enum exit_status output_write_and_free(struct buffer *buffer)
{
    const bool ok = output_drain_buffer(buffer);
    buffer_free(buffer);
    return ok ? STATUS_OK : STATUS_FAILED;
}

void output_print_diagnostic(const char *format, ...)
{
    struct buffer message = {};
    struct buffer escaped_message = {};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    text_append_escaped(&escaped_message, message.bytes, message.length);

    output_flush(); /* keeps earlier results ahead of the message */
    fprintf(stderr, "%s\n", buffer_get_text(&escaped_message));
    buffer_free(&message);
    buffer_free(&escaped_message);
}

enum exit_status output_report_error(const struct error *error)
{
    struct buffer text = {};
    error_format(error, &text);
    output_print_diagnostic("%s%s", error->position.line > 0 ? "" : "foresight: ", text.bytes);
    buffer_free(&text);
    return STATUS_FAILED;
}

enum exit_status output_finish(enum exit_status status)
{
    if (output_flush())
        return status;
    output_print_diagnostic("foresight: cannot write to standard output: %s",
                            strerror(write_error));
    return STATUS_FAILED;
}
