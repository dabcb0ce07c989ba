#include "grader/submission/load_error.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "grader/text_diff.h"

static bool is_python_load_error(const struct subprocess_result *run)
{
    if (run->error_output.length < 2)
        return false;
    const char *line =
        span_get_line_at(span_from_buffer(&run->error_output), run->error_output.length - 2).bytes;
    const size_t length = strcspn(line, ":\n");
    static const char missing_function[] = "AttributeError: module ";
    if (text_matches_any(line, length, "ImportError ModuleNotFoundError") ||
        strncmp(line, missing_function, strlen(missing_function)) == 0)
        return true;
    /* Newer syntax or annotations raise these at load time. After a read, bad input may too. */
    return run->ignored_input &&
           text_matches_any(
               line, length,
               "SyntaxError IndentationError TabError NameError TypeError AttributeError");
}

/* The launcher's messages have this prefix, and a program's exceptions do not. */
static bool is_java_load_error(const struct subprocess_result *run)
{
    static const char prefix[] = "Error: ";
    const char *errors = buffer_get_text(&run->error_output);
    return run->ignored_input && strncmp(errors, prefix, strlen(prefix)) == 0 &&
           strcasestr(errors, "main") != nullptr;
}

void load_error_detect(struct check_result *result, enum language language,
                       const struct subprocess_result *run)
{
    if (run->termination_reason != TERMINATION_EXITED || run->code == 0)
        return;
    const char *errors = buffer_get_text(&run->error_output);
    if (subprocess_was_denied_access(run)) {
        const char *denial = strstr(errors, strerror(EACCES));
        denial = denial != nullptr ? denial : strstr(errors, strerror(EPERM));
        const struct span line =
            span_get_line_at(span_from_buffer(&run->error_output), (size_t)(denial - errors));
        result_abort_grading(result, GRADING_NO_PROGRAM, "%.*s. " SANDBOX_DENIAL_ADVICE,
                             (int)MIN(line.length, RESULT_MAX_QUOTE_LENGTH), line.bytes);
    } else if ((language == LANGUAGE_PYTHON && is_python_load_error(run)) ||
               (language == LANGUAGE_JAVA && is_java_load_error(run))) {
        result_abort_grading(result, GRADING_DOES_NOT_BUILD, "%s", errors);
    }
}
