/* A check's result in the Test Anything Protocol, version 13. */
#ifndef GRADER_REPORT_TAP_H
#define GRADER_REPORT_TAP_H

#include "base/buffer.h"
#include "grader/check_result.h"

/* A failed item with no weight is marked TODO, so it does not fail the test run. */
void report_write_tap(struct buffer *out, const struct check_result *result);

#endif
