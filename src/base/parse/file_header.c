/*
 * A header is skipped silently, so a line that could be data must not match. A line is a header
 * line only if each number in it follows a label ("Lab 2"), is part of a date, or is a column
 * number. Any other line goes to the data parser, which accepts or rejects it.
 */
#include "base/parse/file_header.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdint.h>
#include <string.h>
#include <wchar.h>

#include "base/macros.h"
#include "base/parse/index_column.h"
#include "base/parse/input_stream.h"
#include "base/text.h"

#define DIGITS "0123456789"

constexpr int MAX_HEADER_LINES = 20;
constexpr size_t MAX_LINE_LENGTH = 10000;

enum word_kind {
    WORD_PUNCTUATION, /* "=====", "|" */
    WORD_PLAIN,
    WORD_LABEL, /* a plain word that a number may follow: "Lab" */
    WORD_MONTH,
    WORD_AMBIGUOUS, /* either data or prose: "A" */
    WORD_DATE,
    WORD_NUMBER,
};

/* The state of the analysis of one line. */
struct line_analysis {
    struct file_header_rule rule;
    enum word_kind previous_kind; /* ignoring WORD_PUNCTUATION */
    size_t plain_word_count;
    size_t ambiguous_word_count;
    struct position first_ambiguous_word;
    bool has_data;

    bool in_date;        /* only numbers have followed a month name */
    bool expects_month;  /* the last number is data unless a month follows */
    size_t column_count; /* consecutive numbers after words: "card 1, card 2" */
    uint64_t last_column_number;
};

static bool is_in_word_list(const char *word, const char *list)
{
    return text_matches_any(word, strcspn(word, "."), list);
}

/* Locale-independent: any non-ASCII character outside the symbol blocks is a letter. */
static bool starts_with_letter(const char *word)
{
    const wchar_t code = text_read_character(word, strlen(word)).code;
    return (code >= 'A' && code <= 'Z') || (code >= 'a' && code <= 'z') ||
           (code >= 0xc0 && code < 0x2000) || (code >= 0x2e80 && code < 0xff00);
}

static bool is_date_or_time(const char *word)
{
    static const char *const patterns[] = {
        "20[0-9][0-9][-/.][0-9]*",
        "[0-9]*[-/.]20[0-9][0-9]",
        "[0-9]:[0-5][0-9]*",
        "[0-2][0-9]:[0-5][0-9]*",
    };
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        if (fnmatch(patterns[i], word, 0) == 0)
            return true;
    }
    return false;
}

/* "CS130" and "lab5.txt" are names. "n=4", "Values:44" and "4x" are malformed numbers. */
static bool is_name(const char *word)
{
    return starts_with_letter(word) && strpbrk(word, ":=|$") == nullptr;
}

static enum word_kind classify_word(const struct token *token, struct file_header_rule rule)
{
    static const char labels[] =
        "assignment autumn case chapter class day deck example exercise fall group homework"
        " lab lecture lesson no page part problem project puzzle question round sample section set"
        " sheet spring summer table term test unit version week winter";
    static const char months[] =
        "jan january feb february mar march apr april may jun june jul july aug august sep sept"
        " september oct october nov november dec december";
    static const char missing_values[] = "inf -inf infinity n/a na nan null";
    const char *word = token->text;
    const size_t first_digit_index = strcspn(word, DIGITS);

    if (rule.is_data_word != nullptr && token->kind == TOKEN_WORD &&
        !isdigit((unsigned char)*word) && rule.is_data_word(word))
        return WORD_AMBIGUOUS;
    if (is_date_or_time(word))
        return WORD_DATE;
    if ((word[first_digit_index] != '\0' && !is_name(word)) ||
        is_in_word_list(word, missing_values))
        return WORD_NUMBER;
    if (word[first_digit_index] != '\0' && first_digit_index == 1) /* "Q1", "S11" */
        return WORD_AMBIGUOUS;
    if (starts_with_letter(word))
        return is_in_word_list(word, months)   ? WORD_MONTH
               : is_in_word_list(word, labels) ? WORD_LABEL
                                               : WORD_PLAIN;
    /* A suit by itself is data. Dashes and dots of any script are not. */
    const wchar_t code = text_read_character(word, token->length).code;
    const bool is_punctuation = code < 0x80 || (code >= 0x2010 && code <= 0x25ff);
    return is_punctuation || code == L'·' ? WORD_PUNCTUATION : WORD_NUMBER;
}

