/* Builds a submission in its sandbox's temporary directory. */
#ifndef GRADER_SUBMISSION_BUILD_H
#define GRADER_SUBMISSION_BUILD_H

#include "grader/check_result.h"
#include "grader/submission/submission.h"

/* Sets `submission->command`. On failure, aborts grading in `result` and returns false. */
bool submission_build(struct submission *submission, struct check_result *result);
void submission_free(struct submission *submission);

#endif
