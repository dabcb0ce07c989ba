/* Copies a student's files into a sandbox's directory, within limits. */
#ifndef GRADER_SUBMISSION_TREE_COPY_H
#define GRADER_SUBMISSION_TREE_COPY_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "process/sandbox/sandbox.h"

constexpr size_t TREE_MAX_ENTRY_COUNT = 5000;
constexpr unsigned TREE_MAX_SIZE_MIB = 64;

struct tree_copy {
    const struct sandbox *destination;
    bool refuses_links;  /* otherwise they are skipped, except in an archive */
    bool skips_binaries; /* so that a stale one cannot satisfy a build tool */
    /* Called for an archive, which it copies in place of the file. May be nullptr. */
    bool (*copy_archive)(struct tree_copy *copy, const char *path, const char *relative_path,
                         struct error *error);
    int archive_depth;
    size_t entry_count;
    uint64_t size;
};

/* Copies the file or directory `path` to `relative_path`, which is empty for the root. */
[[nodiscard]] bool tree_copy_add(struct tree_copy *copy, const char *path,
                                 const char *relative_path, struct error *error);

#endif
