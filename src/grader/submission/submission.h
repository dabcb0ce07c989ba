/* One candidate program of a submission, and the command that runs it. */
#ifndef GRADER_SUBMISSION_SUBMISSION_H
#define GRADER_SUBMISSION_SUBMISSION_H

#include "base/string_list.h"
#include "grader/submission/candidates.h"
#include "grader/submission/source_files.h"
#include "mips/source_loader.h"
#include "process/sandbox/sandbox.h"
#include "process/sandbox/toolchain.h"

struct submission {
    /* Inputs of submission_build(). */
    struct sandbox *sandbox; /* where it is built and run */
    struct toolchain *toolchain;
    const char *mars_path; /* the MARS jar; nullptr for spim */
    struct submission_spec spec;
    const struct source_files *files;
    const struct source_file *main_file;
    enum language language; /* of `main_file` */

    /* Outputs of submission_build(), which must start zeroed. */
    char *compiler_path;
    struct string_list command;
    struct mips_source mips_source;
};

#endif
