#include "process/limit_monitor.h"

#include <stddef.h>
#include <stdint.h>

#include "base/clock.h"
#include "base/macros.h"
#include "process/resource_usage.h"
#include "process/temp_directory.h"

/* Regardless of load, the wall time is limited to this factor times (timeout + 1 s). */
constexpr int WALL_TIME_LIMIT_FACTOR = 60;

struct limit_monitor limit_monitor_start(pid_t supervisor_pid, struct resource_limits limits)
{
    const double now = clock_get_seconds();
    return (struct limit_monitor){supervisor_pid, limits, .start_time = now, .last_poll_time = now};
}

double limit_monitor_compute_charged_seconds(const struct limit_monitor *monitor,
                                             double cpu_seconds)
{
    const double total_seconds = cpu_seconds + monitor->idle_seconds;
    return monitor->limits.charges_all_threads
               ? total_seconds
               : MIN(clock_get_seconds() - monitor->start_time, total_seconds);
}

bool limit_monitor_detect_violation(struct limit_monitor *monitor, bool is_waiting_for_input,
                                    enum termination_reason *reason)
{
    const double now = clock_get_seconds();
    if (now < monitor->last_poll_time + LIMIT_MONITOR_POLL_SECONDS)
        return false;

    /* After a long gap, this process was delayed and may have blocked the program. */
    const struct resource_usage usage = resource_usage_measure_tree(monitor->supervisor_pid);
    if (!usage.is_busy && !is_waiting_for_input)
        monitor->idle_seconds += MIN(now - monitor->last_poll_time, 2 * LIMIT_MONITOR_POLL_SECONDS);
    monitor->last_poll_time = now;
    monitor->charged_seconds = limit_monitor_compute_charged_seconds(monitor, usage.cpu_seconds);

    if (usage.process_count > PROCESS_COUNT_LIMIT + 1) /* the count includes the supervisor */
        *reason = TERMINATION_PROCESS_LIMIT;
    else if (usage.resident_bytes > (uint64_t)monitor->limits.memory_mib << 20)
        *reason = TERMINATION_MEMORY_LIMIT;
    else if (monitor->limits.directory != nullptr &&
             temp_directory_measure_size(monitor->limits.directory) >
                 (uint64_t)monitor->limits.disk_mib << 20)
        *reason = TERMINATION_DISK_LIMIT;
    else if (monitor->charged_seconds > monitor->limits.timeout_seconds ||
             now - monitor->start_time >
                 WALL_TIME_LIMIT_FACTOR * (monitor->limits.timeout_seconds + 1))
        *reason = TERMINATION_TIMED_OUT;
    else
        return false;
    return true;
}
