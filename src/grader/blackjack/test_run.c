#include "grader/blackjack/test_run.h"

#include "base/buffer.h"
#include "base/macros.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/solver.h"
#include "grader/text_diff.h"
#include "process/limit_monitor.h"

/* A MIPS simulator is slow, and a correct program must finish well within the timeout. */
constexpr int MIPS_MAX_NUMBERS = TEST_RUN_MAX_NUMBERS / 5;

static const struct input_layout layouts[] = {
    {' ', ' ', '\n', INPUT_MODE_PIPE, nullptr},
    {' ', ' ', ' ', INPUT_MODE_PIPE, "all on one line"},
    {'\n', '\n', '\n', INPUT_MODE_PIPE, "one number to a line"},
    {'\n', ' ', '\n', INPUT_MODE_PIPE, "with each count on a line of its own"},
    {' ', ' ', '\n', INPUT_MODE_LINE_BY_LINE, "typed, one deck at a time"},
    {'\n', ' ', '\n', INPUT_MODE_LINE_BY_LINE, "typed, a count and then its cards"},
    {'\n', '\n', '\n', INPUT_MODE_LINE_BY_LINE, "typed, one number at a time"},
    {' ', ' ', '\n', INPUT_MODE_TERMINAL, "from a terminal"},
    {'\n', '\n', '\n', INPUT_MODE_TERMINAL, "from a terminal, one number to a line"},
};

static void format_input(struct buffer *out, struct input_layout layout, const struct deck *decks,
                         size_t count)
{
    for (const struct deck *deck = decks; deck < decks + count; deck++) {
        buffer_format(out, "%zu%c", deck->count, layout.after_count);
        deck_format_values(out, deck->cards, deck->count, layout.after_card);
        buffer_append_bytes(out, &layout.after_deck, 1);
    }
    buffer_append(out, "0\n");
}

size_t test_run_compute_capacity(const struct test_subject *subject, const struct deck *decks,
                                 size_t count)
{
    const size_t max_numbers =
        check_is_mips(subject->check) ? MIPS_MAX_NUMBERS : TEST_RUN_MAX_NUMBERS;
    size_t deck_count = 0;
    for (size_t number_count = 1;
         deck_count < count && (number_count += 1 + decks[deck_count].count) < max_numbers;)
        deck_count++;
    return deck_count;
}

static void verify_answers(struct test_run *test_run, const struct deck *decks,
                           struct answer_log *answer_log)
{
    const struct answer_list *answers = &test_run->answers;
    size_t count = MIN(answers->count, test_run->deck_count);
    /* A terminated program's last number may be truncated. */
    if (count > 0 && count == answers->count &&
        test_run->run.termination_reason != TERMINATION_EXITED) {
        const struct span last = answer_list_get_text(answers, count - 1);
        count -= last.bytes[last.length] == '\0';
    }
    /* If the program silently skipped a deck, the later answers are misaligned with `decks`. */
    const bool may_have_skipped = count < test_run->deck_count &&
                                  test_run->run.termination_reason == TERMINATION_EXITED &&
                                  test_run->run.code == 0;

    struct solver solver;
    solver_init(&solver, POLICY_CONTEST);
    for (size_t i = 0; i < count; i++, test_run->answered_count++) {
        solver_load_deck(&solver, &decks[i]);
        const bool is_correct =
            tally_equals(answers->items[i].tally, solver_compute_tally(&solver, 0));
        if (!is_correct && may_have_skipped && i > 0)
            break;
        answer_log_append(answer_log, &decks[i],
                          (struct answer_log_entry){answers->items[i].tally, is_correct, i == 0});
        if (!is_correct && (test_run->wrong_count++ == 0 ||
                            decks[i].count < decks[test_run->smallest_wrong_index].count))
            test_run->smallest_wrong_index = i;
    }
    solver_free(&solver);
}

/* Answers before a complete sequence numbered from 1 are examples in the program's usage text. */
static size_t count_usage_examples(const struct test_run *test_run)
{
    const struct answer_list *answers = &test_run->answers;
    const size_t extra_count = answers->count - MIN(answers->count, test_run->deck_count);
    for (size_t i = extra_count; i < answers->count; i++) {
        if (answers->items[i].case_number != i - extra_count + 1)
            return 0;
    }
    return extra_count;
}

struct test_run test_run_execute(struct test_subject *subject, const char *activity,
                                 const struct deck *decks, size_t count)
{
    struct test_run test_run = {.deck_count = count};
    struct buffer input = {};
    format_input(&input, subject->layout, decks, count);
    test_run.run =
        check_run(subject->check, activity,
                  (struct subprocess_input){.text = &input, .mode = subject->layout.input_mode});
    test_run.answers = output_parse_answers(&test_run.run.output);
    if (subject->answer_log.decks.count == 0)
        subject->usage_example_count = count_usage_examples(&test_run);
    answer_list_drop_first(&test_run.answers, subject->usage_example_count);
    verify_answers(&test_run, decks, &subject->answer_log);
    /* Keeps the short timeout long enough for one deck if the program is slow but not hung. */
    if (test_run.run.termination_reason == TERMINATION_TIMED_OUT &&
        !subprocess_has_stalled(&test_run.run) && test_run.answered_count > 1)
        subject->check->max_run_seconds =
            MAX(subject->check->max_run_seconds,
                test_run.run.charged_seconds / (double)test_run.answered_count);
    buffer_free(&input);
    return test_run;
}

void test_run_free(struct test_run *test_run)
{
    subprocess_result_free(&test_run->run);
    answer_list_free(&test_run->answers);
}

/* Greater is better. */
static size_t compute_objective(const struct test_run *test_run)
{
    return 2 * test_run->answered_count - test_run->wrong_count;
}

struct test_run test_run_select_layout(struct test_subject *subject, const char *activity,
                                       const struct deck *decks, size_t count)
{
    struct test_run best = {};
    for (size_t i = 0;
         i < COUNT_OF(layouts) && (best.answered_count < count || best.wrong_count == count); i++) {
        if (i > 0 && (!check_can_continue(subject->check) ||
                      (count == 1 && layouts[i].input_mode != INPUT_MODE_PIPE)))
            break;
        struct test_subject attempt = {.check = subject->check, .layout = layouts[i]};
        struct test_run test_run = test_run_execute(&attempt, activity, decks, count);
        const bool is_better = i == 0 || compute_objective(&test_run) > compute_objective(&best);
        test_run_free(is_better ? &best : &test_run);
        answer_log_free(is_better ? &subject->answer_log : &attempt.answer_log);
        if (is_better) {
            best = test_run;
            *subject = attempt;
        }
    }
    check_reset_hang_state(subject->check, &best.run);
    if (best.run.termination_reason != TERMINATION_EXITED || best.run.code == 0)
        subject->check->result->exit_status = 0;
    return best;
}
