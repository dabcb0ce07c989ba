/* A check's result as the plain-text report that a student reads. */
#ifndef GRADER_REPORT_STUDENT_REPORT_H
#define GRADER_REPORT_STUDENT_REPORT_H

#include "base/buffer.h"
#include "grader/check_result.h"

/* Escapes control characters in the program's output, so the report is safe to print. */
void student_report_write(struct buffer *out, const struct check_result *result);

/* Sections of the report, which other formats also use. */
void student_report_append_source(struct buffer *out, const struct check_result *result);
/* Appends text such as "87 of 101 right". */
void student_report_append_case_counts(struct buffer *out, const struct rubric_item *item);
/* Appends why `item` failed or was skipped. */
void student_report_append_explanation(struct buffer *out, int indent,
                                       const struct check_result *result,
                                       const struct rubric_item *item);
/* Appends the counterexample, causes, notes and total score, or the abort reason. */
void student_report_append_conclusion(struct buffer *out, const struct check_result *result);

/* Appends the explanation of a failed `item`, unwrapped and without its input and output. */
void student_report_append_advice(struct buffer *out, const struct check_result *result,
                                  const struct rubric_item *item);

#endif
