/* Finds the properties that all wrongly answered decks share, when no known bug matches. */
#ifndef GRADER_BLACKJACK_DIAGNOSIS_FAILURE_CONDITIONS_H
#define GRADER_BLACKJACK_DIAGNOSIS_FAILURE_CONDITIONS_H

#include <stddef.h>

#include "grader/blackjack/answer_log.h"
#include "grader/check_result.h"

/*
 * Sets `result->failure_conditions`. Only the first `independent_count` decks were chosen
 * independently of the program's answers, so only those count towards statistical significance.
 */
void failure_conditions_find(struct check_result *result, const struct answer_log *answer_log,
                             size_t independent_count);

#endif
