/* Landlock, the Linux security module with which a process restricts its own file access. */
#ifndef PROCESS_SANDBOX_LANDLOCK_H
#define PROCESS_SANDBOX_LANDLOCK_H

#include "base/error.h"

enum file_access {
    FILE_ACCESS_LIST, /* the names in a directory, but not the contents of its files */
    FILE_ACCESS_READ, /* read, list and execute */
    FILE_ACCESS_WRITE,
};

/* A set of allow rules. Every access without a rule is denied. */
struct landlock_ruleset {
    int abi_version;
    int fd;
};

[[nodiscard]] bool landlock_open(struct landlock_ruleset *ruleset, struct error *error);
void landlock_close(struct landlock_ruleset *ruleset);

/* Allows `access` to a file, or to a whole directory tree. A missing file gets no rule. */
void landlock_allow_path(const struct landlock_ruleset *ruleset, const char *path,
                         enum file_access access);
void landlock_allow_fd(const struct landlock_ruleset *ruleset, int fd, enum file_access access);

/* Restricts this process and its descendants, and drops their privileges. Sets errno on failure. */
bool landlock_enforce(const struct landlock_ruleset *ruleset);

#endif
