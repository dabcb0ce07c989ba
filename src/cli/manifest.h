/* The content hash of each file that a run wrote. A zeroed manifest is empty and ready for use. */
#ifndef CLI_MANIFEST_H
#define CLI_MANIFEST_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/hash_table.h"

struct manifest {
    struct hash_table content_hashes; /* keyed by the hash of the file name */
    struct buffer lines;              /* the entries, as stored */
};

/* False if `path` is not a readable regular file. Does not follow a symbolic link. */
bool manifest_hash_file(const char *path, uint64_t *content_hash);

void manifest_add(struct manifest *manifest, const char *name, uint64_t content_hash);
bool manifest_find(const struct manifest *manifest, const char *name, uint64_t *content_hash);

/* A missing or damaged file yields fewer entries, which only protects more files. */
struct manifest manifest_read(const char *path);
[[nodiscard]] bool manifest_write(const struct manifest *manifest, const char *path,
                                  struct error *error);
void manifest_free(struct manifest *manifest);

#endif
