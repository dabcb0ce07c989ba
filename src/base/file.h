/* Reading, writing and atomically replacing whole files, and basic path operations. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <glob.h>
#include <stddef.h>
#include <sys/types.h>

#include "base/buffer.h"
#include "base/error.h"

/* Appends the file's content to `out`. Fails if it exceeds `max_bytes`. */
[[nodiscard]] bool file_read(const char *path, size_t max_bytes, struct buffer *out,
                             struct error *error);
/* Truncates `path` and writes in place, without fsync(). For temporary files and devices. */
[[nodiscard]] bool file_write(const char *path, const struct buffer *text, struct error *error);

/*
 * Writes `text` to a temporary file, syncs it and renames it to `path`, so a failure or a kill
 * leaves `path` unchanged. An existing file keeps its permissions; a new one gets `mode`, less the
 * umask. Returns a descriptor that holds an exclusive flock() on the new file, or -1.
 */
[[nodiscard]] int file_replace(const char *path, const struct buffer *text, mode_t mode,
                               struct error *error);

/*
 * file_replace() for a `path` that the user gave. Follows symbolic links, refuses a read-only file,
 * and writes a device, a pipe or an open descriptor such as /dev/stdout in place.
 */
[[nodiscard]] bool file_write_atomic(const char *path, const struct buffer *text,
                                     struct error *error);

/* Matches the temporary files of file_replace(). */
#define FILE_TEMPORARY_PATTERN ".foresight-??????????*.tmp"

/* Removes the regular files in `directory` that match `pattern` and that no process has locked. */
void file_remove_unlocked(const char *directory, const char *pattern);

/* The paths in `directory` that match the shell `pattern`. Free them with globfree(). */
glob_t file_find(const char *directory, const char *pattern);

/* The target of the symbolic link `path`, or nullptr. The caller frees it. */
char *file_read_link(const char *path);

/* Creates the ancestor directories of `path`, except those in its first `existing_length` bytes. */
[[nodiscard]] bool file_create_directories(const char *path, size_t existing_length, mode_t mode,
                                           struct error *error);

/* The part of `path` after its last "/". */
const char *path_get_basename(const char *path);
/* The suffix of the basename from its last "."; empty if it has none. */
const char *path_get_extension(const char *path);
/* Returns "directory/name". The caller frees it. */
char *path_join(const char *directory, const char *name);

#endif
