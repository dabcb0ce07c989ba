/* Runs calls of the lab's subroutines in the MIPS call harness, within the limits of a check. */
#ifndef GRADER_MAXINDEX_CALL_RUNNER_H
#define GRADER_MAXINDEX_CALL_RUNNER_H

#include <stddef.h>

#include "grader/check.h"
#include "mips/call_harness.h"
#include "mips/walk/recording.h"

/* Enough steps to reach the wrong return of a subroutine that has overwritten its $ra. */
constexpr size_t SHORT_TRACE_LIMIT = 1000;

/*
 * Returns an outcome for each of `calls`, or nullptr if `check` cannot continue. `activity` is for
 * the progress display.
 */
struct mips_outcome *call_runner_run_calls(struct check *check, const char *activity,
                                           struct mips_subroutines subroutines,
                                           const struct mips_call *calls, size_t call_count);

/* Runs `call` under spim up to its `trace_limit`. On success, frees and replaces `recording`. */
void call_runner_record_call(struct check *check, struct mips_subroutines subroutines,
                             const struct mips_call *call, struct recording *recording);

#endif
