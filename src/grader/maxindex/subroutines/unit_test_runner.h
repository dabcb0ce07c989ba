/* Runs the unit tests of a MIPS source, and scores its subroutines and its use of the stack. */
#ifndef GRADER_MAXINDEX_SUBROUTINES_UNIT_TEST_RUNNER_H
#define GRADER_MAXINDEX_SUBROUTINES_UNIT_TEST_RUNNER_H

#include "games/maxindex/engine/array.h"
#include "grader/check.h"
#include "grader/maxindex/root_causes.h"

/* Sets `evidence->criterion_causes`. */
void unit_test_score_items(struct check *check, enum removal removal,
                           struct cause_evidence *evidence);

#endif
