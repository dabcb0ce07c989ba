/* Assigns each entry of a download to a student, or lists it as ignored. */
#ifndef GRADER_COURSE_GROUPING_H
#define GRADER_COURSE_GROUPING_H

#include "base/string_list.h"
#include "grader/course/site_names.h"
#include "grader/roster.h"

struct download {
    char *directory;
    struct string_list names; /* its entries, without those that tools generate */
    enum course_site site;
    struct string_list problems; /* "PATH: cause" for what could not be extracted */
};

void grouping_add_students(struct roster *roster, const struct download *download);

#endif
