#include "process/sandbox/command_access.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "process/sandbox/installation.h"
#include "process/sandbox/paths.h"

#define SHELL_SEPARATORS " \t\n;|&()<>'\"`"

static void allow_named_program(struct sandbox *sandbox, struct toolchain *toolchain,
                                const char *name)
{
    installation_allow_program(sandbox, name);
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++) {
        struct error ignored; /* the command reports a broken tool when it runs it */
        if (strcmp(name, tool_get_name(tool)) == 0)
            free(toolchain_select(toolchain, tool, sandbox, &ignored));
    }
}

/* An argument may be a path, a list such as "--class-path=a:b", or a script for "sh -c". */
static void allow_argument(struct sandbox *sandbox, struct toolchain *toolchain,
                           const char *argument)
{
    sandbox_allow_path(sandbox, argument);
    allow_named_program(sandbox, toolchain, argument);
    const bool is_script = strpbrk(argument, SHELL_SEPARATORS) != nullptr;
    struct string_list parts = path_list_split(argument, is_script ? SHELL_SEPARATORS : "=:");
    for (size_t i = 0; i < parts.count; i++) {
        if (is_script)
            allow_named_program(sandbox, toolchain, parts.items[i]);
        else
            sandbox_allow_path(sandbox, parts.items[i]);
    }
    string_list_free(&parts);
}

static bool is_in_any_directory(char *const *directories, const char *name)
{
    bool is_found = false;
    for (; !is_found && *directories != nullptr; directories++) {
        char *path = path_join(*directories, name);
        is_found = path_is_executable_file(path);
        free(path);
    }
    return is_found;
}

/*
 * A search of PATH skips a program that it cannot run, so a script would silently get the system's
 * python3 in place of pyenv's. Each program that shadows one of the system's is therefore allowed.
 */
static void allow_shadowing_programs(struct sandbox *sandbox, const char *directory)
{
    static char *const system_directories[] = {"/usr/bin", "/usr/local/bin", nullptr};
    char *canonical = realpath(directory, nullptr);
    DIR *stream =
        canonical != nullptr && !path_is_below(canonical, "/usr") ? opendir(canonical) : nullptr;
    free(canonical);
    if (stream == nullptr)
        return;
    for (const struct dirent *entry; (entry = readdir(stream)) != nullptr;) {
        if (strcmp(entry->d_name, PACKAGE_TARNAME) != 0 &&
            is_in_any_directory(system_directories, entry->d_name))
            installation_allow_program(sandbox, entry->d_name);
    }
    closedir(stream);
}

void command_access_allow(struct sandbox *sandbox, struct toolchain *toolchain,
                          char *const *command)
{
    if (sandbox->policy->is_disabled)
        return;
    for (; *command != nullptr; command++)
        allow_argument(sandbox, toolchain, *command);
    struct string_list directories = path_list_split(getenv("PATH"), ":");
    for (size_t i = 0; i < directories.count; i++)
        allow_shadowing_programs(sandbox, directories.items[i]);
    string_list_free(&directories);
}
