/* Aggregates a class's results: pass counts, the median score and the most common bugs. */
#ifndef GRADER_CLASS_STATISTICS_H
#define GRADER_CLASS_STATISTICS_H

#include <stddef.h>

#include "grader/check_result.h"
#include "grader/roster.h"

struct class_statistics {
    size_t passed_count;
    size_t failed_count;
    size_t build_failure_count;
    size_t ungraded_count;
    double median_percent; /* over the students who have a score */
};

struct class_statistics class_statistics_compute(const struct roster *roster);
double student_scores_get_percent(const struct student_scores *scores);

/* A known bug or, if the assignment defines none, a failed rubric item. */
struct class_finding {
    struct cause cause; /* a rubric item has no `correction` */
    size_t item_index;  /* SIZE_MAX for a known bug */
    size_t student_count;
};

struct class_findings {
    struct class_finding items[64];
    size_t count;
};

/* Sorted by `student_count`, in descending order. */
struct class_findings class_findings_collect(const struct roster *roster);

bool class_finding_applies_to(const struct class_finding *finding,
                              const struct student_scores *scores);

#endif
