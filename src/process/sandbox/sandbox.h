/*
 * The confinement of one submission. Its compiler and its program read the system's files and what
 * is explicitly allowed, and write only its temporary directory.
 */
#ifndef PROCESS_SANDBOX_SANDBOX_H
#define PROCESS_SANDBOX_SANDBOX_H

#include <sys/types.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/string_list.h"
#include "process/sandbox/landlock.h"

#define SANDBOX_DENIAL_ADVICE                                                                      \
    "The sandbox lets a program read only its own files and the system's, and write only its "     \
    "temporary directory. --allow PATH adds a readable path, and --no-sandbox turns it off."

/* The settings that all submissions share. */
struct sandbox_policy {
    bool is_disabled; /* the limits and `user_id` still apply */
    struct string_list allowed_paths;
    /* Canonical paths that stay unreadable when a directory above them is allowed. */
    struct string_list hidden_paths;
    bool changes_user;
    uid_t user_id;
    gid_t group_id;
    unsigned memory_limit_mib;
    struct buffer syscall_filter;
};

struct sandbox {
    const struct sandbox_policy *policy;
    char *directory; /* the temporary directory */
    struct landlock_ruleset ruleset;
    struct string_list readable_paths;
    struct string_list hidden_paths;
    struct string_list program_directories; /* whose installations are readable */
    struct string_list variables;           /* "NAME=value", added to the environment */
    char *tool_directory;                   /* is put first in PATH; may be nullptr */
};

/* Completes a policy whose options are set. Fails if this system cannot enforce it. */
[[nodiscard]] bool sandbox_policy_prepare(struct sandbox_policy *policy, struct error *error);

/* `hidden_path` may be nullptr. Call sandbox_close() whether or not this succeeds. */
[[nodiscard]] bool sandbox_open(struct sandbox *sandbox, const struct sandbox_policy *policy,
                                const char *hidden_path, struct error *error);
/* Also removes the temporary directory. Accepts a zeroed sandbox. */
void sandbox_close(struct sandbox *sandbox);

/* Creates a file at `relative_path` in the temporary directory, owned by the sandbox's user. */
[[nodiscard]] bool sandbox_write_file(const struct sandbox *sandbox, const char *relative_path,
                                      const struct buffer *text, struct error *error);

/* Makes a file or a directory tree readable. Ignores a missing one. */
void sandbox_allow_path(struct sandbox *sandbox, const char *path);
/* Allows each path in `directory` that matches one of the space-separated glob `patterns`. */
void sandbox_allow_matches(struct sandbox *sandbox, const char *directory, const char *patterns);

/* Replaces this process's environment with the one that a program gets. */
void sandbox_set_environment(const struct sandbox *sandbox);

/* Confines this process, just before exec(). Sets `*broker_fd` to the descriptor for
 * sandbox_handle_request(), or to -1 if there is none. Sets errno on failure. */
bool sandbox_enter(const struct sandbox *sandbox, int *broker_fd);
/* Returns false once no request can follow. `broker_fd` then stays ready, so stop waiting on it. */
bool sandbox_handle_request(const struct sandbox *sandbox, int broker_fd);

#endif
