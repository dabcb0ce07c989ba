/* Turns a course site's download, or a plain directory, into one roster row for each student. */
#ifndef GRADER_COURSE_DOWNLOAD_H
#define GRADER_COURSE_DOWNLOAD_H

#include "base/error.h"
#include "grader/roster.h"
#include "process/sandbox/sandbox.h"

/* `path` is an archive or a directory. Call with signals deferred, and call roster_free() after a
 * failure too. */
[[nodiscard]] bool download_read(struct roster *roster, const char *path,
                                 const struct sandbox_policy *policy, struct error *error);

#endif
