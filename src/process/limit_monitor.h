/*
 * Checks a running program against its resource limits. The charged time is CPU time plus idle
 * time. It excludes waiting for a core, so system load does not cause a timeout.
 */
#ifndef PROCESS_LIMIT_MONITOR_H
#define PROCESS_LIMIT_MONITOR_H

#include <sys/types.h>

constexpr int OUTPUT_LIMIT_MIB = 4;
constexpr int DEFAULT_MEMORY_LIMIT_MIB = 1024;
constexpr int DISK_LIMIT_MIB = 64;
constexpr int PROCESS_COUNT_LIMIT = 64;

constexpr double LIMIT_MONITOR_POLL_SECONDS = 0.02;

enum termination_reason {
    TERMINATION_EXITED,
    TERMINATION_NOT_STARTED,
    TERMINATION_CRASHED,
    TERMINATION_SIMULATOR_FAULT, /* the error output has the details */
    TERMINATION_TIMED_OUT,       /* this and the following are exceeded limits */
    TERMINATION_OUTPUT_LIMIT,
    TERMINATION_MEMORY_LIMIT,
    TERMINATION_DISK_LIMIT,
    TERMINATION_PROCESS_LIMIT,
};

struct resource_limits {
    double timeout_seconds;
    unsigned memory_mib;
    unsigned disk_mib;
    const char *directory;    /* whose size is limited; may be nullptr */
    bool charges_all_threads; /* otherwise the time charged is at most the wall time */
};

struct limit_monitor {
    pid_t supervisor_pid;
    struct resource_limits limits;
    double start_time; /* this and `last_poll_time` are from clock_get_seconds() */
    double last_poll_time;
    double idle_seconds;
    double charged_seconds; /* at the last poll */
};

struct limit_monitor limit_monitor_start(pid_t supervisor_pid, struct resource_limits limits);

/* The time charged to a program that has used `cpu_seconds` of CPU time. */
double limit_monitor_compute_charged_seconds(const struct limit_monitor *monitor,
                                             double cpu_seconds);

/* Polls the process tree if a poll is due. If a limit is exceeded, sets `*reason` and returns
 * true. Idle time is not charged while `is_waiting_for_input`. */
bool limit_monitor_detect_violation(struct limit_monitor *monitor, bool is_waiting_for_input,
                                    enum termination_reason *reason);

#endif
