#include "grader/check.h"

#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/name_table.h"
#include "base/text.h"
#include "grader/environment_error.h"
#include "grader/submission/build.h"
#include "grader/submission/custom_build.h"
#include "grader/submission/load_error.h"
#include "grader/submission/source_files.h"
#include "mips/simulator.h"
#include "process/limit_monitor.h"
#include "process/sandbox/command_access.h"
#include "process/signal_deferral.h"

/* The short timeout is this fraction of the timeout, or this multiple of `max_run_seconds`. */
constexpr double SHORT_TIMEOUT_FRACTION = 1.0 / 50;
constexpr double SHORT_TIMEOUT_MARGIN = 4;
constexpr double MIN_SHORT_TIMEOUT = 1.5 * LIMIT_MONITOR_POLL_SECONDS; /* longer than one poll */
constexpr double OUTPUT_COST_FACTOR = 1.5;    /* allows for parsing the output */
constexpr size_t MIN_OUTPUT_LIMIT = 32 << 10; /* bytes, after excessive output */
constexpr size_t OUTPUT_LIMIT_MARGIN = 4;     /* the multiple of `max_output_size` then allowed */
/* Budget for `overhead_seconds`. With the remaining runs, a check stays under three timeouts. */
constexpr double MAX_OVERHEAD_TIMEOUTS = 2.6;

bool assignment_find(const char *name, const struct assignment **assignment, struct error *error)
{
    struct name_list names = {.category = "assignment"};
    for (size_t i = 0; assignments[i] != nullptr; i++)
        name_list_append(&names, assignments[i]->name);
    if (name == nullptr) {
        error_set(error, "", (struct position){}, "name the assignment: ");
        for (size_t i = 0; i < names.count; i++) {
            error_append_cause(error, text_get_list_separator(i, names.count));
            error_append_cause(error, names.names[i]);
        }
        return false;
    }
    size_t index;
    if (!name_list_find(&names, name, &index, error))
        return false;
    *assignment = assignments[index];
    return true;
}

struct check_result check_create_result(const struct check_settings *settings, bool is_mips)
{
    const struct rubric_item_specs specs = settings->assignment->item_specs;
    struct check_result result = {
        .game = settings->assignment->name,
        .item_count = rubric_count_items(&settings->rubric, specs, is_mips),
    };
    for (size_t i = 0; i < result.item_count; i++)
        result.items[i] =
            (struct rubric_item){.spec = &specs.rows[i],
                                 .weight = rubric_get_weight(&settings->rubric, specs, i, is_mips)};
    return result;
}

static void run_assignment_tests(struct check *check)
{
    struct check_result *result = check->result;
    if (result_get_max_score(result) == 0)
        result_abort_grading(
            result, GRADING_ENVIRONMENT_ERROR,
            "the rubric gives weight only to subroutines, and those are graded only in "
            "a MIPS source");
    if (result->grading == GRADING_DONE)
        check->settings->assignment->run_tests(check);
    if (result->grading != GRADING_DONE)
        result_clear_scores(result);
}

static bool open_sandbox(struct sandbox *sandbox, const struct check_settings *settings,
                         const char *hidden_path, struct check_result *result)
{
    struct error error;
    return sandbox_open(sandbox, settings->sandbox_policy, hidden_path, &error) ||
           result_abort_with_error(result, GRADING_ENVIRONMENT_ERROR, &error);
}

struct check_result check_command_line(const struct check_settings *settings, char *const *command)
{
    struct check_result result = check_create_result(settings, false);
    struct sandbox sandbox;
    if (open_sandbox(&sandbox, settings, nullptr, &result)) {
        sandbox_allow_path(&sandbox, ".");
        command_access_allow(&sandbox, settings->toolchain, command);
        run_assignment_tests(&(struct check){settings, &result,
                                             .program = {.command = command, .sandbox = &sandbox}});
    }
    sandbox_close(&sandbox);
    return result;
}

