/* Measures the resource usage of a process tree from /proc. Without /proc, every value is 0. */
#ifndef PROCESS_RESOURCE_USAGE_H
#define PROCESS_RESOURCE_USAGE_H

#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

struct resource_usage {
    size_t process_count;
    bool is_busy; /* some thread is runnable or waiting for disk I/O */
    double cpu_seconds;
    uint64_t resident_bytes;
};

struct resource_usage resource_usage_measure_tree(pid_t root_pid);

/* `id` is that of a process or a thread. A process is not its own descendant. */
bool process_is_descendant(long id, pid_t ancestor_pid);

#endif
