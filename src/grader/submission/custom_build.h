/* Copies a submission whole, and runs the teacher's build command in the copy. */
#ifndef GRADER_SUBMISSION_CUSTOM_BUILD_H
#define GRADER_SUBMISSION_CUSTOM_BUILD_H

#include "grader/check_result.h"
#include "process/sandbox/sandbox.h"
#include "process/sandbox/toolchain.h"

constexpr int STATUS_COMMAND_NOT_FOUND = 127; /* the shell's */

/* The argument list that runs `shell_code`. */
struct string_list custom_build_create_command(const char *shell_code);

/* `build_command` may be nullptr. On failure, aborts grading in `result` and returns false. */
bool custom_build_run(struct sandbox *sandbox, struct toolchain *toolchain, const char *path,
                      const char *build_command, struct check_result *result);

#endif
