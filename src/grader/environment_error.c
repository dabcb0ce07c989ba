#include "grader/environment_error.h"

#include <errno.h>
#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "grader/submission/source_files.h"
#include "grader/text_diff.h"
#include "process/limit_monitor.h"

/* The runs in whose output a pattern indicates an environment error. */
enum run_condition {
    ON_ANY_START,    /* the first run of a teacher's command */
    ON_FAILED_START, /* a first run with a non-zero exit status */
    ON_SILENT_START, /* a teacher's command that neither read nor wrote */
    ON_DENIED_START, /* a teacher's command that was denied access and wrote nothing */
};

static const struct {
    const char *text;
    enum run_condition condition;
} patterns[] = {
    {"Cannot open file: `", ON_ANY_START}, /* spim, which exits with 0 */

    {"Can't open /proc/", ON_ANY_START}, /* a sanitizer */
    {"Permission denied", ON_DENIED_START},
    {"Operation not permitted", ON_DENIED_START},

    /* A dependency is missing on the grading machine. */
    {"ModuleNotFoundError: ", ON_FAILED_START},
    {"error while loading shared libraries", ON_FAILED_START},
    {"Error occurred during initialization of VM", ON_FAILED_START},
    {"Could not create the Java Virtual Machine", ON_FAILED_START},
    {"Invalid or corrupt jarfile", ON_FAILED_START},

    /* A shell or an interpreter finds no such program. */
    {"No such file", ON_SILENT_START},
    {"not found", ON_SILENT_START},
    {"can't open file", ON_SILENT_START},
    {"Could not find or load main class", ON_SILENT_START},
    {"Unable to access jarfile", ON_SILENT_START},
    {"Cannot find module", ON_SILENT_START},
    {"Permission denied", ON_SILENT_START},
    {"UnsupportedClassVersionError", ON_SILENT_START},
};

static void report_start_failure(struct check_result *result, const char *name,
                                 const struct subprocess_result *run)
{
    const int error_number = run->code;
    if (run->sandbox_failed)
        result_abort_grading(
            result, GRADING_ENVIRONMENT_ERROR,
            "the sandbox cannot be entered: %s. --no-sandbox runs programs without it.",
            strerror(error_number));
    const char *advice = " Check the name, and that the program has been built.";
    if (source_path_detect_language(name) != LANGUAGE_NONE && strchr(name, ' ') == nullptr)
        advice = " To check a source file, put --source before its name.";
    else if (error_number == EACCES)
        advice = " It needs permission to run (chmod +x), or an interpreter in front of it.";
    else if (error_number == ENOEXEC)
        advice = " A script needs a #! line, or an interpreter in front of it.";
    else if (error_number != ENOENT)
        advice = "";
    else if (strchr(name, ' ') != nullptr)
        advice = " No shell is used, so give the command as separate words, without quotes.";
    else if (strchr(name, '/') == nullptr)
        advice = " A program in this directory needs ./ before its name.";
    result_abort_grading(result, GRADING_ENVIRONMENT_ERROR,
                         "the program could not be started: %s: %s.%s", name,
                         strerror(error_number), advice);
}

/* Error messages quote source code with an indent, or with a caret on the next line. */
static bool is_source_excerpt(struct span line)
{
    const char *line_end = line.bytes + line.length;
    return line.bytes[0] == ' ' || line_end[strspn(line_end, "\n\t ~")] == '^';
}

static struct span find_pattern_line(const struct buffer *output, const char *pattern)
{
    struct span line = span_find_line(span_from_buffer(output), pattern);
    while (line.bytes != nullptr && is_source_excerpt(line)) {
        const char *rest = line.bytes + line.length;
        line = span_find_line((struct span){rest, output->length - (size_t)(rest - output->bytes)},
                              pattern);
    }
    return line;
}

static void match_patterns(struct check_result *result, const struct subprocess_result *run,
                           enum run_condition condition)
{
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        if (patterns[i].condition != condition)
            continue;
        struct span line = find_pattern_line(&run->error_output, patterns[i].text);
        if (line.bytes == nullptr) /* the JVM writes start-up errors to stdout */
            line = find_pattern_line(&run->output, patterns[i].text);
        if (line.bytes != nullptr)
            result_abort_grading(result, GRADING_ENVIRONMENT_ERROR,
                                 "the program could not be started: %.*s%s",
                                 (int)MIN(line.length, RESULT_MAX_QUOTE_LENGTH), line.bytes,
                                 run->was_sandboxed ? ". " SANDBOX_DENIAL_ADVICE : "");
    }
}

void environment_error_detect(struct check_result *result, const struct subprocess_spec *program,
                              const struct subprocess_result *run, bool is_first_run)
{
    if (run->termination_reason == TERMINATION_NOT_STARTED)
        report_start_failure(result, program->command[0], run);
    if (is_first_run && !program->is_direct && run->output.length == 0 &&
        subprocess_was_denied_access(run))
        match_patterns(result, run, ON_DENIED_START);
    if (is_first_run && !program->is_direct)
        match_patterns(result, run, ON_ANY_START);
    if (!is_first_run || run->termination_reason != TERMINATION_EXITED || run->code == 0)
        return;

    match_patterns(result, run, ON_FAILED_START);
    /* A program that the grader built exists, so "not found" would be the program's own error. */
    if (!program->is_direct && run->ignored_input && run->output.length == 0 &&
        strstr(buffer_get_text(&run->error_output), "Traceback") == nullptr &&
        strstr(buffer_get_text(&run->error_output), "Exception in thread") == nullptr)
        match_patterns(result, run, ON_SILENT_START);
}
