/*
 * The two lists of lines are aligned by their longest common subsequence, as in diff. One wrong
 * line is therefore one mismatch, and does not affect the lines after it.
 */
#include "grader/maxindex/console/transcript_diff.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "grader/output_tokens.h"

constexpr int MIN_WORD_LENGTH = 3;
constexpr int MAX_REWORDED_LINES = 4;
constexpr int MAX_GAP_TOKENS = 300;

/* Equal numbers only break ties between listing rows. */
static unsigned compute_similarity(const struct parsed_line *expected,
                                   const struct parsed_line *actual)
{
    constexpr int SAME_KIND_SIMILARITY = 4;
    if (expected->kind != actual->kind)
        return 0;
    return SAME_KIND_SIMILARITY +
           (expected->kind == LINE_ROW && parsed_line_equals(expected, actual) ? 1U : 0U);
}

/* Cell (i, j) is the maximum total similarity of the expected lines from i and actual from j. */
static unsigned *build_alignment_table(const struct parsed_lines *expected,
                                       const struct parsed_lines *actual)
{
    const size_t width = actual->count + 1;
    unsigned *table = alloc_zeroed((expected->count + 1) * width, sizeof *table);
    for (size_t i = expected->count; i-- > 0;) {
        for (size_t j = actual->count; j-- > 0;) {
            unsigned *cell = &table[i * width + j];
            const unsigned paired =
                compute_similarity(&expected->items[i], &actual->items[j]) + cell[width + 1];
            *cell = MAX(paired, MAX(cell[width], cell[1]));
        }
    }
    return table;
}

/* The output line that contains `token`, without the text of the parsed lines before `index`. A
 * prompt has no newline when the input is not echoed. */
static struct span get_token_line(const struct parsed_lines *lines, size_t index, size_t token)
{
    struct span text = output_tokens_get_line(&lines->tokens, token);
    const struct output_token *tokens = lines->tokens.items;
    const size_t first = index > 0 ? lines->items[index - 1].end_token : 0;
    if (text.bytes != nullptr && first > 0 && tokens[first - 1].line == tokens[token].line) {
        const char *start = lines->tokens.text.bytes + tokens[first].start;
        text = (struct span){start, text.length - (size_t)(start - text.bytes)};
    }
    return text;
}

static struct span get_line_text(const struct parsed_lines *lines, size_t index)
{
    return index < lines->count ? get_token_line(lines, index, lines->items[index].end_token - 1)
                                : (struct span){};
}

static const char *get_line_rule(const struct parsed_lines *lines, size_t index)
{
    return index < lines->count ? line_specs[lines->items[index].kind].rule : nullptr;
}

static unsigned get_line_set(const struct parsed_lines *lines, size_t index)
{
    return index < lines->count ? LINE_SET(lines->items[index].kind) : 0;
}

static void append_mismatch(struct transcript_diff *diff, struct line_mismatch mismatch)
{
    diff->mismatches = alloc_grow(diff->mismatches, &diff->mismatch_capacity,
                                  diff->mismatch_count + 1, sizeof mismatch);
    diff->mismatches[diff->mismatch_count++] = mismatch;
}

/* The unparsed text before line `index` that is most similar to `expected`; may be empty. */
static struct span find_replacement_text(const struct parsed_lines *actual, size_t index,
                                         enum lab_line expected)
{
    constexpr size_t MATCHED_LETTER_SIMILARITY = 10;
    const struct output_tokens *tokens = &actual->tokens;
    const size_t start = index > 0 ? actual->items[index - 1].end_token : 0;
    const size_t end = MIN(index < actual->count ? actual->items[index].first_token : tokens->count,
                           start + MAX_GAP_TOKENS);
    size_t best_index = 0;
    size_t max_similarity = 0;
    for (size_t i = start, line_similarity = 0; i < end; i++) {
        const struct output_token *token = &tokens->items[i];
        char text[32];
        snprintf(text, sizeof text, "%.*s", (int)token->length, tokens->text.bytes + token->start);
        if (i == 0 || token[-1].line != token->line)
            line_similarity = 0;
        if (!token->is_number && token->length >= MIN_WORD_LENGTH)
            line_similarity += strcasestr(line_specs[expected].pattern, text) != nullptr
                                   ? MATCHED_LETTER_SIMILARITY * token->length
                                   : 1;
        if (line_similarity > max_similarity) {
            max_similarity = line_similarity;
            best_index = i;
        }
    }
    return max_similarity > 0 ? get_token_line(actual, index, best_index) : (struct span){};
}

