/* Grades a class in parallel, with one worker process for each student. */
#ifndef GRADER_WORKER_POOL_H
#define GRADER_WORKER_POOL_H

#include <stddef.h>

#include "grader/roster.h"

constexpr int WORKER_POOL_ALL_CORES = 0;

struct worker_pool_options {
    size_t job_count; /* concurrent workers, or WORKER_POOL_ALL_CORES */
    /* Called in the worker process. */
    struct student_scores (*grade_student)(const struct student *student, const void *context);
    const void *context;
    /* Called after each student, and periodically. May be nullptr. */
    void (*show_progress)(const struct roster *roster, size_t finished_count);
};

/* Call with signals deferred. After an interrupt, unfinished students' scores are unchanged. */
void worker_pool_run(const struct worker_pool_options *options, struct roster *roster);

#endif
