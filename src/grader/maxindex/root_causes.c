#include "grader/maxindex/root_causes.h"

#include <string.h>

#include "grader/maxindex/console/test_cases.h"

#define LINE(name) LINE_SET(LINE_##name)

constexpr unsigned VERDICT_LINES = LINE(RIGHT) | LINE(WRONG);
constexpr unsigned SCORE_LINES = LINE(WORTH) | LINE(POINTS);
constexpr unsigned ENDING_LINES = LINE(WON) | LINE(LOST);
constexpr unsigned BET_LINES = VERDICT_LINES | SCORE_LINES | LINE(HOW_MANY) | LINE(SORRY) |
                               LINE(INDICES) | LINE(WHICH) | LINE(EARNED) | LINE(REMOVED) |
                               LINE(FORFEITED) | LINE(CURRENT_SCORE);

/* The symptoms that an unmet criterion explains, by their lines. The more specific come first. */
static const struct {
    enum criterion criterion;
    unsigned control_flow; /* these also explain an early stop */
    unsigned numbers;
    unsigned text;
} effects[] = {
    {CRITERION_MAX_INDEX, .control_flow = VERDICT_LINES},
    {CRITERION_LISTING, LINE(ROW) | LINE(CHEATER), LINE(ROW), LINE(ROW)},
    {CRITERION_TURN_BET, LINE(MAKE_A_BET), .text = LINE(MAKE_A_BET)},
    {CRITERION_TURN_CHEAT, LINE(CHEATER), .text = LINE(CHEATER)},
    {CRITERION_TURN_QUIT, .control_flow = LINE(GAME_OVER)},
    {CRITERION_BET_SCORE, .control_flow = BET_LINES},
    {CRITERION_WIN, LINE(WON), .text = LINE(WON)},
    {CRITERION_LOSS, LINE(LOST), .text = LINE(LOST)},
    {CRITERION_TURN_ENDING, .control_flow = ENDING_LINES},
    {CRITERION_BET_SCORE, LINE(LOST), .numbers = SCORE_LINES},
    {CRITERION_BET_ARRAY, VERDICT_LINES | LINE(WON) | LINE(ROW),
     .numbers = LINE(ROW) | LINE(INDICES)},
    {CRITERION_TURN_SCORE, LINE(OPTIONS) | LINE(SORRY) | LINE(LOST), .numbers = SCORE_LINES},
    {CRITERION_GAMEPLAY,
     LINE(WELCOME) | LINE(OPTIONS) | LINE(MAKE_A_BET) | LINE(CHEATER) | LINE(GAME_OVER) |
         LINE(SORRY) | LINE(LOST),
     .numbers = SCORE_LINES | LINE(INDICES)},
    {CRITERION_MAX_VALUE, .control_flow = LINE(WON), .numbers = LINE(ROW)},
};

/* The subroutine whose failure names the source line at which the game of `item` faulted. */
static const struct rubric_item_spec *find_same_fault(const struct check_result *result,
                                                      const struct rubric_item *item)
{
    const char *fault = buffer_get_text(&item->failure.abnormal_run.error_output);
    const char *quote_start = strstr(fault, " (");
    if (item->failure.abnormal_run.termination_reason != TERMINATION_SIMULATOR_FAULT ||
        quote_start == nullptr)
        return nullptr;
    for (size_t i = LAB_PLAY_GAME; i < LAB_STACK; i++) {
        const struct buffer *problem = &result->items[i].failure.problem;
        if (memmem(buffer_get_text(problem), problem->length, fault,
                   (size_t)(quote_start - fault) + strlen(" (")) != nullptr)
            return &lab_rubric_items[i];
    }
    return nullptr;
}

static const struct rubric_item_spec *find_subroutine_cause(const struct check_result *result,
                                                            const struct cause_evidence *evidence,
                                                            struct symptom symptom)
{
    for (size_t i = 0; i < COUNT_OF(effects); i++) {
        const struct rubric_item_spec *cause = evidence->criterion_causes[effects[i].criterion];
        if (cause == nullptr)
            continue;
        unsigned lines = effects[i].control_flow;
        if (symptom.kind == SYMPTOM_NUMBER)
            lines = effects[i].numbers;
        else if (symptom.kind == SYMPTOM_TEXT &&
                 !result->items[cause - lab_rubric_items].is_unimplemented)
            lines = effects[i].text;
        if (lines & symptom.line_set)
            return cause;
    }
    return nullptr;
}

/* How directly a failed item tests what a symptom shows. Greater is more direct. */
enum relevance {
    RELEVANCE_NONE,
    RELEVANCE_SAME_SYMPTOM,
    RELEVANCE_TESTS_LINE,
    RELEVANCE_OWNS_LINE,
};

