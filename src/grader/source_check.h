/* Checks a submission's source: finds its programs, and grades the best of them. */
#ifndef GRADER_SOURCE_CHECK_H
#define GRADER_SOURCE_CHECK_H

#include "grader/check.h"
#include "grader/check_result.h"

/* `path` is a source file, or a directory that is searched recursively. Call with signals
 * deferred. After an interrupt, the result is invalid. */
struct check_result check_source(const struct check_settings *settings, const char *path);

#endif
