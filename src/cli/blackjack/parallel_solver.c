#include "cli/blackjack/parallel_solver.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/macros.h"
#include "cli/output.h"
#include "games/blackjack/deck/deck_batch.h"
#include "games/blackjack/engine/solver.h"
#include "process/cpu_affinity.h"

constexpr size_t BATCH_NUMBER_COUNT = (size_t)512 * 1024;
constexpr size_t MIN_NUMBERS_PER_THREAD = (size_t)32 * 1024;
constexpr size_t MAX_THREAD_COUNT = BATCH_NUMBER_COUNT / MIN_NUMBERS_PER_THREAD;
constexpr size_t CHUNK_COUNT = 64; /* threads take a batch in chunks, so they finish together */

/* One batch, and its lines once it is solved. */
struct job {
    struct policy policy;
    struct deck_batch batch;
    size_t first_case_number;
    struct buffer chunk_lines[CHUNK_COUNT];
    atomic_size_t next_chunk;
    pthread_t threads[MAX_THREAD_COUNT];
    size_t thread_count;
};

struct pipeline {
    struct job *running;
    struct deck_batch next_batch;
    struct job *idle;
    size_t case_count;
    bool has_write_failed;
};

static void *solve_chunks(void *opaque_job)
{
    struct job *job = opaque_job;
    /* The batch and the lines are copied, because `job` shares cache lines with other threads. */
    const struct deck_batch batch = job->batch;
    struct deck deck = {};
    struct solver solver;
    solver_init(&solver, job->policy);
    for (size_t chunk; (chunk = job->next_chunk++) < CHUNK_COUNT;) {
        struct buffer lines = job->chunk_lines[chunk];
        const size_t start = batch.deck_count * chunk / CHUNK_COUNT;
        const size_t end = batch.deck_count * (chunk + 1) / CHUNK_COUNT;
        for (size_t i = start, number = job->first_case_number + start; i < end; i++, number++) {
            deck_batch_get_deck(&batch, i, &deck);
            solver_load_deck(&solver, &deck);
            tally_format_case(&lines, number, solver_compute_tally(&solver, 0));
        }
        job->chunk_lines[chunk] = lines;
    }
    solver_free(&solver);
    deck_free(&deck);
    return nullptr;
}

static void start_job(struct job *job)
{
    job->next_chunk = 0;
    job->thread_count = 0;
    size_t thread_limit = MIN(job->batch.number_count / MIN_NUMBERS_PER_THREAD, MAX_THREAD_COUNT);
    if (thread_limit == 0)
        return;
    thread_limit = MIN(thread_limit, cpu_affinity_count_cores() - 1);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    cpu_affinity_avoid_current_core(&attributes);
    while (job->thread_count < thread_limit &&
           pthread_create(&job->threads[job->thread_count], &attributes, solve_chunks, job) == 0)
        job->thread_count++;
    pthread_attr_destroy(&attributes);
}

static void finish_job(struct job *job)
{
    if (job->batch.deck_count > 0)
        solve_chunks(job);
    for (size_t i = 0; i < job->thread_count; i++)
        pthread_join(job->threads[i], nullptr);
}

/* Finishes the running job, starts the next batch, and writes the finished job's lines. */
static void advance_pipeline(struct pipeline *pipeline)
{
    struct job *finished = pipeline->running;
    struct job *next = pipeline->idle;
    finish_job(finished);
    next->batch = pipeline->next_batch;
    next->first_case_number = pipeline->case_count + 1;
    start_job(next);
    pipeline->case_count += next->batch.deck_count;
    pipeline->running = next;
    pipeline->idle = finished;
    pipeline->next_batch = finished->batch;
    deck_batch_clear(&pipeline->next_batch);
    for (size_t i = 0; i < CHUNK_COUNT; i++)
        pipeline->has_write_failed |= !output_drain_buffer(&finished->chunk_lines[i]);
}

static void flush_pipeline(void *opaque_pipeline)
{
    struct pipeline *pipeline = opaque_pipeline;
    advance_pipeline(pipeline);
    advance_pipeline(pipeline);
    pipeline->has_write_failed |= !output_flush();
}

enum deck_status parallel_solver_print_decks(struct deck_parser *parser, struct policy policy,
                                             size_t *case_count, struct error *error)
{
    struct job jobs[] = {{.policy = policy}, {.policy = policy}};
    struct pipeline pipeline = {.running = &jobs[0], .idle = &jobs[1], .case_count = *case_count};
    struct deck scratch = {};
    enum deck_status status = DECK_PARSED;
    parser->scanner->input.wait_hook = (struct wait_hook){flush_pipeline, &pipeline};
    while (status == DECK_PARSED && !pipeline.has_write_failed) {
        status = deck_batch_read(&pipeline.next_batch, parser, &scratch, error);
        if (pipeline.next_batch.number_count >= BATCH_NUMBER_COUNT)
            advance_pipeline(&pipeline);
    }
    parser->scanner->input.wait_hook = (struct wait_hook){};
    flush_pipeline(&pipeline);
    *case_count = pipeline.case_count;

    deck_free(&scratch);
    deck_batch_free(&pipeline.next_batch);
    deck_batch_free(&pipeline.running->batch);
    for (size_t i = 0; i < CHUNK_COUNT; i++) {
        buffer_free(&jobs[0].chunk_lines[i]);
        buffer_free(&jobs[1].chunk_lines[i]);
    }
    return pipeline.has_write_failed ? DECK_PARSED : status;
}
