#include "grader/submission/custom_build.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/alloc.h"
#include "base/file.h"
#include "grader/submission/compiler.h"
#include "grader/submission/source_files.h"
#include "grader/submission/tree_copy.h"
#include "process/sandbox/command_access.h"
#include "process/sandbox/paths.h"

/* Descends through directories that have one entry, as an archive of a project does. Returns the
 * path of a file or of a directory, which the caller frees. */
static char *find_project_path(const char *path)
{
    struct string_list names = {};
    struct error ignored; /* `path` is a file */
    char *entry = source_files_list_directory(&names, path, &ignored) && names.count == 1
                      ? path_join(path, names.items[0])
                      : nullptr;
    string_list_free(&names);
    struct stat status;
    const bool is_followed =
        entry != nullptr && lstat(entry, &status) == 0 && !S_ISLNK(status.st_mode);
    char *project_path = is_followed ? find_project_path(entry) : alloc_copy_string(path);
    free(entry);
    return project_path;
}

/* Appends `project_path` relative to `submission_path`. A directory ends in a slash. */
static void describe_source(struct buffer *out, const char *submission_path,
                            const char *project_path)
{
    const char *suffix = project_path + strlen(submission_path);
    if (path_is_directory(project_path))
        buffer_format(out, "%s/", *suffix != '\0' ? suffix + 1 : ".");
    else
        buffer_append(out, *suffix != '\0' ? suffix + 1 : path_get_basename(project_path));
}

struct string_list custom_build_create_command(const char *shell_code)
{
    struct string_list command = {};
    string_list_append_words(&command, "sh -c");
    string_list_append(&command, "%s", shell_code);
    return command;
}

static bool run_build_command(struct sandbox *sandbox, struct toolchain *toolchain,
                              const char *build_command, struct check_result *result)
{
    struct string_list command = custom_build_create_command(build_command);
    command_access_allow(sandbox, toolchain, command.items);
    /* A Makefile calls compilers that the command does not name. */
    command_access_allow(sandbox, toolchain, (char *[]){"cc c++ gcc g++ javac", nullptr});
    struct subprocess_result run =
        subprocess_run(&(struct subprocess_spec){command.items, BUILD_TIMEOUT_SECONDS,
                                                 sandbox->directory, .sandbox = sandbox},
                       (struct subprocess_input){});
    const bool has_exited = run.termination_reason == TERMINATION_EXITED;
    if (has_exited && run.code == STATUS_COMMAND_NOT_FOUND)
        result_abort_grading(result, GRADING_ENVIRONMENT_ERROR, "--build failed: %.500s",
                             buffer_get_text(&run.error_output));
    else if (!has_exited || run.code != 0)
        result_abort_grading(result, GRADING_DOES_NOT_BUILD, "%s%s%s%s",
                             has_exited ? "" : "error: the build crashed, or exceeded a limit\n",
                             buffer_get_text(&run.error_output), buffer_get_text(&run.output),
                             subprocess_was_denied_access(&run) ? SANDBOX_DENIAL_ADVICE "\n" : "");
    subprocess_result_free(&run);
    string_list_free(&command);
    return result->grading == GRADING_DONE;
}

bool custom_build_run(struct sandbox *sandbox, struct toolchain *toolchain, const char *path,
                      const char *build_command, struct check_result *result)
{
    char *submission_path = alloc_check_result(realpath(path, nullptr));
    char *project_path = find_project_path(submission_path);
    struct tree_copy copy = {sandbox, .skips_binaries = build_command != nullptr};
    struct error error;
    const bool is_copied = tree_copy_add(&copy, project_path, "", &error) &&
                           (copy.size > 0 || FAIL(&error, "there is no source in it"));
    if (is_copied)
        describe_source(&result->source_path, submission_path, project_path);
    free(project_path);
    free(submission_path);
    if (!is_copied)
        return result_abort_with_error(result, GRADING_NO_PROGRAM, &error);
    return build_command == nullptr || run_build_command(sandbox, toolchain, build_command, result);
}
