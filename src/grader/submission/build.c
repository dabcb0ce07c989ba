#include "grader/submission/build.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/file.h"
#include "base/string_list.h"
#include "base/text.h"
#include "grader/environment_error.h"
#include "grader/submission/c_compiler.h"
#include "grader/submission/compiler.h"
#include "grader/submission/file_roles.h"
#include "grader/submission/java.h"
#include "grader/submission/mips_errors.h"
#include "grader/submission/source_files.h"
#include "mips/simulator.h"
#include "mips/source_loader.h"
#include "process/jvm_options.h"
#include "process/sandbox/paths.h"
#include "process/subprocess.h"

/* The original bytes of `file`, or its UTF-8 text if the compiler would reject that encoding. */
static const struct buffer *get_compiler_input(const struct source_file *file)
{
    const char *original = buffer_get_text(&file->original);
    if (file->language == LANGUAGE_JAVA)
        return file->is_utf8 && text_get_bom_length(original) == 0 ? &file->original : &file->text;
    if (file->language == LANGUAGE_PYTHON)
        return file->is_utf8 || source_file_declares_encoding(file) ? &file->original : &file->text;
    return &file->original;
}

static bool write_sandbox_file(const struct submission *submission, const char *name,
                               const struct buffer *text, struct check_result *result)
{
    struct error error;
    return sandbox_write_file(submission->sandbox, name, text, &error) ||
           result_abort_with_error(result, GRADING_ENVIRONMENT_ERROR, &error);
}

/* Returns the executable's path, which the caller frees. On failure, aborts grading. */
static char *select_tool(const struct submission *submission, enum tool tool,
                         struct check_result *result)
{
    struct error error;
    char *executable = toolchain_select(submission->toolchain, tool, submission->sandbox, &error);
    if (executable == nullptr)
        result_abort_with_error(result, GRADING_ENVIRONMENT_ERROR, &error);
    return executable;
}

/* Appends the executable of `tool` as the first word of `submission->command`. */
static bool select_runtime(struct submission *submission, enum tool tool,
                           struct check_result *result)
{
    char *executable = select_tool(submission, tool, result);
    if (executable == nullptr)
        return false;
    string_list_append(&submission->command, "%s", executable);
    submission->sandbox->tool_directory = path_get_parent(executable);
    free(executable);
    return true;
}

static bool build_c(struct submission *submission, struct check_result *result)
{
    string_list_append(&submission->command, C_PROGRAM_PATH);
    submission->compiler_path =
        select_tool(submission, submission->language == LANGUAGE_CXX ? TOOL_CXX : TOOL_CC, result);
    if (submission->compiler_path == nullptr)
        return false;
    struct build_plan plan = c_compiler_create_build_plan(submission);
    return compiler_execute_plan(submission->sandbox, &plan, result);
}

/* Copies `file` to the path that its package and class require, unless `paths` has that path. */
static bool copy_java_file(const struct submission *submission, const struct source_file *file,
                           struct string_list *paths, struct check_result *result)
{
    struct java_names names = java_parse_names(file);
    bool ok = true;
    if (!string_list_contains(paths, names.path.bytes)) {
        string_list_append(paths, "%s", names.path.bytes);
        ok = write_sandbox_file(submission, names.path.bytes, get_compiler_input(file), result);
    }
    java_names_free(&names);
    return ok;
}

/* The main file comes first in `paths`. */
static bool copy_java_files(const struct submission *submission, struct string_list *paths,
                            struct check_result *result)
{
    const struct source_files *files = submission->files;
    bool ok = copy_java_file(submission, submission->main_file, paths, result);
    for (int is_obsolete = 0; is_obsolete <= 1; is_obsolete++) {
        for (const struct source_file *file = files->items;
             ok && file < files->items + files->count; file++) {
            if (file->language == LANGUAGE_JAVA && source_file_is_obsolete(file) == is_obsolete &&
                !source_file_matches(file, "org\\.junit"))
                ok = copy_java_file(submission, file, paths, result);
        }
    }
    return ok;
}

static struct string_list create_javac_command(const struct submission *submission,
                                               const struct string_list *paths, size_t path_count)
{
    struct string_list command = {};
    string_list_append(&command, "%s", submission->compiler_path);
    jvm_append_options(&command, "-J", submission->sandbox->policy->memory_limit_mib);
    /* Skips the verification of javac's own bytecode, which takes a tenth of its run time. */
    string_list_append_words(&command, "-J-XX:-PrintWarnings -J-XX:+UnlockDiagnosticVMOptions "
                                       "-J-XX:-BytecodeVerificationRemote");
    string_list_append_words(&command, "-encoding UTF-8 -nowarn -proc:none -cp .");
    for (size_t i = 0; i < MIN(path_count, paths->count); i++)
        string_list_append(&command, "%s", paths->items[i]);
    return command;
}

/* javac finds any class that is in a file of the same name, so the main file usually suffices. */
static bool compile_java(const struct submission *submission, const struct string_list *paths,
                         struct check_result *result)
{
    struct build_plan plan = {
        .commands = {create_javac_command(submission, paths, 1)},
        .command_count = 1,
        .reportable_count = 1,
        .control_command = create_javac_command(submission, paths, 0),
        .control_path = "./.control/Control.java",
        .control_source = "class Control {}\n",
    };
    if (paths->count > 1)
        plan.commands[plan.command_count++] = create_javac_command(submission, paths, paths->count);
    return compiler_execute_plan(submission->sandbox, &plan, result);
}

