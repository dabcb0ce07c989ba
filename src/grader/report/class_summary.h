/* The class summary that `grade` prints to the terminal. */
#ifndef GRADER_REPORT_CLASS_SUMMARY_H
#define GRADER_REPORT_CLASS_SUMMARY_H

#include "base/buffer.h"
#include "grader/roster.h"

void report_write_class_summary(struct buffer *out, const struct roster *roster);

#endif
