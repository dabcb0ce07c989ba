/* Selects and ranks the files of a submission that could be its main file. */
#ifndef GRADER_SUBMISSION_CANDIDATES_H
#define GRADER_SUBMISSION_CANDIDATES_H

#include "grader/check_result.h"
#include "grader/submission/source_files.h"

/* What an assignment specifies about the submitted file. */
struct submission_spec {
    const char *expected_file_names; /* without extensions, as for text_matches_any() */
    /* The MIPS subroutine that the driver calls; nullptr for a standalone program. */
    const char *entry_subroutine;
};

constexpr size_t MAX_CANDIDATE_FILES = 12;

struct candidate_files {
    const struct source_file *items[MAX_CANDIDATE_FILES]; /* the likeliest first */
    size_t count;
};

/* Aborts grading and returns false if there is no candidate, or there are too many. */
bool candidate_files_find(struct candidate_files *candidates, const struct source_files *files,
                          struct submission_spec spec, struct check_result *result);

/* Aborts grading and returns false if the language of `main_file` is not supported. */
bool candidate_file_is_supported(const struct source_file *main_file, struct check_result *result);

#endif