/* One command cannot fit every student's files, so a program that did not start gets no score. It
 * is an environment error only if the shell found no such command. */
static void classify_failed_start(const struct check *check)
{
    struct check_result *result = check->result;
    if (result->grading == GRADING_ENVIRONMENT_ERROR && result->exit_status != 0 &&
        result->exit_status != STATUS_COMMAND_NOT_FOUND)
        result->grading = GRADING_NO_PROGRAM;
    if (rubric_item_get_pass_fraction(&result->items[0]) > 0 || check->has_hung ||
        (check->has_succeeded && check->max_output_size > 0))
        return;
    const struct buffer *messages = &result->items[0].failure.abnormal_run.error_output;
    result_abort_grading(result, GRADING_NO_PROGRAM,
                         "under --run it failed or printed nothing%s%.1000s",
                         messages->length > 0 ? ": " : "", buffer_get_text(messages));
    result_clear_scores(result);
}

struct check_result check_with_commands(const struct check_settings *settings, const char *path,
                                        const char *class_directory)
{
    struct check_result result = check_create_result(settings, false);
    struct sandbox sandbox;
    struct string_list command = custom_build_create_command(settings->run_command);
    if (open_sandbox(&sandbox, settings, class_directory, &result) &&
        custom_build_run(&sandbox, settings->toolchain, path, settings->build_command, &result)) {
        command_access_allow(&sandbox, settings->toolchain, command.items);
        struct check check = {
            settings, &result,
            .program = {command.items, .directory = sandbox.directory, .sandbox = &sandbox}};
        run_assignment_tests(&check);
        classify_failed_start(&check);
    }
    string_list_free(&command);
    sandbox_close(&sandbox);
    return result;
}

struct check_result check_program(const struct check_settings *settings,
                                  const struct source_files *files, const struct source_file *main,
                                  const char *class_directory)
{
    struct check_result result = check_create_result(settings, main->language == LANGUAGE_MIPS);
    struct sandbox sandbox = {};
    struct submission submission = {
        .sandbox = &sandbox,
        .toolchain = settings->toolchain,
        .mars_path = settings->mars_jar_path,
        .spec = settings->assignment->handout,
        .files = files,
        .main_file = main,
        .language = main->language,
    };
    buffer_append(&result.source_path, main->path);
    if (candidate_file_is_supported(main, &result) &&
        open_sandbox(&sandbox, settings, class_directory, &result) &&
        submission_build(&submission, &result))
        run_assignment_tests(
            &(struct check){settings, &result, &submission,
                            .program = {submission.command.items, .directory = sandbox.directory,
                                        .sandbox = &sandbox, .is_direct = true}});
    submission_free(&submission);
    sandbox_close(&sandbox);
    return result;
}

/* The temporary directory's name is irrelevant to a student and differs between runs. */
static void remove_directory_prefix(struct buffer *errors, const char *directory)
{
    constexpr int MAX_OCCURRENCES = 2000;
    const char *match = buffer_get_text(errors);
    for (int i = 0; i < MAX_OCCURRENCES && (match = strstr(match, directory)) != nullptr; i++) {
        const size_t length = strlen(directory);
        buffer_remove_range(errors, (size_t)(match - errors->bytes),
                            length + strspn(match + length, "/."));
    }
}

static void record_cost(struct check *check, const struct subprocess_result *run)
{
    if (run->termination_reason == TERMINATION_EXITED) {
        check->max_run_seconds = MAX(check->max_run_seconds, run->charged_seconds);
        check->max_output_size =
            MAX(check->max_output_size, run->output.length + run->error_output.length);
    } else if (subprocess_has_stalled(run)) {
        check->max_run_seconds = MAX(check->max_run_seconds, run->last_output_seconds);
        /* Uses the nominal time, so that scores do not depend on polling latency. */
        check->overhead_seconds += run->timeout_seconds + LIMIT_MONITOR_POLL_SECONDS;
    } else if (subprocess_exceeded_limit(run)) {
        check->has_excessive_output =
            check->has_excessive_output ||
            run->output.length + run->error_output.length > OUTPUT_LIMIT_MARGIN * MIN_OUTPUT_LIMIT;
        check->overhead_seconds += OUTPUT_COST_FACTOR * run->charged_seconds;
    }
}

