/* Operations on paths and on lists of them, such as PATH. */
#ifndef PROCESS_SANDBOX_PATHS_H
#define PROCESS_SANDBOX_PATHS_H

#include "base/string_list.h"

/* Whether `path` is a descendant of `directory`, and not the same. Both are canonical. */
bool path_is_below(const char *path, const char *directory);
/* False for a symbolic link to a directory. */
bool path_is_directory(const char *path);
bool path_is_executable_file(const char *path);

/* The directory that contains `path`. The caller frees it. */
char *path_get_parent(const char *path);

/* Appends the canonical form of `path`, if the file exists and is not in the list. */
bool path_list_add_canonical(struct string_list *list, const char *path);

/* The nonempty parts of `text`, which may be nullptr, between any of the `separators`. */
struct string_list path_list_split(const char *text, const char *separators);

/* The file that a shell would run for `name`, or nullptr. The caller frees it. */
char *path_find_program(const char *name);

#endif
