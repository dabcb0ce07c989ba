/*
 * The program in PATH may be a wrapper or a version manager's shim, so each tool is queried for its
 * installation path. That query reads nothing of a submission, and runs outside the sandbox.
 */
#include "process/sandbox/toolchain.h"

#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/file.h"
#include "process/sandbox/installation.h"
#include "process/sandbox/paths.h"
#include "process/subprocess.h"

constexpr int QUERY_TIMEOUT_SECONDS = 60;

struct location {
    char executable[PATH_MAX];
    char prefix[PATH_MAX];      /* empty if the executable's path implies it */
    char base_prefix[PATH_MAX]; /* of the Python that a virtual environment was made from */
    char linker[PATH_MAX];      /* that a compiler runs: a path, or a name to find in PATH */
};

enum cache_state { CACHE_EMPTY, CACHE_WRITING, CACHE_READY };

struct toolchain {
    atomic_int states[TOOL_COUNT];
    struct location locations[TOOL_COUNT];
};

/* GCC and clang both keep their own headers under PREFIX/lib. */
static void parse_compiler_output(const struct subprocess_result *result, struct location *location)
{
    struct string_list lines = path_list_split(buffer_get_text(&result->output), "\n");
    if (lines.count == 0 || lines.items[0][0] != '/' ||
        realpath(lines.items[0], location->prefix) == nullptr)
        location->prefix[0] = '\0';
    for (char *slash; (slash = strrchr(location->prefix, '/')) != nullptr;) {
        *slash = '\0';
        if (strcmp(slash + 1, "lib") == 0 || strcmp(slash + 1, "lib64") == 0)
            break;
    }
    string_list_free(&lines);
}

static void parse_linker_output(const struct subprocess_result *result, struct location *location)
{
    const char *output = buffer_get_text(&result->output);
    snprintf(location->linker, PATH_MAX, "%.*s", (int)strcspn(output, "\n"), output);
}

static void parse_java_output(const struct subprocess_result *result, struct location *location)
{
    static const char key[] = " java.home = ";
    const char *value = strstr(buffer_get_text(&result->error_output), key);
    if (value != nullptr)
        snprintf(location->prefix, PATH_MAX, "%.*s", (int)strcspn(value + strlen(key), "\n"),
                 value + strlen(key));
}

/* The interpreter is then run directly, since a shim takes longer than most tests. */
static void parse_python_output(const struct subprocess_result *result, struct location *location)
{
    struct string_list lines = path_list_split(buffer_get_text(&result->output), "\n");
    char *const fields[] = {location->executable, location->prefix, location->base_prefix};
    for (size_t i = 0; lines.count >= COUNT_OF(fields) && i < COUNT_OF(fields); i++)
        snprintf(fields[i], PATH_MAX, "%s", lines.items[lines.count - COUNT_OF(fields) + i]);
    string_list_free(&lines);
}

static const struct tool_spec {
    const char *name;
    const char *package;
    const char *query; /* arguments, with tabs between them; nullptr if there is none */
    void (*parse_output)(const struct subprocess_result *result, struct location *location);
    const char *library; /* relative to the executable; if it exists, no query is needed */
} tool_specs[TOOL_COUNT] = {
    [TOOL_CC] = {"cc", "gcc", "-print-file-name=include", parse_compiler_output, nullptr},
    [TOOL_CXX] = {"c++", "g++", "-print-file-name=include", parse_compiler_output, nullptr},
    [TOOL_JAVAC] = {"javac", "default-jdk-headless", "-J-XshowSettings:properties\t-J-version",
                    parse_java_output, "../lib/libjli.so"},
    [TOOL_JAVA] = {"java", "default-jre-headless", "-XshowSettings:properties\t-version",
                   parse_java_output, "../lib/libjli.so"},
    [TOOL_PYTHON] = {"python3", "python3",
                     "-I\t-c\timport sys; print(sys.executable, sys.prefix, sys.base_prefix, "
                     "sep='\\n')",
                     parse_python_output, nullptr},
    [TOOL_SPIM] = {"spim", "spim", nullptr, nullptr, nullptr},
};

