/* The files that grade writes: a report for each student, class.html and the CSV files. */
#ifndef CLI_CLASS_OUTPUT_H
#define CLI_CLASS_OUTPUT_H

#include "base/buffer.h"
#include "base/error.h"
#include "cli/output_directory.h"
#include "grader/check_result.h"
#include "grader/course/grade_sheet.h"
#include "grader/roster.h"

struct class_paths {
    const char *output_directory;
    const char *submissions;
    const char *rubric;     /* nullptr if --rubric was not given */
    const char *sheet_path; /* these two are nullptr if --roster was not given */
    const struct grade_sheet *sheet;
};

/* Fails if the output would be among the submissions, or would displace one of the inputs. */
[[nodiscard]] bool class_output_validate_paths(const struct class_paths *paths,
                                               const struct roster *roster, struct error *error);

[[nodiscard]] bool class_output_load_manual_points(const struct output_directory *directory,
                                                   struct roster *roster, struct error *error);

[[nodiscard]] bool class_output_stage_report(const struct output_directory *directory,
                                             const struct student *student,
                                             const struct rubric *rubric,
                                             const struct check_result *result,
                                             struct error *error);

/*
 * Installs the finished students' reports, the page and the gradebook, and moves stale reports
 * away. Appends a description of the moved files to `notice`, after a failure too.
 */
[[nodiscard]] bool class_output_commit(struct output_directory *directory,
                                       const struct class_paths *paths, const struct roster *roster,
                                       struct buffer *notice, struct error *error);

#endif