static bool build_java(struct submission *submission, struct check_result *result)
{
    submission->compiler_path = select_tool(submission, TOOL_JAVAC, result);
    if (submission->compiler_path == nullptr || !select_runtime(submission, TOOL_JAVA, result))
        return false;
    struct java_names names = java_parse_names(submission->main_file);
    jvm_append_options(&submission->command, "", submission->sandbox->policy->memory_limit_mib);
    string_list_append_words(&submission->command, "-DONLINE_JUDGE=true -cp .");
    string_list_append(&submission->command, "%s", names.main_class.bytes);
    java_names_free(&names);

    struct string_list paths = {};
    const bool ok =
        copy_java_files(submission, &paths, result) && compile_java(submission, &paths, result);
    string_list_free(&paths);
    return ok;
}

/* Relative imports require running `main_file` as a module. */
static void append_python_arguments(struct string_list *command,
                                    const struct source_file *main_file)
{
    struct buffer text = {};
    string_list_append_words(command, "-X utf8");
    if (source_file_matches(main_file, "^from \\.")) {
        for (const char *next = main_file->path; next < path_get_extension(main_file->path); next++)
            buffer_append_bytes(&text, *next == '/' ? "." : next, 1);
        string_list_append(command, "-m%s", buffer_get_text(&text));
    } else {
        string_list_append(command, "./%s", main_file->path);
    }
    buffer_free(&text);
}

/* Python has no build step; load_error_detect() checks the first run instead. */
static bool build_python(struct submission *submission, struct check_result *result)
{
    if (!select_runtime(submission, TOOL_PYTHON, result))
        return false;
    append_python_arguments(&submission->command, submission->main_file);
    const char *path = submission->main_file->path;
    /* An import may be relative to any ancestor directory of the main file. */
    struct buffer directories = {};
    for (const char *slash = path; (slash = strchr(slash + 1, '/')) != nullptr;)
        buffer_format(&directories, ":%.*s", (int)(slash - path), path);
    string_list_append(&submission->sandbox->variables, "PYTHONPATH=.%s",
                       buffer_get_text(&directories));
    buffer_free(&directories);
    return true;
}

static bool load_mips_source(struct submission *submission, struct mips_error *error)
{
    const struct source_files *files = submission->files;
    struct mips_file mips_files[COUNT_OF(files->items)];
    for (size_t i = 0; i < files->count; i++)
        mips_files[i] =
            (struct mips_file){files->items[i].path, buffer_get_text(&files->items[i].text)};
    submission->mips_source = (struct mips_source){.is_for_spim = submission->mars_path == nullptr};
    return mips_source_load(&submission->mips_source, mips_files, files->count,
                            (size_t)(submission->main_file - files->items), error);
}

struct assembler_context {
    const struct submission *submission;
    struct check_result *result;
};

static bool run_assembler(void *context, const struct buffer *input, struct subprocess_result *run)
{
    const struct assembler_context *assembler = context;
    const struct sandbox *sandbox = assembler->submission->sandbox;
    const struct subprocess_spec program = {assembler->submission->command.items,
                                            BUILD_TIMEOUT_SECONDS, sandbox->directory, sandbox,
                                            .is_direct = true};
    *run = subprocess_run(&program, (struct subprocess_input){.text = input});
    environment_error_detect(assembler->result, &program, run, true);
    return assembler->result->grading == GRADING_DONE;
}

static bool build_mips(struct submission *submission, struct check_result *result)
{
    if (!select_runtime(submission, submission->mars_path != nullptr ? TOOL_JAVA : TOOL_SPIM,
                        result))
        return false;
    if (submission->mars_path != nullptr)
        sandbox_allow_path(submission->sandbox, submission->mars_path);
    mips_simulator_append_arguments(&submission->command, submission->mars_path,
                                    submission->sandbox->policy->memory_limit_mib);
    const struct mips_simulator simulator = {submission->sandbox, run_assembler,
                                             &(struct assembler_context){submission, result}};
    struct mips_error error = {};
    const bool ok = load_mips_source(submission, &error) &&
                    (submission->spec.entry_subroutine != nullptr ||
                     mips_simulator_load_program(&simulator, &submission->mips_source, &error));
    result_record_mips_error(result, &error);
    mips_error_free(&error);
    return ok;
}

/* Copies all files but Java sources. A data file under the main file's directory is also copied
 * relative to the working directory. */
static bool copy_files(const struct submission *submission, struct check_result *result)
{
    const char *main_file = submission->main_file->path;
    const size_t directory_length = (size_t)(path_get_basename(main_file) - main_file);
    bool ok = true;
    for (size_t i = 0; ok && i < submission->files->count; i++) {
        const struct source_file *file = &submission->files->items[i];
        if (file->language != LANGUAGE_JAVA)
            ok = write_sandbox_file(submission, file->path, get_compiler_input(file), result);
        if (ok && file->language == LANGUAGE_NONE && directory_length > 0 &&
            strncmp(file->path, main_file, directory_length) == 0)
            ok = write_sandbox_file(submission, file->path + directory_length, &file->original,
                                    result);
    }
    return ok;
}

bool submission_build(struct submission *submission, struct check_result *result)
{
    if (!copy_files(submission, result))
        return false;
    if (submission->language == LANGUAGE_JAVA)
        return build_java(submission, result);
    if (submission->language == LANGUAGE_MIPS)
        return build_mips(submission, result);
    return submission->language == LANGUAGE_PYTHON ? build_python(submission, result)
                                                   : build_c(submission, result);
}

void submission_free(struct submission *submission)
{
    string_list_free(&submission->command);
    mips_source_free(&submission->mips_source);
    free(submission->compiler_path);
}
