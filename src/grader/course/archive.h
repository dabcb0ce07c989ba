/* Extracts an archive with bsdtar, in the sandbox. */
#ifndef GRADER_COURSE_ARCHIVE_H
#define GRADER_COURSE_ARCHIVE_H

#include "base/error.h"
#include "base/string_list.h"
#include "process/sandbox/sandbox.h"

struct archive_limits {
    unsigned size_mib;
    double timeout_seconds;
};

bool archive_has_extension(const char *name);
[[nodiscard]] bool archive_require_tool(struct error *error);

/* Extracts `path` into the directory of `sandbox`. An entry that fails does not fail the call: its
 * "PATH: cause" is appended to `entry_problems`. The error has no source. */
[[nodiscard]] bool archive_extract(struct sandbox *sandbox, const char *path,
                                   struct archive_limits limits, struct string_list *entry_problems,
                                   struct error *error);

#endif
