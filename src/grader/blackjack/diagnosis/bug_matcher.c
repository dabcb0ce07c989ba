/*
 * Each known bug predicts a program's output. A bug, or a pair of bugs, is reported only if it
 * predicts every answer that the program gave, correct or wrong.
 */
#include "grader/blackjack/diagnosis/bug_matcher.h"

#include <assert.h>

#include "base/macros.h"
#include "games/blackjack/engine/game_result.h"
#include "grader/blackjack/diagnosis/bug_simulator.h"

constexpr int MAX_VARIANTS = 64;

static bool predicts_all_answers(const struct answer_log *answer_log, struct bug_variant first,
                                 struct bug_variant second)
{
    struct bug_simulator simulator;
    if (!bug_simulator_init(&simulator, first, second))
        return false;
    /* Wrong answers are compared first, since they eliminate a variant soonest. */
    for (int is_correct = 0; is_correct <= 1; is_correct++) {
        for (size_t i = 0; i < answer_log->decks.count; i++) {
            const struct answer_log_entry *entry = &answer_log->entries[i];
            if (entry->is_correct == is_correct &&
                !tally_equals(bug_simulator_predict_answer(&simulator, &answer_log->decks.decks[i]),
                              entry->answer))
                return false;
        }
    }
    return true;
}

static size_t list_variants(struct bug_variant bug_variants[MAX_VARIANTS])
{
    size_t count = 0;
    for (const struct known_bug *bug = known_bugs; bug < known_bugs + known_bug_count; bug++) {
        for (int index = 0; index < MAX(bug->variant_count, 1); index++) {
            assert(count < MAX_VARIANTS);
            bug_variants[count++] = (struct bug_variant){bug, index};
        }
    }
    return count;
}

/* Counts the predicted answers among the first `deck_count` whose correctness is `is_correct`. */
static size_t count_predictions(const struct answer_log *answer_log, size_t deck_count,
                                struct bug_variant variant, bool is_correct)
{
    struct bug_simulator simulator;
    bug_simulator_init(&simulator, variant, variant);
    size_t count = 0;
    for (size_t i = 0; i < deck_count; i++)
        count += answer_log->entries[i].is_correct == is_correct &&
                 tally_equals(bug_simulator_predict_answer(&simulator, &answer_log->decks.decks[i]),
                              answer_log->entries[i].answer);
    return count;
}

struct bug_match bug_matcher_find_closest(const struct answer_log *answer_log, size_t deck_count)
{
    constexpr size_t MIN_PERCENT = 90;
    constexpr size_t MIN_PREDICTED_COUNT = 5; /* fewer could match a bug by chance */
    struct bug_match best = {};
    for (size_t i = 0; i < deck_count; i++)
        best.wrong_count += !answer_log->entries[i].is_correct;

    struct bug_variant bug_variants[MAX_VARIANTS];
    const size_t bug_variant_count = list_variants(bug_variants);
    size_t best_total = 0;
    for (size_t i = 0; i < bug_variant_count; i++) {
        const size_t count = count_predictions(answer_log, deck_count, bug_variants[i], false);
        if (count < MIN_PREDICTED_COUNT || 100 * count < MIN_PERCENT * best.wrong_count)
            continue;
        const size_t total =
            count + count_predictions(answer_log, deck_count, bug_variants[i], true);
        if (total > best_total) {
            best = (struct bug_match){bug_variants[i].bug, count, best.wrong_count};
            best_total = total;
        }
    }
    return best;
}

size_t bug_matcher_find_causes(const struct answer_log *answer_log,
                               const struct known_bug *causes[RESULT_MAX_CAUSES])
{
    struct bug_variant bug_variants[MAX_VARIANTS];
    const size_t count = list_variants(bug_variants);
    /* Variants are paired by their distance in the list, so distance 0 tests each one alone. */
    for (size_t distance = 0; distance < count; distance++) {
        for (size_t i = 0; i + distance < count; i++) {
            causes[0] = bug_variants[i].bug;
            causes[1] = bug_variants[i + distance].bug;
            if (predicts_all_answers(answer_log, bug_variants[i], bug_variants[i + distance]))
                return distance == 0 ? 1 : 2;
        }
    }
    return 0;
}
