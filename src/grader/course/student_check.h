/* Merges one student's entries, extracts their archives, and checks the result. */
#ifndef GRADER_COURSE_STUDENT_CHECK_H
#define GRADER_COURSE_STUDENT_CHECK_H

#include "grader/check.h"
#include "grader/check_result.h"
#include "grader/roster.h"

/* Call with signals deferred. */
struct check_result student_check(const struct check_settings *settings,
                                  const struct roster *roster, const struct student *student);

#endif
