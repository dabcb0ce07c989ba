/* Scores of blackjack programs that hang, crash or exceed the output limit. */
#include <stdlib.h>

#include "base/buffer.h"
#include "support/runner.h"
#include "support/shell.h"

static double check_and_get_score(const char *bug, int timeout_seconds, const char *summary)
{
    const struct shell_result run = shell_run(
        "foresight check blackjack --timeout %d -- fake-blackjack %s", timeout_seconds, bug);
    ASSERT_CONTAINS(run.out, summary);
    return strtod(strstr(run.out, "Score: ") + strlen("Score: "), nullptr);
}

/* The trigger matches 13 decks, including the first sample. */
static const char *const bug_triggers[] = {"first-card-1", "first-card-1 buffers"};

START_TEST(wrong_answer_crash_and_hang_cost_the_same)
{
    struct buffer bug = {};
    double scores[4];
    static const char *const effects[][2] = {
        {"answers-wrongly", "decks were answered wrongly."},
        {"crashes", "decks got no answer."},
        {"hangs", "decks got no answer."},
        {"floods", "decks got no answer."},
    };
    for (size_t i = 0; i < COUNT_OF(effects); i++) {
        buffer_truncate(&bug, 0);
        buffer_format(&bug, "%s %s", bug_triggers[_i], effects[i][0]);
        scores[i] = check_and_get_score(bug.bytes, 2, effects[i][1]);
    }
    ck_assert_double_lt(scores[0], 96);
    ck_assert_double_eq_tol(scores[1], scores[0], 1);
    ck_assert_double_eq_tol(scores[2], scores[0], 3);
    ck_assert_double_eq_tol(scores[3], scores[0], 3);
    buffer_free(&bug);
}

START_TEST(frequent_hangs_give_an_estimated_score)
{
    const double exact_score =
        check_and_get_score("first-card-7 crashes", 1, "of 524 decks got no answer.");
    /* The shortest timeout allows a sample of only about 30 hangs. */
    ck_assert_double_eq_tol(check_and_get_score("first-card-7 hangs", 1, "score is estimated"),
                            exact_score, 6);
}

void add_tests(void)
{
    ADD_TABLE_TEST(wrong_answer_crash_and_hang_cost_the_same, bug_triggers);
    ADD_TEST(frequent_hangs_give_an_estimated_score);
}
