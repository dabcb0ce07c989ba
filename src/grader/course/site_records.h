/* Reads students' names from the files in which a site records them. */
#ifndef GRADER_COURSE_SITE_RECORDS_H
#define GRADER_COURSE_SITE_RECORDS_H

#include "base/string_list.h"
#include "grader/course/site_names.h"

/* Sets the name and the id of `entry` from a receipt's first line, "Name: Full Name (user)". */
void blackboard_read_receipt(const char *path, struct site_entry *entry);

/* Appends a name and an id for each student of the submission `key` in the text `metadata`. */
void gradescope_find_submitters(const char *metadata, const char *key, struct string_list *names,
                                struct string_list *ids);

#endif