/* Appends the unmatched expected lines [i, end_i) and actual lines [j, end_j). */
static void append_gap(struct transcript_diff *diff, size_t i, size_t end_i, size_t j, size_t end_j)
{
    const struct parsed_lines *expected = &diff->expected;
    const struct parsed_lines *actual = &diff->actual;
    if (diff->matched_line_count == 0)
        j = end_j; /* output before the first match is a banner */
    while (j < end_j && actual->items[j].kind == LINE_WELCOME)
        j++; /* a banner may contain "welcome" */
    const struct line_mismatch gap_mismatch = {
        .is_in_last_gap = end_i == expected->count,
        .is_at_game_over = i + 1 >= expected->count,
        .is_after_game_over = i == expected->count,
        .diverging_lines = get_line_set(expected, i) | get_line_set(actual, j),
        .difference = {true, .expected = get_line_text(expected, i),
                       .actual = get_line_text(actual, j)},
        .rules = {get_line_rule(actual, j), i < end_i ? get_line_rule(expected, i) : nullptr},
    };
    /* A long gap with no replacement text was skipped, not reworded. */
    const bool is_skipped =
        j < end_j || (end_i - i > MAX_REWORDED_LINES && j < actual->count &&
                      find_replacement_text(actual, j, expected->items[i].kind).bytes == nullptr);
    for (; i < end_i; i++) {
        struct line_mismatch mismatch = gap_mismatch;
        mismatch.line = expected->items[i].kind;
        mismatch.kind = is_skipped ? MISMATCH_SKIPPED : MISMATCH_WORDING;
        if (mismatch.kind == MISMATCH_WORDING) {
            mismatch.difference.expected = get_line_text(expected, i);
            const struct span replacement = find_replacement_text(actual, j, mismatch.line);
            if (replacement.bytes != nullptr)
                mismatch.difference.actual = replacement;
            mismatch.rules[0] = nullptr;
            mismatch.rules[1] = replacement.bytes == nullptr ? get_line_rule(expected, i) : nullptr;
        }
        append_mismatch(diff, mismatch);
    }
    for (; j < end_j; j++) {
        struct line_mismatch mismatch = gap_mismatch;
        mismatch.line = actual->items[j].kind;
        mismatch.kind = MISMATCH_EXTRA;
        append_mismatch(diff, mismatch);
    }
}

struct transcript_diff transcript_diff_compute(const struct buffer *expected_text,
                                               const struct buffer *actual_text)
{
    struct transcript_diff diff = {.expected = parsed_lines_parse(expected_text),
                                   .actual = parsed_lines_parse(actual_text)};
    const struct parsed_lines *expected = &diff.expected;
    const struct parsed_lines *actual = &diff.actual;
    unsigned *table = build_alignment_table(expected, actual);
    const size_t width = actual->count + 1;
    size_t gap_i = 0;
    size_t gap_j = 0;
    for (size_t i = 0, j = 0; i < expected->count && j < actual->count;) {
        const unsigned *cell = &table[i * width + j];
        const unsigned similarity = compute_similarity(&expected->items[i], &actual->items[j]);
        if (similarity == 0 || *cell != similarity + cell[width + 1]) {
            if (*cell == cell[1])
                j++;
            else
                i++;
            continue;
        }
        append_gap(&diff, gap_i, i, gap_j, j);
        diff.matched_line_count++;
        if (!parsed_line_equals(&expected->items[i], &actual->items[j]))
            append_mismatch(&diff, (struct line_mismatch){
                                       MISMATCH_NUMBER, expected->items[i].kind,
                                       .difference = {true, .expected = get_line_text(expected, i),
                                                      .actual = get_line_text(actual, j)}});
        gap_i = ++i;
        gap_j = ++j;
    }
    append_gap(&diff, gap_i, expected->count, gap_j, actual->count);
    free(table);
    return diff;
}

void transcript_diff_free(struct transcript_diff *diff)
{
    parsed_lines_free(&diff->expected);
    parsed_lines_free(&diff->actual);
    free(diff->mismatches);
}

/* Whether `rule` is about a menu option that was not selected. */
static bool is_menu_rule(const char *rule)
{
    return rule == line_specs[LINE_OPTIONS].rule || rule == line_specs[LINE_MAKE_A_BET].rule ||
           rule == line_specs[LINE_CHEATER].rule;
}

void line_mismatch_explain(const struct line_mismatch *mismatch, struct failure *failure)
{
    static const char *const problems[] = {
        [MISMATCH_NUMBER] = "A number is wrong.",
        [MISMATCH_WORDING] = "A line is missing, or is worded differently.",
        [MISMATCH_SKIPPED] = "An expected line is skipped.",
        [MISMATCH_EXTRA] = "A line is not expected here.",
    };
    buffer_append(&failure->problem, mismatch->is_after_game_over
                                         ? "The game goes on after GAME OVER."
                                         : problems[mismatch->kind]);
    failure_set_diff(failure, mismatch->difference);

    const char *advice = mismatch->rules[0];
    if (mismatch->kind == MISMATCH_NUMBER)
        advice = line_specs[mismatch->line].number_rule;
    else if (advice == nullptr ||
             (mismatch->rules[1] != nullptr && (mismatch->is_at_game_over || is_menu_rule(advice))))
        advice = mismatch->rules[1];
    if (advice != nullptr)
        buffer_append(&failure->advice, advice);
}
