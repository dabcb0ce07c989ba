/* Classifies the files of a submission by name and content: obsolete, test, main or included. */
#ifndef GRADER_SUBMISSION_FILE_ROLES_H
#define GRADER_SUBMISSION_FILE_ROLES_H

#include "grader/submission/source_files.h"

/* Whether its path indicates an old copy, an editor's temporary file or the course's template. */
bool source_file_is_obsolete(const struct source_file *file);
/* Whether `file` is obsolete or a test. */
bool source_file_is_auxiliary(const struct source_file *file);

/* Whether `file` defines main(), in C, C++ or Java. */
bool source_file_has_main(const struct source_file *file);

/* Whether another non-auxiliary file among `files` includes or imports `file`. */
bool source_files_include(const struct source_files *files, const struct source_file *file);

#endif
