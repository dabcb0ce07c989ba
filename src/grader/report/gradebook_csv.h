/* The class gradebook in CSV format. */
#ifndef GRADER_REPORT_GRADEBOOK_CSV_H
#define GRADER_REPORT_GRADEBOOK_CSV_H

#include "base/buffer.h"
#include "grader/roster.h"

/* Appends one row for each student. A missing or incomplete score is an empty cell. */
void report_write_gradebook_csv(struct buffer *out, const struct roster *roster);

#endif
