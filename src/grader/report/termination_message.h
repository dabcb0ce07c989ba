/* Explains to a student how a run terminated: a crash, a timeout or an exceeded limit. */
#ifndef GRADER_REPORT_TERMINATION_MESSAGE_H
#define GRADER_REPORT_TERMINATION_MESSAGE_H

#include "base/buffer.h"
#include "process/subprocess.h"

/* Appends the termination reason of `run` and debugging hints, one message per line. */
void termination_message_append(struct buffer *out, const struct subprocess_result *run);

#endif
