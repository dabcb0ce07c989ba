/* A check's result in the format of Gradescope's results.json. */
#ifndef GRADER_REPORT_GRADESCOPE_H
#define GRADER_REPORT_GRADESCOPE_H

#include "base/buffer.h"
#include "grader/check_result.h"

/* The format requires a score, so this appends nothing after an environment error. */
void report_write_gradescope(struct buffer *out, const struct check_result *result);

#endif
