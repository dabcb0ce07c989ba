/* Runs a program without a shell, under resource limits, and then kills its whole process tree. */
#ifndef PROCESS_SUBPROCESS_H
#define PROCESS_SUBPROCESS_H

#include "base/buffer.h"
#include "process/limit_monitor.h"
#include "process/sandbox/sandbox.h"

struct subprocess_spec {
    char *const *command;
    double timeout_seconds;
    const char *directory;         /* the working directory; nullptr to inherit it */
    const struct sandbox *sandbox; /* nullptr only for a query that reads nothing of a submission */
    size_t output_limit_bytes;     /* 0 for OUTPUT_LIMIT_MIB */
    unsigned disk_limit_mib;       /* 0 for DISK_LIMIT_MIB */
    bool is_direct;                /* no wrapper script, so an exit status never means a crash */
};

enum input_mode {
    INPUT_MODE_PIPE,
    INPUT_MODE_LINE_BY_LINE, /* each line is sent once the program is idle */
    INPUT_MODE_TERMINAL,     /* for a program that reads only from a terminal */
    INPUT_MODE_COUNT,
};

struct subprocess_input {
    const struct buffer *text; /* may be nullptr */
    enum input_mode mode;
    char *const *environment; /* as in struct launch_options */
};

struct subprocess_result {
    enum termination_reason termination_reason;
    int code;               /* the exit status, signal number or errno, by `termination_reason` */
    bool crash_was_relayed; /* the signal is inferred from an exit status of 128 + N */
    bool was_sandboxed;
    bool sandbox_failed; /* the cause of TERMINATION_NOT_STARTED */
    size_t output_limit_bytes;
    unsigned memory_limit_mib;
    bool ignored_input;
    bool left_children;
    double charged_seconds;     /* as the limit monitor computes them */
    double last_output_seconds; /* `charged_seconds` at the last output */
    double timeout_seconds;
    bool had_reduced_timeout; /* `timeout_seconds` is below the configured timeout */
    struct buffer output;
    struct buffer error_output;
};

/* Call after signal_deferral_begin(). A pending signal ends the run with TERMINATION_TIMED_OUT. */
struct subprocess_result subprocess_run(const struct subprocess_spec *spec,
                                        struct subprocess_input input);
/* Whether the program exceeded its time, output, memory, disk or process limit. */
bool subprocess_exceeded_limit(const struct subprocess_result *result);
/* Whether the program timed out with no output in the second half of its timeout. */
bool subprocess_has_stalled(const struct subprocess_result *result);
/* Whether `error_output` reports an access that the sandbox may have denied. */
bool subprocess_was_denied_access(const struct subprocess_result *result);
void subprocess_result_free(struct subprocess_result *result);

#endif
