/* Identifies the known bugs that predict a program's answers. */
#ifndef GRADER_BLACKJACK_DIAGNOSIS_BUG_MATCHER_H
#define GRADER_BLACKJACK_DIAGNOSIS_BUG_MATCHER_H

#include <stddef.h>

#include "grader/blackjack/answer_log.h"
#include "grader/blackjack/diagnosis/known_bugs.h"
#include "grader/check_result.h"

/* Stores the fewest bugs that predict every answer in `causes`. Returns their count, or 0. */
size_t bug_matcher_find_causes(const struct answer_log *answer_log,
                               const struct known_bug *causes[RESULT_MAX_CAUSES]);

struct bug_match {
    const struct known_bug *bug; /* nullptr if no bug matches */
    size_t predicted_count;
    size_t wrong_count;
};

/* Returns the bug that predicts 90% or more of the wrong answers in the first `deck_count`. */
struct bug_match bug_matcher_find_closest(const struct answer_log *answer_log, size_t deck_count);

#endif
