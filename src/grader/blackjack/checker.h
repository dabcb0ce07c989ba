/* The blackjack assignment: its rubric items and its test sequence. */
#ifndef GRADER_BLACKJACK_CHECKER_H
#define GRADER_BLACKJACK_CHECKER_H

#include "grader/check.h"

extern const struct assignment blackjack_assignment;

#endif
