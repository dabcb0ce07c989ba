/* The max-index lab as an assignment: scores its console and, for MIPS, its subroutines. */
#ifndef GRADER_MAXINDEX_CHECKER_H
#define GRADER_MAXINDEX_CHECKER_H

#include "grader/check.h"
#include "grader/maxindex/root_causes.h"

/* Scores the rubric items, without assigning root causes. `evidence` must start zeroed. */
void maxindex_run_tests(struct check *check, struct cause_evidence *evidence);

extern const struct assignment maxindex_assignment;

#endif
