/* Replaces the Linux modules on other systems, where a sandbox cannot be opened. */
#include <stdlib.h>

#include "process/sandbox/landlock.h"
#include "process/sandbox/syscall_broker.h"
#include "process/sandbox/syscall_filter.h"

bool landlock_open(struct landlock_ruleset *ruleset, struct error *error)
{
    ruleset->fd = -1;
    return FAIL(error, "Landlock exists only on Linux");
}

void landlock_close([[maybe_unused]] struct landlock_ruleset *ruleset)
{
}

/* The functions below are called only after landlock_open() has succeeded. */

void landlock_allow_path([[maybe_unused]] const struct landlock_ruleset *ruleset,
                         [[maybe_unused]] const char *path,
                         [[maybe_unused]] enum file_access access)
{
    abort();
}

void landlock_allow_fd([[maybe_unused]] const struct landlock_ruleset *ruleset,
                       [[maybe_unused]] int fd, [[maybe_unused]] enum file_access access)
{
    abort();
}

bool landlock_enforce([[maybe_unused]] const struct landlock_ruleset *ruleset)
{
    abort();
}

bool syscall_filter_compile([[maybe_unused]] struct buffer *filter,
                            [[maybe_unused]] struct error *error)
{
    abort();
}

int syscall_filter_enforce([[maybe_unused]] const struct buffer *filter)
{
    abort();
}

bool syscall_broker_handle_request([[maybe_unused]] int listener_fd,
                                   [[maybe_unused]] const char *writable_directory)
{
    abort();
}
