/* The seccomp filter, which denies what Landlock ABI 1 does not cover. */
#ifndef PROCESS_SANDBOX_SYSCALL_FILTER_H
#define PROCESS_SANDBOX_SYSCALL_FILTER_H

#include "base/buffer.h"
#include "base/error.h"

/* Appends the filter's BPF instructions to `filter`. */
[[nodiscard]] bool syscall_filter_compile(struct buffer *filter, struct error *error);

/* Restricts this process and its descendants. Call it after landlock_enforce(). Returns the
 * descriptor for syscall_broker_handle_request(), or -1 with errno set. */
int syscall_filter_enforce(const struct buffer *filter);

#endif
