#include "cli/commands/grade.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/text.h"
#include "cli/check_options.h"
#include "cli/class_output.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/output_directory.h"
#include "grader/check.h"
#include "grader/check_result.h"
#include "grader/course/download.h"
#include "grader/course/grade_sheet.h"
#include "grader/course/student_check.h"
#include "grader/report/class_summary.h"
#include "grader/roster.h"
#include "grader/worker_pool.h"
#include "process/sandbox/paths.h"
#include "process/signal_deferral.h"

constexpr int MAX_JOB_COUNT = 256;
constexpr int BAR_WIDTH = 30;
constexpr int PROGRESS_WIDTH = 60;

static struct {
    const char *output_directory;
    const char *roster;
    const char *column;
    struct number_option jobs;
} option_values;

static const struct option_spec options[] = {
    {.name = "out",
     .value = "DIRECTORY",
     .help = "where the gradebook and the reports go",
     .text = &option_values.output_directory},
    {.name = "roster",
     .value = "CSV",
     .help = "the site's grade sheet, to fill in as upload.csv",
     .text = &option_values.roster},
    {.name = "column",
     .value = "TITLE",
     .help = "the sheet's column for the scores, if it has several",
     .text = &option_values.column},
    {.name = "jobs",
     .value = "N",
     .help = "how many to grade at once (default: to fill every core)",
     .number = &option_values.jobs,
     .low = 1,
     .high = MAX_JOB_COUNT},
    {},
};

static void show_progress(const struct roster *roster, size_t finished_count)
{
    static const char bar[BAR_WIDTH + 1] = "##############################";
    fprintf(stderr, "Grading [%-*.*s] %zu of %zu\r", BAR_WIDTH,
            (int)(BAR_WIDTH * finished_count / roster->count), bar, finished_count, roster->count);
}

struct grading_context {
    const struct check_settings *settings;
    const struct output_directory *directory;
    const struct roster *roster;
};

static struct student_scores grade_student(const struct student *student,
                                           const void *opaque_context)
{
    const struct grading_context *context = opaque_context;
    struct check_result result = student_check(context->settings, context->roster, student);
    struct student graded = *student;
    graded.scores = student_scores_create(&result);
    struct error error;
    if (!signal_deferral_has_pending() &&
        !class_output_stage_report(context->directory, &graded, context->roster->rubric, &result,
                                   &error)) {
        output_report_error(&error);
        _exit(STATUS_USAGE);
    }
    result_free(&result);
    return graded.scores;
}

static enum exit_status commit_results(struct output_directory *directory,
                                       const struct class_paths *paths, const struct roster *roster)
{
    struct error error;
    struct buffer text = {};
    struct buffer notice = {};
    if (!class_output_commit(directory, paths, roster, &notice, &error)) {
        output_report_error(&error);
        output_write_and_free(&notice);
        output_flush();
        return STATUS_USAGE;
    }
    report_write_class_summary(&text, roster);
    buffer_append(&text, signal_deferral_has_pending()
                             ? "\nStopped. What was finished is in "
                             : "\nThe gradebook, class.html and the reports are in ");
    text_append_escaped(&text, option_values.output_directory,
                        strlen(option_values.output_directory));
    buffer_format(&text, ".\n%s", buffer_get_text(&notice));
    buffer_free(&notice);
    enum exit_status status = output_write_and_free(&text);
    for (size_t i = 0; i < roster->count; i++) {
        if (roster->students[i].scores.grading == GRADING_ENVIRONMENT_ERROR)
            status = STATUS_USAGE;
    }
    output_flush();
    return status;
}

static enum exit_status grade_class(const struct check_settings *settings,
                                    const struct class_paths *paths, struct roster *roster)
{
    struct output_directory directory;
    struct error error;
    enum exit_status status = STATUS_USAGE;
    if (output_directory_open(&directory, paths->output_directory, &error) &&
        class_output_load_manual_points(&directory, roster, &error)) {
        path_list_add_canonical(&settings->sandbox_policy->hidden_paths, paths->output_directory);
        path_list_add_canonical(&settings->sandbox_policy->hidden_paths, paths->submissions);
        const struct worker_pool_options pool = {
            .job_count = (size_t)option_get_or_default(option_values.jobs, WORKER_POOL_ALL_CORES),
            .grade_student = grade_student,
            .context = &(struct grading_context){settings, &directory, roster},
            .show_progress = isatty(STDERR_FILENO) ? show_progress : nullptr,
        };
        worker_pool_run(&pool, roster);
        if (pool.show_progress != nullptr)
            fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
        status = commit_results(&directory, paths, roster);
    } else {
        output_report_error(&error);
    }
    output_directory_close(&directory);
    return status;
}

static enum exit_status run_grade(struct operands operands)
{
    struct check_settings settings;
    if (!check_options_build_settings(&settings, grade_command.name, operands.values[0]))
        return STATUS_USAGE;
    if (operands.count != 2)
        return command_report_usage_error(
            grade_command.name,
            "give the course site's download, or one directory with an entry for each student");
    if (option_values.output_directory == nullptr || *option_values.output_directory == '\0')
        return command_report_usage_error(grade_command.name,
                                          "give a directory for the results, with --out");

    if (option_values.column != nullptr && option_values.roster == nullptr)
        return command_report_usage_error(grade_command.name, "--column goes with --roster");

    struct roster roster = {.assignment = settings.assignment, .rubric = &settings.rubric};
    struct grade_sheet sheet = {};
    struct error error;
    enum exit_status status = STATUS_USAGE;
    const struct class_paths paths = {option_values.output_directory, operands.values[1],
                                      settings.rubric_path, option_values.roster,
                                      option_values.roster != nullptr ? &sheet : nullptr};
    signal_deferral_begin();
    if ((paths.sheet == nullptr ||
         grade_sheet_read(&sheet, paths.sheet_path, option_values.column, &error)) &&
        download_read(&roster, paths.submissions, settings.sandbox_policy, &error) &&
        class_output_validate_paths(&paths, &roster, &error))
        status = grade_class(&settings, &paths, &roster);
    else if (!signal_deferral_has_pending())
        output_report_error(&error);
    roster_free(&roster);
    csv_free(&sheet.csv);
    signal_deferral_end();
    return status;
}

const struct command grade_command = {
    .name = "grade",
    .usage = "grade GAME DOWNLOAD --out DIRECTORY [OPTION...]",
    .summary = "grade a class: a gradebook, reports, and what it got wrong",
    .details =
        "DOWNLOAD is the archive from Canvas, Moodle, Blackboard, Gradescope or GitHub Classroom, "
        "or a directory. In a plain directory each entry is one student: a source file in C, C++, "
        "Java, Python or MIPS, an archive, or a directory with the source inside. Writes "
        "gradebook.csv, class.html and a report for each student. Exits with 2 if an environment "
        "error, such as a missing compiler, left anyone ungraded, and otherwise with 0.\n\n"
        "Each program runs in a sandbox: it has no network, "
        "reads only its own files and the system's, and writes only a temporary directory.",
    .example = "foresight grade blackjack submissions --out marks",
    .options = {options, check_options},
    .list_operands = check_options_list_assignments,
    .takes_operands = true,
    .run = run_grade,
};
