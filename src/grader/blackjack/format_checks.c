#include "grader/blackjack/format_checks.h"

#include <ctype.h>
#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "grader/blackjack/output_parser.h"
#include "grader/check.h"
#include "grader/output_tokens.h"
#include "grader/text_diff.h"
#include "process/limit_monitor.h"
#include "process/subprocess.h"

/* After the program rejects a number, the remaining input contains no valid deck. */
static const struct {
    size_t count;
    int last_card; /* the others are all 2 */
    const char *problem;
} invalid_decks[] = {
    {DECK_MIN_CARDS - 1, 2, "A deck needs at least 4 cards."},
    {DECK_MIN_CARDS, CARD_TEN + 1, "A card is from 1 to 10."},
    {DECK_MIN_CARDS, -3, "A card is from 1 to 10."},
    {DECK_MAX_CARDS + 1, 2, "A deck has at most 500 cards."},
};

static void append_invalid_deck(struct buffer *out, size_t index, struct input_layout layout)
{
    buffer_format(out, "%zu%c", invalid_decks[index].count, layout.after_count);
    for (size_t card = 1; card < invalid_decks[index].count; card++)
        buffer_format(out, "2%c", layout.after_card);
    buffer_format(out, "%d%c0\n", invalid_decks[index].last_card, layout.after_deck);
}

/* An index exception is a crash, and not a refusal, in a program that crashes on valid decks too.
 */
static bool has_crashed(const struct test_subject *subject, const struct subprocess_result *run)
{
    return run->termination_reason == TERMINATION_CRASHED ||
           (subject->unanswered_count > 0 &&
            text_matches_pattern(buffer_get_text(&run->error_output),
                                 "IndexError|IndexOutOfBoundsException", 0));
}

void format_check_validation(struct test_subject *subject, struct rubric_item *item)
{
    item->status = RUBRIC_ITEM_PASS;
    for (size_t i = 0; i < COUNT_OF(invalid_decks) && item->status == RUBRIC_ITEM_PASS; i++) {
        struct buffer input = {};
        append_invalid_deck(&input, i, subject->layout);

        /* A correct program may prompt again until it is terminated. */
        const int exit_status = subject->check->result->exit_status;
        struct subprocess_result run = check_run_with_short_timeout(
            subject->check, item->spec->name,
            (struct subprocess_input){.text = &input, .mode = subject->layout.input_mode});
        subject->check->result->exit_status = exit_status;
        struct answer_list answers = output_parse_answers(&run.output);
        answer_list_drop_first(&answers, subject->usage_example_count);
        if (answers.count > 0 || has_crashed(subject, &run)) {
            struct failure *failure = rubric_item_fail(item);
            buffer_format(&failure->problem, "%s Input that breaks this rule must be refused.",
                          invalid_decks[i].problem);
            append_invalid_deck(&failure->input, i,
                                (struct input_layout){' ', ' ', .after_deck = '\n'});
            failure_set_diff(failure,
                             (struct text_diff){.expected = span_from_text("(no answer)"),
                                                .actual = answers.count > 0
                                                              ? answer_list_get_text(&answers, 0)
                                                              : span_from_text("(a crash)")});
        }
        answer_list_free(&answers);
        subprocess_result_free(&run);
        buffer_free(&input);
    }
}

constexpr size_t MAX_PREAMBLE_TOKENS = 200;

struct prompts {
    bool has_initial_prompt; /* a prompt keyword or one of ":?>" precedes the first answer */
    struct span repeated_prompt;
};

/* "Press Enter" is a pause, and not a prompt for numbers. */
static bool is_prompt_keyword(const struct output_tokens *tokens, size_t index)
{
    return output_tokens_match(tokens, index, "enter* input* type please give how next") &&
           !(index > 0 && output_tokens_match(tokens, index - 1, "press"));
}

/* Whether one of ":?>" follows token `index`. A colon before more words is part of a title. */
static bool has_prompt_suffix(const struct output_tokens *tokens, size_t index,
                              size_t preamble_length)
{
    const struct output_token *token = &tokens->items[index];
    const char *rest = tokens->text.bytes + token->start + token->length;
    rest += strspn(rest, " )].");
    if (*rest != ':')
        return *rest == '?' || *rest == '>';
    return index + 1 == preamble_length || !isalpha((unsigned char)rest[1 + strspn(rest + 1, " ")]);
}

static void find_prompts(struct prompts *prompts, const struct answer_list *answers,
                         size_t deck_count)
{
    const struct output_tokens *tokens = &answers->tokens;
    const size_t preamble_length =
        answers->count > 0 ? answers->items[0].start_token : tokens->count;
    for (size_t i = 0; i < MIN(preamble_length, MAX_PREAMBLE_TOKENS); i++) {
        const struct output_token *token = &tokens->items[i];
        const char next_byte = tokens->text.bytes[token->start + token->length];
        prompts->has_initial_prompt = prompts->has_initial_prompt || is_prompt_keyword(tokens, i) ||
                                      has_prompt_suffix(tokens, i, preamble_length);
        if (!is_prompt_keyword(tokens, i) && next_byte != '?')
            continue;
        /* One prompt may contain "enter" twice, so count the keyword with the next word. */
        size_t occurrence_count = 0;
        const size_t length = i + 1 < tokens->count && !token[1].is_number && next_byte != '?'
                                  ? token[1].start + token[1].length - token->start
                                  : token->length;
        for (size_t j = i; j < tokens->count; j++)
            occurrence_count += strncmp(tokens->text.bytes + token->start,
                                        tokens->text.bytes + tokens->items[j].start, length) == 0;
        if (occurrence_count >= deck_count) {
            prompts->repeated_prompt = output_tokens_get_line(tokens, i);
            return;
        }
    }
}

/* Parses standard error up to any stack trace, whose colons and source lines resemble prompts. */
static struct answer_list parse_error_output(const struct buffer *error_output)
{
    static const char *const trace_headings[] = {"Traceback (most recent", "Exception in thread"};
    struct buffer text = {};
    buffer_append(&text, buffer_get_text(error_output));
    for (size_t i = 0; i < COUNT_OF(trace_headings); i++) {
        const char *trace = strstr(text.bytes, trace_headings[i]);
        if (trace != nullptr)
            buffer_truncate(&text, (size_t)(trace - text.bytes));
    }
    const struct answer_list answers = output_parse_answers(&text);
    buffer_free(&text);
    return answers;
}

void format_check_prompt(const struct test_run *test_run, struct rubric_item *item)
{
    struct answer_list stderr_answers = parse_error_output(&test_run->run.error_output);
    struct prompts prompts = {};
    find_prompts(&prompts, &stderr_answers, test_run->deck_count);
    find_prompts(&prompts, &test_run->answers, test_run->deck_count);
    item->status = RUBRIC_ITEM_PASS;
    if (prompts.repeated_prompt.bytes != nullptr || !prompts.has_initial_prompt) {
        struct failure *failure = rubric_item_fail(item);
        buffer_append(&failure->problem,
                      prompts.has_initial_prompt
                          ? "It must prompt once, and then read every number up to the final 0."
                          : "It must prompt for its input, once.");
        failure_set_diff(failure,
                         (struct text_diff){.expected = span_from_text("(one prompt)"),
                                            .actual = prompts.has_initial_prompt
                                                          ? prompts.repeated_prompt
                                                          : span_from_text("(no prompt)")});
    }
    answer_list_free(&stderr_answers);
}