static void analyze_number(struct line_analysis *line, const struct token *token)
{
    constexpr int MAX_LABEL_NUMBER = 20;
    constexpr int MAX_DAY = 31;
    const size_t digit_count = strspn(token->text, DIGITS);
    const size_t suffix_length = strspn(token->text + digit_count, ":.stndrh"); /* "2:", "5th" */
    const bool is_integer = digit_count > 0 && digit_count + suffix_length == token->length;
    const bool is_year =
        is_integer && digit_count == 4 && token->value >= 1990 && token->value < 2100;
    const bool is_day = is_integer && digit_count <= 2 && token->value <= MAX_DAY;
    const bool follows_word =
        line->previous_kind == WORD_PLAIN || line->previous_kind == WORD_LABEL;

    if (is_integer && follows_word &&
        (line->column_count == 0 ? token->value <= 1
                                 : token->value == line->last_column_number + 1)) {
        /* "Lab 1" needs no second column. */
        if (line->column_count > 0 || line->previous_kind == WORD_PLAIN)
            line->column_count++;
        line->last_column_number = token->value;
    } else if (is_day && line->previous_kind == WORD_LABEL && token->value <= MAX_LABEL_NUMBER) {
        return;
    } else if (is_year) {
        line->has_data = line->has_data || (line->rule.years_are_data && !line->in_date);
    } else if (is_day && line->previous_kind != WORD_MONTH) {
        line->expects_month = true;
    } else if (!is_day) {
        line->has_data = true;
    }
}

static void analyze_word(struct line_analysis *line, const struct token *token)
{
    const enum word_kind kind = classify_word(token, line->rule);
    if (kind == WORD_PUNCTUATION) {
        /* In "Deck = 5", "Deck" is not a label. */
        if (line->previous_kind == WORD_LABEL)
            line->previous_kind = WORD_PLAIN;
        return;
    }
    if (line->expects_month && kind != WORD_MONTH)
        line->has_data = true;
    line->expects_month = false;

    if (kind == WORD_NUMBER) {
        analyze_number(line, token);
    } else if (kind == WORD_AMBIGUOUS) {
        line->has_data = line->has_data || line->previous_kind == WORD_AMBIGUOUS;
        if (line->ambiguous_word_count++ == 0)
            line->first_ambiguous_word = token->position;
    } else if (kind != WORD_DATE) {
        line->plain_word_count++;
    }
    line->in_date = kind == WORD_MONTH || (line->in_date && kind == WORD_NUMBER);
    line->previous_kind = kind;
}

static struct line_analysis analyze_line(const char *text, size_t length, struct position start,
                                         struct file_header_rule rule)
{
    struct line_analysis line = {.rule = rule};
    struct scanner scanner;
    struct token token = {};
    struct error ignored; /* the data parser reports the same error */
    scanner_open_bytes(&scanner, "", text, length);
    scanner.input.position = start;
    while (scanner_read_token(&scanner, &token, &ignored) && token.kind != TOKEN_END) {
        /* In "Lab 2" the word is a label, but in "deck,4" and "deck [4" the number is data. */
        if (line.previous_kind == WORD_LABEL && token.separator != ' ')
            line.previous_kind = WORD_PLAIN;
        analyze_word(&line, &token);
    }
    scanner_close(&scanner);

    const bool is_bare_date = line.plain_word_count == 0 && line.previous_kind != WORD_PUNCTUATION;
    line.has_data = line.has_data || line.expects_month || line.column_count == 1 || is_bare_date ||
                    line.ambiguous_word_count > line.plain_word_count ||
                    token.kind == TOKEN_ERROR_CELL;
    return line;
}

bool file_header_matches_line(const char *text, size_t length, struct file_header_rule rule)
{
    return !analyze_line(text, length, (struct position){1, 1}, rule).has_data;
}

bool file_header_skip(struct scanner *scanner, struct file_header_rule rule,
                      struct file_header *header, struct error *error)
{
    struct input_stream *input = &scanner->input;
    struct column_header column_header = {};
    *header = (struct file_header){};
    for (size_t line_count = 0, length;; line_count++) {
        if (!scanner_skip_to_token(scanner, error) ||
            !input_stream_find_line_end(input, 0, MAX_LINE_LENGTH, &length, error))
            return false;
        const struct line_analysis line = analyze_line(input->next, length, input->position, rule);
        if (length == 0 || length == MAX_LINE_LENGTH || line.has_data) {
            header->mixed_line_number =
                line.plain_word_count > 0 && length < MAX_LINE_LENGTH ? input->position.line : 0;
            return index_column_detect(scanner, column_header, error);
        }
        if (line_count == MAX_HEADER_LINES)
            return FAIL_AT(error, input->name, input->position,
                           "the title is too long; expected data after at most %d lines of it "
                           "(lines that start with # have no limit)",
                           MAX_HEADER_LINES);
        if (header->first_data_word.line == 0)
            header->first_data_word = line.first_ambiguous_word;
        column_header = column_header_parse(input, length);
        if (!scanner_read_heading_line(scanner, error))
            return false;
    }
}

void file_header_append_hint(const struct file_header *header, struct error *error)
{
    if (header->mixed_line_number > 0 && error->position.line == header->mixed_line_number)
        error_append_cause(error, ". If this line is a title, put # before it");
}
