/*
 * An answer is three numbers that alternate with three distinct labels. Other tokens between them
 * are ignored, so "0 wins, 2 ties and 0 losses" matches, as does "games won: 0" on three lines.
 */
#include "grader/blackjack/output_parser.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/macros.h"

enum label { LABEL_WINS, LABEL_LOSSES, LABEL_TIES, LABEL_COUNT };

constexpr int PART_COUNT = 2 * LABEL_COUNT;
constexpr int MAX_TOKEN_GAP = 6;

#define CASE_KEYWORDS "case* deck test"

static enum label parse_label(const struct output_tokens *tokens, size_t index)
{
    static const char *const patterns[] = {"win* won w", "los* l", "tie* draw* drew push* t"};
    enum label label = 0;
    while (label < LABEL_COUNT && !output_tokens_match(tokens, index, patterns[label]))
        label++;
    /* "house wins" and "dealer's wins" count the player's losses. */
    const size_t subject_index =
        index - (index > 1 && output_tokens_match(tokens, index - 1, "s") ? 2 : 1);
    if (label == LABEL_WINS && index > 0 &&
        output_tokens_match(tokens, subject_index, "house dealer"))
        return LABEL_LOSSES;
    return label;
}

/* Stores the indices of numbers and labels in `parts`. The t of "don't" is not a label. */
static size_t collect_parts(const struct output_tokens *tokens, size_t start_index,
                            size_t parts[PART_COUNT + 1])
{
    size_t count = 0;
    for (size_t i = start_index; i < tokens->count && count <= PART_COUNT; i++) {
        if (output_tokens_match(tokens, i, CASE_KEYWORDS) ||
            (count > 0 && i - parts[count - 1] > MAX_TOKEN_GAP))
            break;
        if (tokens->items[i].is_number && i > 0 &&
            output_tokens_match(tokens, i - 1, "game hand round"))
            break; /* "game 2" is an ordinal, not a count */
        const bool follows_apostrophe =
            i > start_index && tokens->text.bytes[tokens->items[i].start - 1] == '\'';
        if (tokens->items[i].is_number ||
            (parse_label(tokens, i) != LABEL_COUNT && !follows_apostrophe))
            parts[count++] = i;
        else if (count == 0)
            break;
    }
    return count;
}

/*
 * A dash before a count is punctuation, but after "=" or ":" it is a sign, and the count is wrong.
 */
static size_t parse_count(const struct output_tokens *tokens, size_t index)
{
    const struct output_token *token = &tokens->items[index];
    size_t offset = token->start - (token->value < 0);
    while (offset > 0 && tokens->text.bytes[offset - 1] == ' ')
        offset--;
    const bool is_negative =
        token->value < 0 && offset > 0 && strchr("=:", tokens->text.bytes[offset - 1]) != nullptr;
    return is_negative ? SIZE_MAX : (size_t)llabs(token->value);
}

static size_t *get_counter(struct tally *tally, enum label label)
{
    size_t *const counts[] = {&tally->wins, &tally->losses, &tally->ties};
    return counts[label];
}

static bool parse_labelled_counts(const struct output_tokens *tokens, struct answer *answer)
{
    size_t parts[PART_COUNT + 1];
    const size_t count = collect_parts(tokens, answer->start_token, parts);
    if (count < PART_COUNT)
        return false;
    const bool is_number_first = tokens->items[parts[0]].is_number;
    /* In "1: wins=0, losses=0, ties=2", the 1 is not a count: a number follows the last label. */
    if (is_number_first && count > PART_COUNT && tokens->items[parts[PART_COUNT]].is_number &&
        tokens->items[parts[PART_COUNT]].line == tokens->items[parts[PART_COUNT - 1]].line)
        return false;

    unsigned seen_labels = 0;
    for (size_t i = 0; i < PART_COUNT; i += 2) {
        const size_t number_index = parts[i + !is_number_first];
        const enum label label = parse_label(tokens, parts[i + is_number_first]);
        if (!tokens->items[number_index].is_number || label == LABEL_COUNT ||
            (seen_labels & 1U << label))
            return false;
        seen_labels |= 1U << label;
        *get_counter(&answer->tally, label) = parse_count(tokens, number_index);
    }
    answer->has_labels = true;
    answer->end_token = parts[PART_COUNT - 1] + 1;
    return true;
}

