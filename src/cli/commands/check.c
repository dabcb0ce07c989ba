#include "cli/commands/check.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/name_table.h"
#include "cli/check_options.h"
#include "cli/options.h"
#include "cli/output.h"
#include "grader/check.h"
#include "grader/check_result.h"
#include "grader/report/formats.h"
#include "grader/source_check.h"
#include "process/signal_deferral.h"

constexpr int PROGRESS_WIDTH = 56;

static struct {
    const char *source;
    const struct report_format *format;
} option_values = {.format = report_formats};

static bool parse_format(const char *text, void *target, struct error *error)
{
    struct name_list names = {.category = "format"};
    for (size_t i = 0; report_formats[i].name != nullptr; i++)
        name_list_append(&names, report_formats[i].name);
    size_t index;
    if (!name_list_find(&names, text, &index, error))
        return false;
    *(const struct report_format **)target = &report_formats[index];
    return true;
}

static void list_formats(struct buffer *out)
{
    for (size_t i = 0; report_formats[i].name != nullptr; i++)
        option_append_help_entry(out, report_formats[i].name, report_formats[i].summary);
}

static const struct option_spec options[] = {
    {.name = "source",
     .value = "PATH",
     .help = "build this file or directory, and check that",
     .text = &option_values.source},
    {.name = "format",
     .value = "NAME",
     .help = "the form of the report",
     .read = parse_format,
     .target = &option_values.format,
     .list_names = list_formats},
    {},
};

static void show_progress(int run_number, const char *activity)
{
    fprintf(stderr, "Run %2d: %-*s\r", run_number, PROGRESS_WIDTH - (int)strlen("Run 00: "),
            activity);
}

static enum exit_status print_report(const struct check_result *result)
{
    struct buffer text = {};
    const bool has_verdict = result_has_verdict(result);
    if (has_verdict || option_values.format != report_formats)
        option_values.format->write(&text, result);
    const bool is_written = output_write_and_free(&text) == STATUS_OK;
    if (has_verdict)
        return is_written && result_has_passed(result) ? STATUS_OK : STATUS_FAILED;
    output_print_diagnostic("foresight: not graded: %s", buffer_get_text(&result->abort_reason));
    return STATUS_USAGE;
}

static enum exit_status run_check(struct operands operands)
{
    struct check_settings settings;
    if (!check_options_build_settings(&settings, check_command.name, operands.values[0]))
        return STATUS_USAGE;
    if ((operands.count > 1) == (option_values.source != nullptr))
        return command_report_usage_error(
            check_command.name, "give the program to check, either with --source or after --");

    if (settings.run_command != nullptr && option_values.source == nullptr)
        return command_report_usage_error(check_command.name, "--run goes with --source");

    settings.source_argument = option_values.source;
    settings.show_progress = isatty(STDERR_FILENO) ? show_progress : nullptr;
    signal_deferral_begin();
    struct check_result result = option_values.source != nullptr
                                     ? check_source(&settings, option_values.source)
                                     : check_command_line(&settings, operands.values + 1);
    if (settings.show_progress != nullptr)
        fprintf(stderr, "%*s\r", PROGRESS_WIDTH, "");
    signal_deferral_end();

    const enum exit_status status = print_report(&result);
    result_free(&result);
    return status;
}

const struct command check_command = {
    .name = "check",
    .usage = "check GAME [OPTION...] (--source PATH | -- COMMAND...)",
    .summary = "test a student's program, and name its mistake",
    .details =
        "Builds a source in C, C++, Java, Python or MIPS, or runs COMMAND directly, with no shell. "
        "Exits with 0 if it passes, 1 if it fails, and 2 if the check could not be made. A "
        "blackjack program reads decks from standard input. A max-index program that is not MIPS "
        "takes its array and score from FORESIGHT_ARRAY and FORESIGHT_SCORE.\n\n"
        "The program runs in a sandbox: it has no network, reads only its own files and the "
        "system's, and writes only a temporary directory. COMMAND may also read the current "
        "directory and the paths that it names.",
    .example = "foresight check blackjack -- foresight solve --rule hit-soft-17",
    .options = {options, check_options},
    .list_operands = check_options_list_assignments,
    .takes_operands = true,
    .run = run_check,
};
