/* Maps the errors of src/mips/ to grading statuses. */
#ifndef GRADER_SUBMISSION_MIPS_ERRORS_H
#define GRADER_SUBMISSION_MIPS_ERRORS_H

#include "grader/check_result.h"
#include "mips/error.h"

/* Aborts grading if `error` is set. A cancellation came from the grader, so it is not recorded. */
void result_record_mips_error(struct check_result *result, const struct mips_error *error);

#endif
