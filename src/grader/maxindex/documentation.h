/* The lab's documentation points that a program can judge: the headers, and the README's length. */
#ifndef GRADER_MAXINDEX_DOCUMENTATION_H
#define GRADER_MAXINDEX_DOCUMENTATION_H

#include "grader/check_result.h"
#include "grader/submission/submission.h"

void documentation_score_items(const struct submission *submission, struct check_result *result);

#endif