static enum relevance rate_candidate(const struct cause_evidence *evidence, enum lab_item candidate,
                                     struct symptom symptom)
{
    const struct symptom other = evidence->symptoms[candidate];
    const bool owns_line = (line_specs_get_owned_set(candidate) & symptom.line_set) != 0;
    if (other.kind == SYMPTOM_NONE)
        return RELEVANCE_NONE;
    if (other.kind != symptom.kind || other.line_set != symptom.line_set) {
        /* A game may stop at either verdict, or need any one of several misworded lines. */
        const bool is_related = other.kind == symptom.kind &&
                                symptom.kind != SYMPTOM_CONTROL_FLOW &&
                                (line_specs_get_owned_set(candidate) & other.line_set) != 0;
        return owns_line && is_related ? RELEVANCE_OWNS_LINE : RELEVANCE_NONE;
    }
    if (symptom.kind != SYMPTOM_CONTROL_FLOW)
        return owns_line ? RELEVANCE_OWNS_LINE : RELEVANCE_SAME_SYMPTOM;
    /* Every game has the menu, so that line says nothing about which decision was wrong. */
    const unsigned tested =
        line_specs_get_owned_set(candidate) | console_test_cases[candidate].required_lines;
    return tested & symptom.line_set & ~LINE(OPTIONS) ? RELEVANCE_TESTS_LINE
                                                      : RELEVANCE_SAME_SYMPTOM;
}

/* The console item that best explains the failure of `item`. It may be `item` itself. */
static enum lab_item find_console_cause(const struct cause_evidence *evidence, enum lab_item item)
{
    const struct symptom symptom = evidence->symptoms[item];
    enum lab_item best = item;
    enum relevance best_rating = RELEVANCE_NONE;
    for (enum lab_item candidate = 0; candidate < LAB_PLAY_GAME; candidate++) {
        const enum relevance rating = rate_candidate(evidence, candidate, symptom);
        if (rating > best_rating) {
            best = candidate;
            best_rating = rating;
        }
    }
    /* A win and a loss reach GAME OVER by different paths, so neither explains the other. */
    const bool is_independent_exit =
        best == LAB_WIN && (symptom.line_set & ~(LINE(GAME_OVER) | LINE(OPTIONS))) == 0;
    return is_independent_exit ? item : best;
}

static const struct rubric_item_spec *find_cause(const struct check_result *result,
                                                 const struct cause_evidence *evidence,
                                                 enum lab_item item)
{
    const struct rubric_item_spec *cause = find_same_fault(result, &result->items[item]);
    if (cause == nullptr)
        cause = find_subroutine_cause(result, evidence, evidence->symptoms[item]);
    if (cause != nullptr)
        return cause;
    const enum lab_item console_cause = find_console_cause(evidence, item);
    return console_cause != item ? &lab_rubric_items[console_cause] : nullptr;
}

/* A game is skipped only after too many timeouts. */
static void explain_skipped_game(struct check_result *result, struct rubric_item *skipped)
{
    buffer_append(&skipped->skip_reason,
                  "It was not run, since earlier games reached the timeout.");
    for (size_t i = 0; skipped->root_cause == nullptr && i < LAB_CONSOLE_ITEM_COUNT; i++) {
        if (result->items[i].status == RUBRIC_ITEM_FAIL &&
            result->items[i].failure.abnormal_run.termination_reason == TERMINATION_TIMED_OUT)
            skipped->root_cause = &lab_rubric_items[i];
    }
}

void root_causes_assign(struct check_result *result, const struct cause_evidence *evidence)
{
    struct rubric_item *items = result->items;
    for (enum lab_item item = 0; item < LAB_PLAY_GAME; item++) {
        if (items[item].status == RUBRIC_ITEM_SKIP)
            explain_skipped_game(result, &items[item]);
        else if (evidence->symptoms[item].kind != SYMPTOM_NONE)
            items[item].root_cause = find_cause(result, evidence, item);
    }
    if (items[LAB_MOD_ARRAY].status == RUBRIC_ITEM_FAIL &&
        items[LAB_REMOVAL].status == RUBRIC_ITEM_FAIL)
        items[LAB_MOD_ARRAY].root_cause = &lab_rubric_items[LAB_REMOVAL];

    /* Compresses each chain of causes to its last item. No chain exceeds LAB_ITEM_COUNT. */
    for (struct rubric_item *item = items; item < items + result->item_count; item++) {
        for (size_t step = 0; step < LAB_ITEM_COUNT && item->root_cause != nullptr; step++) {
            const struct rubric_item_spec *next =
                items[item->root_cause - lab_rubric_items].root_cause;
            if (next != nullptr)
                item->root_cause = next != item->spec ? next : nullptr;
        }
    }
}
