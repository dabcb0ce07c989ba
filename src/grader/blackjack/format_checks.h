/* Checks input validation and prompting, which the course requires and the contest does not. */
#ifndef GRADER_BLACKJACK_FORMAT_CHECKS_H
#define GRADER_BLACKJACK_FORMAT_CHECKS_H

#include "grader/blackjack/test_run.h"
#include "grader/check_result.h"

/* Fails `item` if the program answers, or crashes on, an invalid count or card. */
void format_check_validation(struct test_subject *subject, struct rubric_item *item);

/* Fails `item` unless the program prompts exactly once. `test_run` must have several decks. */
void format_check_prompt(const struct test_run *test_run, struct rubric_item *item);

#endif
