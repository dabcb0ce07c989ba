#include "process/sandbox/paths.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/file.h"

bool path_is_below(const char *path, const char *directory)
{
    const size_t length = strcmp(directory, "/") == 0 ? 0 : strlen(directory);
    return strncmp(path, directory, length) == 0 && path[length] == '/' && path[length + 1] != '\0';
}

bool path_is_directory(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_executable_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

char *path_get_parent(const char *path)
{
    char *copy = alloc_copy_string(path);
    char *parent = alloc_copy_string(dirname(copy));
    free(copy);
    return parent;
}

bool path_list_add_canonical(struct string_list *list, const char *path)
{
    char *canonical = realpath(path, nullptr);
    const bool is_new = canonical != nullptr && !string_list_contains(list, canonical);
    if (is_new)
        string_list_append(list, "%s", canonical);
    free(canonical);
    return is_new;
}

struct string_list path_list_split(const char *text, const char *separators)
{
    struct string_list parts = {};
    char *copy = alloc_copy_string(text);
    for (char *rest = copy; rest != nullptr;) {
        const char *part = strsep(&rest, separators);
        if (*part != '\0')
            string_list_append(&parts, "%s", part);
    }
    free(copy);
    return parts;
}

char *path_find_program(const char *name)
{
    if (strchr(name, '/') != nullptr)
        return alloc_copy_string(name);
    const char *search_path = getenv("PATH");
    struct string_list directories =
        path_list_split(search_path != nullptr ? search_path : "/bin:/usr/bin", ":");
    char *program = nullptr;
    for (size_t i = 0; program == nullptr && i < directories.count; i++) {
        program = path_join(directories.items[i], name);
        if (!path_is_executable_file(program)) {
            free(program);
            program = nullptr;
        }
    }
    string_list_free(&directories);
    return program;
}
