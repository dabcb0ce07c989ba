/* Compiles C and C++ in whichever dialect the author's compiler accepted. */
#ifndef GRADER_SUBMISSION_C_COMPILER_H
#define GRADER_SUBMISSION_C_COMPILER_H

#include "grader/submission/compiler.h"
#include "grader/submission/submission.h"

#define C_PROGRAM_PATH "./.program"

/* The commands to try, each starting with `submission->compiler_path`. */
struct build_plan c_compiler_create_build_plan(const struct submission *submission);

#endif
