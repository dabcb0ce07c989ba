/* Builds the failing test case that a report shows: input, expected output and actual output. */
#ifndef GRADER_BLACKJACK_DIAGNOSIS_COUNTEREXAMPLE_H
#define GRADER_BLACKJACK_DIAGNOSIS_COUNTEREXAMPLE_H

#include <stddef.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_result.h"
#include "grader/blackjack/test_run.h"
#include "grader/check_result.h"

/* Sets `input` to `decks` and, if `count` is 1, `replay_command`. */
void counterexample_set_input(struct failure *example, const struct deck *decks, size_t count);

/* Fills `example` with one `deck`, its expected answer and the actual `answer`. */
void counterexample_set_answer(struct failure *example, const struct deck *deck,
                               struct tally answer);

/* Minimizes a wrongly answered deck of the log. Returns whether it also fails in isolation. */
bool counterexample_find_wrong_deck(struct failure *example, struct test_subject *subject);

/* Returns false, leaving `example` unchanged, if all answers are well formed and the run exited. */
bool counterexample_find_format_error(struct failure *example, const struct test_run *test_run,
                                      const struct deck *decks, bool requires_exact_output);

#endif
