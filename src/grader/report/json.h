/* A check's result as one JSON object. */
#ifndef GRADER_REPORT_JSON_H
#define GRADER_REPORT_JSON_H

#include "base/buffer.h"
#include "grader/check_result.h"

void report_write_json(struct buffer *out, const struct check_result *result);

#endif
