#include "grader/submission/compiler.h"

#include <errno.h>
#include <string.h>

#include "base/file.h"
#include "process/subprocess.h"

/* Appends the compiler's messages to `messages`. */
static enum termination_reason run_compiler(const struct sandbox *sandbox,
                                            const struct string_list *command, bool *succeeded,
                                            struct buffer *messages)
{
    struct subprocess_result run =
        subprocess_run(&(struct subprocess_spec){command->items, BUILD_TIMEOUT_SECONDS,
                                                 sandbox->directory, sandbox, .is_direct = true},
                       (struct subprocess_input){});
    *succeeded = run.termination_reason == TERMINATION_EXITED && run.code == 0;
    if (run.termination_reason == TERMINATION_NOT_STARTED)
        buffer_format(messages, "error: %s\n", strerror(run.code));
    else if (run.termination_reason != TERMINATION_EXITED)
        buffer_format(messages,
                      "error: %s crashed, or exceeded a limit on time, memory or output\n",
                      path_get_basename(command->items[0]));
    buffer_format(messages, "%s%s", buffer_get_text(&run.output),
                  buffer_get_text(&run.error_output));
    subprocess_result_free(&run);
    return run.termination_reason;
}

bool compiler_succeeds(const struct sandbox *sandbox, const struct string_list *command)
{
    struct buffer messages = {};
    bool succeeded;
    run_compiler(sandbox, command, &succeeded, &messages);
    buffer_free(&messages);
    return succeeded;
}

static size_t count_errors(const struct buffer *messages)
{
    size_t count = 0;
    for (const char *next = buffer_get_text(messages); (next = strstr(next, "error: ")) != nullptr;
         next++)
        count++;
    return count;
}

/* On failure, `messages` holds the output of the reportable command with the fewest errors. */
static bool try_commands(const struct sandbox *sandbox, const struct build_plan *plan,
                         struct buffer *messages)
{
    bool succeeded = false;
    enum termination_reason termination_reason = TERMINATION_EXITED;
    for (size_t i = 0;
         i < plan->command_count && !succeeded && termination_reason == TERMINATION_EXITED; i++) {
        struct buffer command_messages = {};
        termination_reason =
            run_compiler(sandbox, &plan->commands[i], &succeeded, &command_messages);
        const bool has_fewer_errors =
            i == 0 || (i < plan->reportable_count &&
                       count_errors(&command_messages) < count_errors(messages));
        buffer_free(has_fewer_errors ? messages : &command_messages);
        if (has_fewer_errors)
            *messages = command_messages;
    }
    return succeeded;
}

/* Aborts grading and returns false if the compiler rejects the control source. */
static bool verify_compiler(const struct sandbox *sandbox, struct build_plan *plan,
                            struct check_result *result)
{
    struct buffer text = {};
    struct error error;
    buffer_append(&text, plan->control_source);
    bool ok = sandbox_write_file(sandbox, plan->control_path, &text, &error) ||
              result_abort_with_error(result, GRADING_ENVIRONMENT_ERROR, &error);
    buffer_truncate(&text, 0);
    string_list_append(&plan->control_command, "%s", plan->control_path);
    if (ok)
        run_compiler(sandbox, &plan->control_command, &ok, &text);
    if (!ok)
        result_abort_grading(
            result, GRADING_ENVIRONMENT_ERROR, "%s cannot build even a correct program: %.500s",
            path_get_basename(plan->control_command.items[0]), buffer_get_text(&text));
    buffer_free(&text);
    return ok;
}

bool compiler_execute_plan(const struct sandbox *sandbox, struct build_plan *plan,
                           struct check_result *result)
{
    struct buffer messages = {};
    const bool succeeded = try_commands(sandbox, plan, &messages);
    if (!succeeded && verify_compiler(sandbox, plan, result))
        result_abort_grading(result, GRADING_DOES_NOT_BUILD, "%s%s", buffer_get_text(&messages),
                             !sandbox->policy->is_disabled &&
                                     strstr(buffer_get_text(&messages), strerror(EACCES)) != nullptr
                                 ? SANDBOX_DENIAL_ADVICE "\n"
                                 : "");
    buffer_free(&messages);
    for (size_t i = 0; i < plan->command_count; i++)
        string_list_free(&plan->commands[i]);
    string_list_free(&plan->control_command);
    return succeeded;
}
