/* Shell commands and file helpers. Returned strings are valid until the next command runs. */
#ifndef TESTS_SUPPORT_SHELL_H
#define TESTS_SUPPORT_SHELL_H

#include "base/buffer.h"
#include "base/macros.h"

struct shell_result {
    int status;
    const char *out;
    const char *err;
};

struct shell_result shell_run(const char *format, ...) PRINTF_LIKE(1);

/* Fails the test unless the exit status is 0. Returns the standard output. */
const char *shell_run_ok(const char *format, ...) PRINTF_LIKE(1);

void write_file(const char *path, const char *text);
void read_file(const char *path, struct buffer *text);
/* `path` is relative to the source directory. */
void read_source_file(const char *path, struct buffer *text);
void remove_tree(const char *path);

#define STATE_DIRECTORY ".local/state/foresight"

/* Replaces the contents of STATE_DIRECTORY with the version 1 saves and scores. */
void install_fixtures(void);

#endif
