/* Parses the names that course sites give to the entries of a download. */
#ifndef GRADER_COURSE_SITE_NAMES_H
#define GRADER_COURSE_SITE_NAMES_H

#include "base/string_list.h"

#define GRADESCOPE_METADATA_NAME "submission_metadata.yml"

constexpr int SITE_FIELD_SIZE = 256;

enum course_site {
    SITE_NONE, /* a plain directory: each entry is a student */
    SITE_CANVAS,
    SITE_MOODLE,
    SITE_BLACKBOARD,
    SITE_GRADESCOPE,
    SITE_CLASSROOM,
};
constexpr size_t SITE_COUNT = SITE_CLASSROOM + 1;

extern const char *const site_labels[SITE_COUNT];

struct site_entry {
    char key[SITE_FIELD_SIZE]; /* equal for all of a student's entries, and for no other's */
    char name[SITE_FIELD_SIZE];
    char id[SITE_FIELD_SIZE];
    /* As it was submitted. Empty for a directory that holds the student's files. */
    char file_name[SITE_FIELD_SIZE];
    char attempt[SITE_FIELD_SIZE]; /* a later one compares greater */
    unsigned long long file_id;    /* Canvas: a later upload has a greater one */
    bool is_late;
    bool is_receipt; /* Blackboard's record of an attempt */
};

/* Returns false if `name`, an entry of `directory_name`, does not match the pattern of `site`. */
bool site_parse_entry(enum course_site site, const char *directory_name, const char *name,
                      struct site_entry *entry);

/* The site whose pattern matches at least half of `names`, or SITE_NONE. */
enum course_site site_detect(const char *directory_name, const struct string_list *names);

/* Canvas renames "main.c" to "main-1.c" when it is uploaded again, and a browser to "main (1).c".
 * Returns false if `file_name` has no such suffix, and otherwise removes it. */
bool site_remove_upload_suffix(char *file_name);

#endif
