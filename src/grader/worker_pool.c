/*
 * A worker starts whenever a slot is available. By default each core is a slot, and a worker's
 * processes are pinned to it for cache locality. An idle worker releases its slot.
 */
#include "grader/worker_pool.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "process/cpu_affinity.h"
#include "process/resource_usage.h"
#include "process/signal_deferral.h"

constexpr int POLL_INTERVAL_MS = 100;   /* for interrupts and idle workers */
constexpr int MAX_WORKERS_PER_SLOT = 4; /* idle workers still use memory */

struct worker {
    pid_t pid;
    struct student *student;
    size_t slot;
    bool is_idle;
};

struct pool {
    size_t slot_count;
    bool pins_to_cores;
    struct worker *workers;
    struct pollfd *pipes; /* one for each worker */
    size_t count;
    double next_poll_time; /* in monotonic seconds */
};

static bool is_slot_available(const struct pool *pool, size_t slot)
{
    size_t idle_count = 0;
    for (const struct worker *worker = pool->workers; worker < pool->workers + pool->count;
         worker++) {
        if (worker->slot == slot && (!worker->is_idle || ++idle_count == MAX_WORKERS_PER_SLOT))
            return false;
    }
    return true;
}

static void update_idle_workers(struct pool *pool)
{
    if (!pool->pins_to_cores || clock_get_seconds() < pool->next_poll_time)
        return;
    for (size_t i = 0; i < pool->count; i++) {
        const struct resource_usage usage = resource_usage_measure_tree(pool->workers[i].pid);
        pool->workers[i].is_idle = usage.process_count > 0 && !usage.is_busy;
    }
    pool->next_poll_time = clock_get_seconds() + POLL_INTERVAL_MS / 1000.0;
}

static bool start_worker(struct pool *pool, size_t slot, const struct worker_pool_options *options,
                         struct student *student)
{
    int pipe_fds[2];
    if (pipe(pipe_fds) != 0)
        return false;
    fcntl(pipe_fds[0], F_SETFD, FD_CLOEXEC);
    fcntl(pipe_fds[1], F_SETFD, FD_CLOEXEC);
    const pid_t pid = fork();
    if (pid == 0) {
        for (size_t i = 0; i < pool->count; i++)
            close(pool->pipes[i].fd);
        if (pool->pins_to_cores)
            cpu_affinity_pin_to_core(slot);
        /* The pointers in `scores` refer to constants, at the same addresses in the parent. */
        const struct student_scores scores = options->grade_student(student, options->context);
        _exit(!signal_deferral_has_pending() && write(pipe_fds[1], &scores, sizeof scores) > 0
                  ? EXIT_SUCCESS
                  : EXIT_FAILURE);
    }
    close(pipe_fds[1]);
    if (pid < 0) {
        close(pipe_fds[0]);
        return false;
    }
    pool->workers[pool->count] = (struct worker){pid, student, .slot = slot};
    pool->pipes[pool->count++] = (struct pollfd){.fd = pipe_fds[0], .events = POLLIN};
    return true;
}

/* Returns whether worker `index` sent its scores. */
static bool reap_worker(struct pool *pool, size_t index)
{
    struct student_scores scores;
    waitpid(pool->workers[index].pid, nullptr, 0);
    const bool has_scores = read(pool->pipes[index].fd, &scores, sizeof scores) == sizeof scores;
    if (has_scores)
        pool->workers[index].student->scores = scores;
    close(pool->pipes[index].fd);
    pool->workers[index] = pool->workers[--pool->count];
    pool->pipes[index] = pool->pipes[pool->count];
    return has_scores;
}

/* Waits up to POLL_INTERVAL_MS, and returns the number of students that finished. */
static size_t poll_workers(struct pool *pool)
{
    size_t finished_count = 0;
    const bool has_events = poll(pool->pipes, (nfds_t)pool->count, POLL_INTERVAL_MS) > 0;
    for (size_t i = pool->count; i-- > 0;) {
        if (has_events && pool->pipes[i].revents != 0)
            finished_count += reap_worker(pool, i);
        else if (signal_deferral_has_pending())
            kill(pool->workers[i].pid, SIGTERM);
    }
    return finished_count;
}

void worker_pool_run(const struct worker_pool_options *options, struct roster *roster)
{
    const bool uses_all_cores = options->job_count == WORKER_POOL_ALL_CORES;
    struct pool pool = {.slot_count =
                            uses_all_cores ? cpu_affinity_count_cores() : options->job_count};
    /* If every student can have a core, the kernel schedules better than pinning does. */
    pool.pins_to_cores = uses_all_cores && roster->count > pool.slot_count;
    pool.workers = alloc_zeroed(pool.slot_count * MAX_WORKERS_PER_SLOT, sizeof *pool.workers);
    pool.pipes = alloc_zeroed(pool.slot_count * MAX_WORKERS_PER_SLOT, sizeof *pool.pipes);

    for (size_t started_count = 0, finished_count = 0;; finished_count += poll_workers(&pool)) {
        if (started_count < roster->count)
            update_idle_workers(&pool);
        for (size_t slot = 0; slot < pool.slot_count && started_count < roster->count; slot++) {
            if (!signal_deferral_has_pending() && is_slot_available(&pool, slot))
                started_count +=
                    start_worker(&pool, slot, options, &roster->students[started_count]);
        }
        if (pool.count == 0)
            break;
        if (options->show_progress != nullptr)
            options->show_progress(roster, finished_count);
    }
    free(pool.workers);
    free(pool.pipes);
}
