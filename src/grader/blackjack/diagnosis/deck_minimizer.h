/* Minimizes a wrongly answered deck by delta debugging. */
#ifndef GRADER_BLACKJACK_DIAGNOSIS_DECK_MINIMIZER_H
#define GRADER_BLACKJACK_DIAGNOSIS_DECK_MINIMIZER_H

#include "games/blackjack/deck/deck.h"
#include "grader/blackjack/test_run.h"

bool minimizer_fails_in_isolation(struct test_subject *subject, const struct deck *deck);

/* Replaces `deck` with the smallest valid deck found that the program also answers wrongly. */
void minimizer_shrink_deck(struct test_subject *subject, struct deck *deck);

#endif
