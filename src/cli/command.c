#include "cli/command.h"
#include "storage/autosave.h"

#include <stdarg.h>

enum exit_status command_report_usage_error(const char *command_name, const char *format, ...)
{
    struct buffer message = {};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    output_print_diagnostic("foresight: %s", message.bytes);
    output_print_diagnostic("Try 'foresight %s%s--help'.", command_name,
                            command_name[0] != '\0' ? " " : "");
    buffer_free(&message);
    return STATUS_USAGE;
}

enum exit_status command_flush_scores(void)
{
    struct error error;
    return autosave_close(&error) ? STATUS_OK : output_report_error(&error);
}
