#include "process/sandbox/installation.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "process/sandbox/paths.h"

#define RUNTIME_PATHS "lib lib64 libexec pyvenv.cfg conf/*.properties conf/security"

void installation_allow_prefix(struct sandbox *sandbox, const char *prefix)
{
    /* Not "share" or "etc": under ~/.local those hold the user's data. */
    sandbox_allow_matches(sandbox, prefix, "bin include *-linux-gnu " RUNTIME_PATHS);
}

/* A version manager that cannot read its version file falls back to another version. */
static void allow_version_files(struct sandbox *sandbox)
{
    char *directory = realpath(".", nullptr);
    for (char *slash = directory; slash != nullptr;) {
        sandbox_allow_matches(sandbox, directory, ".*-version .tool-versions");
        slash = strrchr(directory, '/');
        if (slash != nullptr)
            *slash = '\0';
    }
    free(directory);
}

/* A script in ~/bin has no installation, so the rest of that directory stays unreadable. */
static void allow_implied_installation(struct sandbox *sandbox, const char *program)
{
    char *directory = path_get_parent(program);
    char *prefix = path_get_parent(directory);
    const bool is_new = path_list_add_canonical(&sandbox->program_directories, directory);
    if (is_new && strcmp(path_get_basename(directory), "bin") == 0) {
        sandbox_allow_matches(sandbox, prefix, RUNTIME_PATHS);
    } else if (is_new &&
               strcmp(path_get_basename(directory), "shims") == 0) { /* pyenv, rbenv, asdf */
        sandbox_allow_path(sandbox, prefix);
        allow_version_files(sandbox);
    }
    free(prefix);
    free(directory);
}

void installation_allow_program(struct sandbox *sandbox, const char *name)
{
    char *program = path_find_program(name);
    char *target = program != nullptr ? realpath(program, nullptr) : nullptr;
    if (target != nullptr && path_is_executable_file(target)) {
        sandbox_allow_path(sandbox, target);
        allow_implied_installation(sandbox, program);
        allow_implied_installation(sandbox, target);
    }
    free(target);
    free(program);
}