/* The rest of the line must be just three numbers. */
static bool parse_unlabelled_counts(const struct output_tokens *tokens,
                                    const enum label order[LABEL_COUNT], struct answer *answer)
{
    const size_t first = answer->start_token;
    for (size_t i = first; i <= first + LABEL_COUNT; i++) {
        const bool is_on_line =
            i < tokens->count && tokens->items[i].line == tokens->items[first].line;
        if ((is_on_line && tokens->items[i].is_number) != (i < first + LABEL_COUNT))
            return false;
    }
    for (size_t i = 0; i < LABEL_COUNT; i++)
        *get_counter(&answer->tally, order[i]) = parse_count(tokens, first + i);
    answer->end_token = first + LABEL_COUNT;
    return true;
}

/* Three consecutive distinct labels are a table header, which sets `order`. */
static bool parse_table_header(const struct output_tokens *tokens, size_t first,
                               enum label order[LABEL_COUNT])
{
    enum label labels[LABEL_COUNT];
    unsigned seen_labels = 0;
    for (size_t i = 0; i < LABEL_COUNT && first + i < tokens->count; i++) {
        labels[i] = parse_label(tokens, first + i);
        seen_labels |= 1U << labels[i];
    }
    const bool is_header = seen_labels == (1U << LABEL_COUNT) - 1;
    if (is_header)
        memcpy(order, labels, sizeof labels);
    return is_header;
}

/* A program may also print running totals. If any answer has a case keyword, keeps only those. */
static void filter_by_case_keyword(struct answer_list *answers)
{
    size_t kept_count = 0;
    for (size_t i = 0; i < answers->count; i++) {
        if (answers->items[i].has_case_keyword)
            answers->items[kept_count++] = answers->items[i];
    }
    if (kept_count > 0)
        answers->count = kept_count;
}

struct answer_list output_parse_answers(const struct buffer *output)
{
    struct answer_list answers = {.tokens = output_tokens_split(span_from_buffer(output))};
    const struct output_tokens *tokens = &answers.tokens;
    struct answer answer = {};
    size_t case_start = 0; /* index of the first token of "Case 1" or "1" */
    /* The order of unlabelled counts. */
    enum label order[LABEL_COUNT] = {LABEL_WINS, LABEL_LOSSES, LABEL_TIES};
    bool has_table = false;
    for (size_t i = 0; i < tokens->count; i++) {
        const bool may_be_unlabelled = answer.has_case_number &&
                                       (has_table || answer.has_case_keyword) &&
                                       i == case_start + 1 + answer.has_case_keyword;
        has_table = parse_table_header(tokens, i, order) || has_table;
        const bool is_case = output_tokens_match(tokens, i, CASE_KEYWORDS) &&
                             i + 1 < tokens->count && tokens->items[i + 1].is_number &&
                             tokens->items[i + 1].line == tokens->items[i].line;
        answer.start_token = i;
        if (is_case) {
            case_start = i++;
            answer = (struct answer){.has_case_number = true,
                                     .case_number = parse_count(tokens, i),
                                     .has_case_keyword = true};
        } else if (parse_labelled_counts(tokens, &answer) ||
                   (may_be_unlabelled && parse_unlabelled_counts(tokens, order, &answer))) {
            answer.has_labels = answer.has_labels || has_table;
            answer.start_token = answer.has_case_number ? case_start : i;
            answers.items =
                alloc_grow(answers.items, &answers.capacity, answers.count + 1, sizeof answer);
            answers.items[answers.count++] = answer;
            i = answer.end_token - 1;
            answer = (struct answer){};
        } else if (tokens->items[i].is_number && !answer.has_case_keyword) {
            case_start = i;
            answer =
                (struct answer){.has_case_number = true, .case_number = parse_count(tokens, i)};
        }
    }
    filter_by_case_keyword(&answers);
    return answers;
}

void answer_list_drop_first(struct answer_list *answers, size_t count)
{
    const size_t drop_count = MIN(count, answers->count);
    answers->count -= drop_count;
    if (drop_count > 0)
        memmove(answers->items, answers->items + drop_count,
                answers->count * sizeof *answers->items);
}

void answer_list_free(struct answer_list *answers)
{
    output_tokens_free(&answers->tokens);
    free(answers->items);
}

struct span answer_list_get_text(const struct answer_list *answers, size_t index)
{
    const struct output_token *first = &answers->tokens.items[answers->items[index].start_token];
    const struct output_token *last = &answers->tokens.items[answers->items[index].end_token - 1];
    return (struct span){answers->tokens.text.bytes + first->start,
                         last->start + last->length - first->start};
}
