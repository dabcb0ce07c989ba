/* Detects a program that its interpreter did not load, or that the sandbox denied an access. */
#ifndef GRADER_SUBMISSION_LOAD_ERROR_H
#define GRADER_SUBMISSION_LOAD_ERROR_H

#include "grader/check_result.h"
#include "grader/submission/source_files.h"
#include "process/subprocess.h"

/* Aborts grading if `run` shows such an error. */
void load_error_detect(struct check_result *result, enum language language,
                       const struct subprocess_result *run);

#endif
