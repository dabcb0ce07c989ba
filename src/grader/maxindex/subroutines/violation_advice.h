/* Adds the line that violates the calling convention to the advice for a failed subroutine. */
#ifndef GRADER_MAXINDEX_SUBROUTINES_VIOLATION_ADVICE_H
#define GRADER_MAXINDEX_SUBROUTINES_VIOLATION_ADVICE_H

#include "grader/check.h"
#include "grader/maxindex/root_causes.h"

/* Call it after scoring; it changes no score. Tracing needs spim, so under MARS it adds nothing. */
void violation_advice_add(const struct check *check, const struct cause_evidence *evidence);

#endif
