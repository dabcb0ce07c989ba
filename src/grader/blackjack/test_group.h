/* Scores one rubric item on its decks, resuming after each crash or hang of the program. */
#ifndef GRADER_BLACKJACK_TEST_GROUP_H
#define GRADER_BLACKJACK_TEST_GROUP_H

#include "games/blackjack/deck/deck_list.h"
#include "grader/blackjack/test_run.h"
#include "grader/check_result.h"

struct test_group {
    struct test_subject *subject;
    struct rubric_item *item;
    const struct deck_list *deck_list;
    bool is_samples;
    double budget_fraction; /* of the remaining time; the rest is for later items */
};

/* `initial_run` is a completed run of the whole `deck_list`, or nullptr. This function frees it. */
void test_group_run(struct test_group group, struct test_run *initial_run);

#endif
