/* Runs a student's program on the console test cases, as a process or in the MIPS call harness. */
#ifndef GRADER_MAXINDEX_CONSOLE_TEST_RUNNER_H
#define GRADER_MAXINDEX_CONSOLE_TEST_RUNNER_H

#include "base/buffer.h"
#include "games/maxindex/engine/game_config.h"
#include "grader/check.h"
#include "grader/maxindex/console/test_cases.h"
#include "process/subprocess.h"

/* Sets the run of each test case. One that was not run is TERMINATION_NOT_STARTED. */
void console_test_run_all(struct check *check, struct subprocess_result runs[CONSOLE_TEST_COUNT]);

/* Appends "FORESIGHT_SCORE=100 FORESIGHT_ARRAY='...'". */
void console_test_describe_config(struct buffer *out, const struct maxindex_config *config);

#endif