static struct subprocess_result run_with_timeout(struct check *check, double timeout,
                                                 const char *activity,
                                                 struct subprocess_input input)
{
    struct check_result *result = check->result;
    if (result->grading != GRADING_DONE || signal_deferral_has_pending())
        return (struct subprocess_result){.termination_reason = TERMINATION_NOT_STARTED};
    check->run_count++;
    if (check->settings->show_progress != nullptr)
        check->settings->show_progress(check->run_count, activity);

    check->program.timeout_seconds = timeout;
    if (check->has_excessive_output)
        check->program.output_limit_bytes =
            MIN(MAX(MIN_OUTPUT_LIMIT, OUTPUT_LIMIT_MARGIN * check->max_output_size),
                (size_t)OUTPUT_LIMIT_MIB << 20);
    struct subprocess_result run = subprocess_run(&check->program, input);
    run.had_reduced_timeout = timeout < check->settings->timeout_seconds;
    record_cost(check, &run);
    if (run.termination_reason == TERMINATION_EXITED && run.code != 0)
        result->exit_status = run.code;
    result->has_leaked_processes = result->has_leaked_processes || run.left_children;
    if (check->program.sandbox != nullptr)
        remove_directory_prefix(&run.error_output, check->program.sandbox->directory);
    if (check_is_mips(check))
        mips_simulator_remove_banner(&run.output);
    if (check->submission != nullptr && !check->has_succeeded)
        load_error_detect(result, check->submission->language, &run);
    check->has_succeeded =
        check->has_succeeded || (run.termination_reason == TERMINATION_EXITED && run.code == 0);
    environment_error_detect(result, &check->program, &run, check->run_count == 1);
    return run;
}

static double get_short_timeout(const struct check *check)
{
    const double timeout = check->settings->timeout_seconds;
    const double min_timeout = MAX(timeout * SHORT_TIMEOUT_FRACTION, MIN_SHORT_TIMEOUT);
    return MIN(MAX(min_timeout, check->max_run_seconds * SHORT_TIMEOUT_MARGIN), timeout);
}

struct subprocess_result check_run_with_short_timeout(struct check *check, const char *activity,
                                                      struct subprocess_input input)
{
    return run_with_timeout(check, get_short_timeout(check), activity, input);
}

struct subprocess_result check_run(struct check *check, const char *activity,
                                   struct subprocess_input input)
{
    const double timeout =
        check->has_hung ? get_short_timeout(check) : check->settings->timeout_seconds;
    const struct subprocess_result run = run_with_timeout(check, timeout, activity, input);
    check->has_hung = check->has_hung || run.termination_reason == TERMINATION_TIMED_OUT ||
                      run.termination_reason == TERMINATION_OUTPUT_LIMIT;
    return run;
}

double check_get_remaining_seconds(const struct check *check)
{
    /* The polling interval dominates a timeout under 1 s, so the budget assumes at least 1 s. */
    return MAX_OVERHEAD_TIMEOUTS * MAX(check->settings->timeout_seconds, 1.0) -
           check->overhead_seconds;
}

bool check_has_time_for_run(const struct check *check, double reserved_seconds)
{
    return check->result->grading == GRADING_DONE && !signal_deferral_has_pending() &&
           check_get_remaining_seconds(check) - reserved_seconds >= get_short_timeout(check);
}

void check_reset_hang_state(struct check *check, const struct subprocess_result *retained_run)
{
    check->has_hung = retained_run != nullptr && subprocess_exceeded_limit(retained_run);
}

bool check_is_mips(const struct check *check)
{
    return check->submission != nullptr && check->submission->language == LANGUAGE_MIPS;
}

bool check_can_continue(const struct check *check)
{
    return check_has_time_for_run(check, 0);
}
