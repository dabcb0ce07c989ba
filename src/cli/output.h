/* Writes results to standard output and diagnostics to standard error, and tracks write errors. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/macros.h"

enum exit_status {
    STATUS_OK,
    STATUS_FAILED, /* bad input, a failed check or a failed write */
    STATUS_USAGE,  /* an invalid command line, or a check that could not run */
};

/* Call before the first write of a large output, to reduce the number of system calls. */
void output_enlarge_buffer(void);

/* These return false once any write has failed, so that a long job can stop early. */
bool output_write_text(const char *text);
/* Writes `buffer` and empties it. */
bool output_drain_buffer(struct buffer *buffer);
bool output_flush(void);

/* Writes `buffer` and frees it. Returns STATUS_FAILED if any write has failed. */
enum exit_status output_write_and_free(struct buffer *buffer);

/* Prints a line on standard error, with control characters escaped. */
void output_print_diagnostic(const char *format, ...) PRINTF_LIKE(1);
/* Prints `error`, and returns STATUS_FAILED. */
enum exit_status output_report_error(const struct error *error);

/* Flushes standard output. If any write failed, reports it and returns STATUS_FAILED. */
enum exit_status output_finish(enum exit_status status);

#endif
