/* manual.csv, where the teacher scores manual points. A regrade only adds rows and columns. */
#ifndef GRADER_COURSE_MANUAL_POINTS_H
#define GRADER_COURSE_MANUAL_POINTS_H

#include "base/buffer.h"
#include "base/error.h"
#include "grader/roster.h"

/* Sets each student's manual scores from the file `path`, which is first created or extended. */
[[nodiscard]] bool manual_points_load(struct roster *roster, const char *path, struct error *error);

/* Appends the manual points and the total, for the end of a student's report. */
void manual_points_append_report(struct buffer *out, const struct student *student,
                                 const struct rubric *rubric);

#endif
