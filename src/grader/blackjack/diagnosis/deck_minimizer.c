/*
 * A student can trace five cards by hand, but not five hundred. Each iteration removes ranges of
 * cards from the deck, runs the program on the reduced decks, and continues with the smallest that
 * still fails. It ends when no reduction fails.
 */
#include "grader/blackjack/diagnosis/deck_minimizer.h"

#include <string.h>

#include "base/macros.h"
#include "games/blackjack/deck/deck_list.h"
#include "grader/check.h"

constexpr int REDUCTIONS_PER_LENGTH = 24;
constexpr int MAX_MINIMIZER_RUNS = 20;

/* Adds copies of `deck` with one range removed, from the longest valid range down to one card. */
static void add_reductions(struct deck_list *reductions, const struct deck *deck)
{
    struct deck reduced = {};
    for (size_t length = deck->count - DECK_MIN_CARDS; length > 0; length = length * 2 / 3) {
        const size_t reduced_size = deck->count - length;
        const size_t stride = reduced_size / REDUCTIONS_PER_LENGTH + 1;
        for (size_t offset = reduced_size % stride; offset <= reduced_size; offset += stride) {
            deck_resize(&reduced, reduced_size);
            memcpy(reduced.cards, deck->cards, offset);
            memcpy(reduced.cards + offset, deck->cards + offset + length, reduced_size - offset);
            deck_list_add(reductions, &reduced);
        }
    }
    deck_free(&reduced);
}

bool minimizer_fails_in_isolation(struct test_subject *subject, const struct deck *deck)
{
    struct test_run test_run = test_run_execute(subject, "confirming the failure", deck, 1);
    const bool is_wrong = test_run.wrong_count > 0;
    test_run_free(&test_run);
    return is_wrong;
}

/* Batches the reductions, since the program may start slowly. Returns nullptr if none fails. */
static const struct deck *find_failing_reduction(struct test_subject *subject,
                                                 const struct deck_list *reductions, int run_limit)
{
    const struct deck *failing_deck = nullptr;
    for (size_t index = 0; failing_deck == nullptr && index < reductions->count &&
                           subject->check->run_count < run_limit &&
                           check_can_continue(subject->check);) {
        const struct deck *decks = &reductions->decks[index];
        struct test_run test_run =
            test_run_execute(subject, "shrinking a deck that fails", decks,
                             test_run_compute_capacity(subject, decks, reductions->count - index));
        const bool is_in_sync = test_run.answers.count == test_run.deck_count;
        if (test_run.wrong_count > 0 &&
            (is_in_sync ||
             minimizer_fails_in_isolation(subject, &decks[test_run.smallest_wrong_index])))
            failing_deck = &decks[test_run.smallest_wrong_index];
        index += test_run.wrong_count > 0 ? test_run.smallest_wrong_index + 1
                                          : MIN(test_run.answered_count + 1, test_run.deck_count);
        test_run_free(&test_run);
    }
    return failing_deck;
}

void minimizer_shrink_deck(struct test_subject *subject, struct deck *deck)
{
    const int run_limit = subject->check->run_count + MAX_MINIMIZER_RUNS;
    for (bool has_shrunk = true; has_shrunk && deck->count > DECK_MIN_CARDS;) {
        struct deck_list reductions = {};
        add_reductions(&reductions, deck);
        const struct deck *failing_deck = find_failing_reduction(subject, &reductions, run_limit);
        has_shrunk = failing_deck != nullptr;
        if (has_shrunk)
            deck_set_cards(deck, failing_deck->cards, failing_deck->count);
        deck_list_free(&reductions);
    }
}
