/* The directory that holds saves and scores: its path, and locking and atomic writes in it. */
#ifndef STORAGE_STATE_DIRECTORY_H
#define STORAGE_STATE_DIRECTORY_H

#include <glob.h>

#include "base/buffer.h"
#include "base/error.h"

/* Sets the empty `path` to the path of `name`. False if XDG_STATE_HOME and HOME are unset. */
bool state_directory_get_path(struct buffer *path, const char *name);

/* Like state_directory_get_path(), and also creates the directory. */
[[nodiscard]] bool state_directory_prepare_path(struct buffer *path, const char *name,
                                                struct error *error);

/* The paths of the files that match the glob `pattern`. Free them with globfree(). */
glob_t state_directory_find_files(const char *pattern);

/* Removes the temporary files that killed processes left in the state directory. */
void state_directory_remove_temporary_files(void);

/* Like open(), but never blocks, and accepts only a regular file. Sets errno on failure. */
int state_file_open(const char *path, int flags, struct error *error);

enum lock_result {
    LOCK_ACQUIRED,
    LOCK_BUSY,
    LOCK_FAILED,
};

/*
 * Like flock(), but never blocks. On NFS, an exclusive lock needs `fd` open for writing. On SMB, a
 * locked file must be read and written only through `fd`.
 */
enum lock_result state_file_lock(int fd, int mode, const char *path, struct error *error);

/*
 * Atomically replaces `path` with `text`. Returns a descriptor that holds a lock on the new file,
 * or -1. The caller must be the only writer of `path`.
 */
int state_file_replace(const char *path, const struct buffer *text, struct error *error);

#endif
