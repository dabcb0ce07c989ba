/* The students of a class and their scores. */
#ifndef GRADER_ROSTER_H
#define GRADER_ROSTER_H

#include <stddef.h>

#include "base/string_list.h"
#include "grader/check.h"
#include "grader/check_result.h"
#include "grader/course/site_names.h"
#include "grader/rubric.h"
#include "process/sandbox/sandbox.h"

/* Summary of a check_result. It owns no heap memory, so a worker can send it through a pipe. */
struct student_scores {
    bool is_finished;
    bool has_passed;
    enum grading_status grading;
    const char *status_name; /* from result_get_status_name() */
    double score;
    double max_score;
    size_t item_count;
    enum rubric_item_status item_statuses[MAX_RUBRIC_ITEMS];
    bool is_root_cause[MAX_RUBRIC_ITEMS]; /* the item failed, and not because of another item */
    double item_scores[MAX_RUBRIC_ITEMS];
    double item_weights[MAX_RUBRIC_ITEMS];
    struct cause causes[RESULT_MAX_CAUSES];
    size_t cause_count;
    char source_path[256];
    char remark[240]; /* why there is no score, or a summary of the failures */
};

struct student {
    char *name;        /* unique, and usable as a file name */
    char *id;          /* the site's; may be empty */
    char *longer_name; /* replaces `name` if two students have it */
    bool is_late;
    struct string_list paths;      /* the entries of the download */
    struct string_list file_names; /* for each, the name as it was submitted; may be empty */
    char *problem;                 /* why an entry could not be extracted, or nullptr */
    double manual_scores[MAX_MANUAL_POINTS]; /* NAN until the teacher fills it in */
    struct student_scores scores;
};

struct roster {
    const struct assignment *assignment;
    const struct rubric *rubric;
    enum course_site site;
    struct sandbox extraction; /* holds the download, if that is an archive; otherwise zeroed */
    struct string_list ignored_entries; /* each is "NAME: reason" */
    struct student *students;
    size_t count;
    size_t capacity;
};

/* A null `longer_name` means "NAME (ID)". The result is valid until the next call. */
struct student *roster_add_student(struct roster *roster, const char *name, const char *id,
                                   const char *longer_name);
void roster_make_names_unique(struct roster *roster);
void roster_free(struct roster *roster);

struct final_score {
    bool is_complete; /* the program has a score, and every manual point is filled in */
    double score;     /* with the manual points; valid only if `is_complete` */
    double max_score; /* with the manual points */
};

struct final_score student_compute_final_score(const struct student *student,
                                               const struct rubric *rubric);

struct student_scores student_scores_create(const struct check_result *result);

/* Returns the maximum `item_count` over all students. */
size_t roster_get_item_count(const struct roster *roster);

#endif
