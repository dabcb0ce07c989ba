/* Scores the console's rubric items from the mismatches in each test case. */
#ifndef GRADER_MAXINDEX_CONSOLE_TRANSCRIPT_SCORING_H
#define GRADER_MAXINDEX_CONSOLE_TRANSCRIPT_SCORING_H

#include "games/maxindex/engine/array.h"
#include "grader/check.h"
#include "grader/maxindex/root_causes.h"

/* Sets `evidence->symptoms`, and returns the removal mode that best fits the program's output. */
enum removal transcript_score_items(struct check *check, struct cause_evidence *evidence);

#endif
