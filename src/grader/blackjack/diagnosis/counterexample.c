#include "grader/blackjack/diagnosis/counterexample.h"

#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/solver.h"
#include "grader/blackjack/answer_log.h"
#include "grader/blackjack/diagnosis/deck_minimizer.h"
#include "grader/blackjack/output_parser.h"
#include "grader/text_diff.h"
#include "process/limit_monitor.h"

void counterexample_set_input(struct failure *example, const struct deck *decks, size_t count)
{
    for (size_t i = 0; i < count; i++)
        deck_format(&example->input, &decks[i]);
    buffer_append(&example->input, "0\n");
    if (count == 1) {
        buffer_append(&example->replay_command, "foresight blackjack --deck '");
        deck_format_values(&example->replay_command, decks->cards, decks->count, ' ');
        buffer_append(&example->replay_command, "'");
    }
}

static void append_case(struct buffer *out, size_t number, struct tally tally)
{
    tally_format_case(out, number, tally);
    buffer_truncate(out, out->length - strlen("\n"));
}

void counterexample_set_answer(struct failure *example, const struct deck *deck,
                               struct tally answer)
{
    counterexample_set_input(example, deck, 1);
    append_case(&example->expected, 1, solver_solve_deck(deck, POLICY_CONTEST));
    append_case(&example->actual, 1, answer);
}

static void quote_answer(struct failure *example, const struct test_run *test_run,
                         const struct deck *decks, size_t index)
{
    const struct span text = answer_list_get_text(&test_run->answers, index);
    if (index < test_run->deck_count)
        append_case(&example->expected, index + 1,
                    solver_solve_deck(&decks[index], POLICY_CONTEST));
    text_append_on_one_line(&example->actual, text.bytes, text.length);
}

/* Runs the program on `decks` only. If an answer is wrong, fills `example` and returns true. */
static bool reproduce_failure(struct failure *example, struct test_subject *subject,
                              const struct deck *decks, size_t count)
{
    struct test_run test_run = test_run_execute(subject, "confirming the failure", decks, count);
    const bool is_reproduced = test_run.wrong_count > 0;
    if (is_reproduced) {
        counterexample_set_input(example, decks, count);
        quote_answer(example, &test_run, decks, test_run.smallest_wrong_index);
    }
    test_run_free(&test_run);
    return is_reproduced;
}

/*
 * Once a program is out of sync with its input, every later deck fails. So returns the smallest
 * wrong deck only if it fails in isolation, and otherwise the first wrong deck.
 */
static size_t find_failing_deck_index(struct test_subject *subject)
{
    const struct answer_log *answer_log = &subject->answer_log;
    const size_t smallest_index = answer_log_find_smallest_wrong(answer_log, 0);
    struct deck deck = deck_copy(&answer_log->decks.decks[smallest_index]);
    size_t index = minimizer_fails_in_isolation(subject, &deck) ? smallest_index : 0;
    while (answer_log->entries[index].is_correct)
        index++;
    deck_free(&deck);
    return index;
}

bool counterexample_find_wrong_deck(struct failure *example, struct test_subject *subject)
{
    constexpr int MAX_READABLE_DECK_SIZE = 30;
    const size_t index = find_failing_deck_index(subject);
    const struct answer_log *answer_log = &subject->answer_log;
    const struct tally answer = answer_log->entries[index].answer;
    struct deck pair[] = {deck_copy(&answer_log->decks.decks[index - (index > 0)]),
                          deck_copy(&answer_log->decks.decks[index])};
    struct deck minimized = deck_copy(&pair[1]);
    minimizer_shrink_deck(subject, &minimized);
    const bool is_minimized = reproduce_failure(example, subject, &minimized, 1);
    const bool fails_in_isolation =
        is_minimized || reproduce_failure(example, subject, &pair[1], 1);

    if (fails_in_isolation) {
        buffer_append(&example->problem,
                      (is_minimized ? minimized : pair[1]).count <= MAX_READABLE_DECK_SIZE
                          ? "A small deck that it gets wrong:"
                          : "The smallest deck found that it gets wrong:");
    } else if (reproduce_failure(example, subject, pair, COUNT_OF(pair))) {
        buffer_append(&example->problem,
                      "It gets the second of these decks right alone, but not after the first. "
                      "Reset every count and position at the start of each deck.");
    } else {
        buffer_append(&example->problem,
                      "It got this deck wrong among many, but not alone. Look for a "
                      "variable that is never initialised, or not reset for each deck.");
        counterexample_set_answer(example, &pair[1], answer);
    }
    deck_free(&minimized);
    deck_free(&pair[0]);
    deck_free(&pair[1]);
    return fails_in_isolation;
}

static const char *get_format_error(const struct test_run *test_run, size_t index)
{
    const struct answer *answer = &test_run->answers.items[index];
    if (index >= test_run->deck_count)
        return "It prints more answers than there are decks. The final 0 is no deck, and it must "
               "stop there.";
    if (!answer->has_case_number)
        return "Each answer must start with the number of its case.";
    if (answer->case_number != index + 1)
        return "Its cases are misnumbered. They start at 1 and go up by 1.";
    return answer->has_labels
               ? nullptr
               : "The three counts need labels. They were read as wins, losses and ties.";
}

static bool find_exact_mismatch(struct failure *example, const struct test_run *test_run)
{
    struct buffer expected = {};
    for (size_t i = 0; i < test_run->deck_count; i++)
        tally_format_case(&expected, i + 1, test_run->answers.items[i].tally);
    const struct text_diff diff =
        text_diff_compute(span_from_buffer(&expected), span_from_buffer(&test_run->run.output));
    if (diff.differs) {
        buffer_append(&example->problem,
                      "Whatever the counts, --exact asks for byte-identical output.");
        failure_set_diff(example, diff);
    }
    buffer_free(&expected);
    return diff.differs;
}

bool counterexample_find_format_error(struct failure *example, const struct test_run *test_run,
                                      const struct deck *decks, bool requires_exact_output)
{
    const char *format_error = nullptr;
    size_t index = 0;
    while (index < test_run->answers.count &&
           (format_error = get_format_error(test_run, index)) == nullptr)
        index++;
    if (format_error != nullptr) {
        buffer_append(&example->problem, format_error);
        quote_answer(example, test_run, decks, index);
    } else if (test_run->run.termination_reason != TERMINATION_EXITED &&
               !(test_run->run.termination_reason == TERMINATION_TIMED_OUT &&
                 test_run->run.had_reduced_timeout)) {
        buffer_append(&example->problem,
                      "It answers every deck, but must then exit at the final 0.");
        failure_set_abnormal_run(example, &test_run->run);
    } else if (!requires_exact_output || !find_exact_mismatch(example, test_run)) {
        return false;
    }
    counterexample_set_input(example, decks, test_run->deck_count);
    return true;
}
