/* Runs a blackjack program once on a batch of decks, and compares its answers with the solver's. */
#ifndef GRADER_BLACKJACK_TEST_RUN_H
#define GRADER_BLACKJACK_TEST_RUN_H

#include <stddef.h>

#include "games/blackjack/deck/deck.h"
#include "grader/blackjack/answer_log.h"
#include "grader/blackjack/output_parser.h"
#include "grader/check.h"
#include "process/subprocess.h"

/* Maximum size of one run's input, since a program may read it all into a fixed array. */
constexpr int TEST_RUN_MAX_NUMBERS = 5000;

/* Input separators. The assignment does not specify line breaks, so any layout is accepted. */
struct input_layout {
    char after_count;
    char after_card;
    char after_deck;
    enum input_mode input_mode;
    const char *description; /* nullptr for the default layout */
};

/* The program under test, with its input layout and its answers so far. */
struct test_subject {
    struct check *check;
    struct input_layout layout;
    size_t usage_example_count; /* leading answers that are part of its usage text */
    struct answer_log answer_log;
    bool streams_answers;         /* it flushes each answer, so a crash loses none */
    bool was_format_penalized;    /* a format error recurs in every run, but costs once */
    bool answers_only_first_deck; /* it has no loop over decks, so no deck is rerun alone */

    /* Deck counts over all rubric items. */
    size_t tested_count;
    size_t unanswered_count;
};

struct test_run {
    struct subprocess_result run;
    struct answer_list answers;
    size_t deck_count;
    size_t answered_count; /* leading decks that have an answer */
    size_t wrong_count;
    size_t smallest_wrong_index; /* valid if `wrong_count` > 0 */
};

/* Returns how many leading elements of `decks` fit in one run. */
size_t test_run_compute_capacity(const struct test_subject *subject, const struct deck *decks,
                                 size_t count);

/* Appends each answer to the `answer_log` of `subject`. */
struct test_run test_run_execute(struct test_subject *subject, const char *activity,
                                 const struct deck *decks, size_t count);
void test_run_free(struct test_run *test_run);

/* Tries input layouts until one works, stores the best in `subject`, and returns its run. If
 * `count` is 1, tries only the piped layouts. */
struct test_run test_run_select_layout(struct test_subject *subject, const char *activity,
                                       const struct deck *decks, size_t count);

#endif
