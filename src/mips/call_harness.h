/*
 * Calls a student's subroutines, many per simulator run. The driver catches exits, faults and
 * infinite loops, and restores the first 16 KiB of the data segment before each call.
 */
#ifndef MIPS_CALL_HARNESS_H
#define MIPS_CALL_HARNESS_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "mips/error.h"
#include "mips/instruction.h"
#include "mips/instrumentation.h"
#include "mips/simulator.h"

constexpr int MIPS_ARGUMENT_COUNT = 4;
constexpr int MIPS_RESULT_COUNT = 2;
constexpr int MIPS_SAVED_REGISTER_COUNT = 8;
constexpr int MIPS_MAX_ENTRIES = 64;

constexpr size_t MIPS_MAX_SUBROUTINES = 16;

/* The value for an unused argument register, which is initialized like any other register. */
#define MIPS_UNUSED INT32_MIN

struct mips_call {
    size_t subroutine_index;
    int32_t arguments[MIPS_ARGUMENT_COUNT];
    uint32_t junk_registers; /* bit set of the non-argument registers that start with junk, not 0 */
    int32_t score;
    int32_t values[MIPS_ARRAY_CAPACITY]; /* zero-terminated; stored at MIPS_ARRAY_ADDRESS */
    const char *input;                   /* may be nullptr */
    size_t trace_limit;  /* if not 0, this is the only call, and the maximum of reported lines */
    int32_t step_budget; /* the maximum number of branches and system calls */
    unsigned stub_set;   /* bit set of the subroutines that return immediately */
    /* The $v0 and $v1 of each stub. MIPS_UNUSED leaves the register unchanged. */
    int32_t stub_results[MIPS_MAX_SUBROUTINES][MIPS_RESULT_COUNT];
    /* What a correct subroutine returns in $v0 and then $v1, for the walk to show. */
    int32_t expected_results[MIPS_RESULT_COUNT];
    size_t expected_result_count; /* 0 if no result is specified */
};

enum mips_call_status {
    MIPS_CALL_FAULTED,
    MIPS_CALL_RETURNED,
    MIPS_CALL_EXITED,
    MIPS_CALL_TRUNCATED, /* at its `trace_limit` */
};

/* A call of a traced subroutine, with two of its arguments. */
struct mips_entry {
    size_t subroutine_index;
    int32_t a0;
    int32_t a3;
};

struct mips_outcome {
    enum mips_call_status status;
    struct buffer output;
    struct buffer fault_message;                 /* a sentence; set for MIPS_CALL_FAULTED */
    struct mips_entry entries[MIPS_MAX_ENTRIES]; /* traced calls, starting with this one */
    size_t entry_count;
    /* With a `trace_limit`: for each line that ran, the length of `output` and then its report. */
    struct buffer trace;

    /* The remaining fields are set for MIPS_CALL_RETURNED. */
    int32_t v0;
    int32_t v1;
    unsigned changed_saved_registers; /* a bit for each of $s0 to $s7 */
    int32_t stack_pointer_delta;
    bool overwrote_stack;
    int32_t values[MIPS_ARRAY_CAPACITY + 1];
};

/* Returns an outcome for each of `calls`, or nullptr with `error` set. `error` must start zeroed.
 */
struct mips_outcome *mips_harness_run_calls(const struct mips_simulator *simulator,
                                            const struct mips_source *source,
                                            struct mips_subroutines subroutines,
                                            const struct mips_call *calls, size_t call_count,
                                            struct mips_error *error);
void mips_outcomes_free(struct mips_outcome *outcomes, size_t call_count);

/* The length of the zero-terminated array `values`. */
size_t mips_get_array_length(const int32_t *values);

/* The value that register `number` starts with, if it is among a call's `junk_registers`. */
int32_t mips_get_junk_value(int number);

/* The name of the register whose initial junk value is close to `value`, or nullptr. */
const char *mips_find_junk_register(int32_t value);

#endif
