/* Distinguishes errors in the teacher's command or machine from bugs in the student's program. */
#ifndef GRADER_ENVIRONMENT_ERROR_H
#define GRADER_ENVIRONMENT_ERROR_H

#include "grader/check_result.h"
#include "process/subprocess.h"

/* Aborts grading with GRADING_ENVIRONMENT_ERROR if `run` shows such an error. */
void environment_error_detect(struct check_result *result, const struct subprocess_spec *program,
                              const struct subprocess_result *run, bool is_first_run);

#endif