struct toolchain *toolchain_create(void)
{
    void *memory = mmap(nullptr, sizeof(struct toolchain), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return alloc_check_result(memory != MAP_FAILED ? memory : nullptr);
}

const char *tool_get_name(enum tool tool)
{
    return tool_specs[tool].name;
}

static bool needs_query(const struct tool_spec *spec, const char *executable)
{
    char *target = spec->library != nullptr ? realpath(executable, nullptr) : nullptr;
    if (target == nullptr)
        return spec->query != nullptr;
    char *directory = path_get_parent(target);
    char *library = path_join(directory, spec->library);
    const bool is_found = access(library, F_OK) == 0;
    free(library);
    free(directory);
    free(target);
    return !is_found;
}

/* Runs `location->executable`, in `sandbox` unless that is nullptr, and updates `location`. */
static bool query_location(const struct tool_spec *spec, const struct sandbox *sandbox,
                           struct location *location, struct error *error)
{
    struct buffer line = {};
    buffer_format(&line, "%s\t%s", location->executable, spec->query);
    struct string_list command = path_list_split(line.bytes, "\t");
    struct subprocess_result result =
        subprocess_run(&(struct subprocess_spec){command.items, QUERY_TIMEOUT_SECONDS, "/", sandbox,
                                                 .is_direct = true},
                       (struct subprocess_input){});
    const char *message = result.termination_reason == TERMINATION_NOT_STARTED
                              ? strerror(result.code)
                          : result.error_output.length > 0 ? buffer_get_text(&result.error_output)
                                                           : buffer_get_text(&result.output);
    const bool ok = (result.termination_reason == TERMINATION_EXITED && result.code == 0) ||
                    FAIL(error, "%.200s does not run: %.*s", location->executable,
                         (int)MIN(strcspn(message, "\n"), 200U), message);
    if (ok)
        spec->parse_output(&result, location);
    subprocess_result_free(&result);
    string_list_free(&command);
    buffer_free(&line);
    return ok;
}

static void allow_location(struct sandbox *sandbox, const struct location *location)
{
    installation_allow_program(sandbox, location->executable);
    /* A compiler that finds these in PATH would skip one that it cannot read. */
    if (location->linker[0] != '\0') {
        installation_allow_program(sandbox, location->linker);
        installation_allow_program(sandbox, "as");
    }
    if (location->prefix[0] != '\0')
        installation_allow_prefix(sandbox, location->prefix);
    if (location->base_prefix[0] != '\0')
        installation_allow_prefix(sandbox, location->base_prefix);
}

/* A wrapper that is denied one toolchain may fall back to another. */
static bool verify_in_sandbox(const struct tool_spec *spec, struct sandbox *sandbox,
                              const struct location *expected, struct error *error)
{
    struct location actual = {};
    memcpy(actual.executable, expected->executable, PATH_MAX);
    allow_location(sandbox, expected);
    const bool ok = query_location(spec, sandbox, &actual, error) &&
                    (strcmp(actual.prefix, expected->prefix) == 0 ||
                     FAIL(error, "%s selects \"%.150s\" in place of \"%.150s\"", spec->name,
                          actual.prefix, expected->prefix));
    if (!ok)
        error_append_cause(error,
                           sandbox->policy->changes_user
                               ? ". The --user account, or the sandbox, may be denied its files."
                               : ". That happens only in the sandbox. Add the files that it reads "
                                 "with --allow PATH.");
    return ok;
}

static bool locate_tool(const struct tool_spec *spec, struct sandbox *sandbox,
                        struct location *location, struct error *error)
{
    char *program = path_find_program(spec->name);
    if (program == nullptr)
        return FAIL(error, "%s is needed and is not installed; on Debian, its package is %s",
                    spec->name, spec->package);
    /* Not realpath(), since a compiler driver acts on the name that it is called by. */
    char *working_directory = program[0] == '/' ? nullptr : getcwd(nullptr, 0);
    snprintf(location->executable, PATH_MAX, "%s%s%s",
             working_directory != nullptr ? working_directory : "",
             working_directory != nullptr ? "/" : "", program);
    free(working_directory);
    free(program);
    static const struct tool_spec linker_query = {.query = "-print-prog-name=ld",
                                                  .parse_output = parse_linker_output};
    if (spec->parse_output == parse_compiler_output &&
        !query_location(&linker_query, nullptr, location, error))
        return false;
    return !needs_query(spec, location->executable) ||
           (query_location(spec, nullptr, location, error) &&
            (sandbox->policy->is_disabled || verify_in_sandbox(spec, sandbox, location, error)));
}

char *toolchain_select(struct toolchain *toolchain, enum tool tool, struct sandbox *sandbox,
                       struct error *error)
{
    struct location location = {};
    int expected_state = CACHE_EMPTY;
    if (atomic_load(&toolchain->states[tool]) == CACHE_READY) {
        location = toolchain->locations[tool];
    } else if (!locate_tool(&tool_specs[tool], sandbox, &location, error)) {
        return nullptr;
    } else if (atomic_compare_exchange_strong(&toolchain->states[tool], &expected_state,
                                              CACHE_WRITING)) {
        toolchain->locations[tool] = location;
        atomic_store(&toolchain->states[tool], CACHE_READY);
    }
    allow_location(sandbox, &location);
    return alloc_copy_string(location.executable);
}
