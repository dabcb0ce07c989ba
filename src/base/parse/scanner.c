/*
 * A token is the text between separators, classified as a number or a word. The comment lines
 * before it are collected as its heading, which supplies a deck's title.
 */
#include "base/parse/scanner.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/macros.h"
#include "base/parse/error_cell.h"
#include "base/text.h"

constexpr int BYTE_ORDER_MARK = 0xfeff;
constexpr int DOS_END_OF_FILE = 0x1a;
constexpr int MAX_PEEK_BYTES = 256;
constexpr int TAB_WIDTH = 4;
constexpr int MAX_INDENT = 40;

/* The character at the scanner's position. `byte_count` is 0 at the end of the input. */
struct peeked_character {
    wchar_t code;
    size_t byte_count;
};

bool scanner_open_file(struct scanner *scanner, const char *path, struct error *error)
{
    *scanner = (struct scanner){};
    return input_stream_open_file(&scanner->input, path, error);
}

void scanner_open_fd(struct scanner *scanner, const char *name, int fd)
{
    *scanner = (struct scanner){};
    input_stream_open_fd(&scanner->input, name, fd);
}

void scanner_open_bytes(struct scanner *scanner, const char *name, const char *bytes, size_t length)
{
    *scanner = (struct scanner){};
    input_stream_open_bytes(&scanner->input, name, bytes, length);
}

void scanner_open_text(struct scanner *scanner, const char *name, const char *text)
{
    scanner_open_bytes(scanner, name, text, strlen(text));
}

void scanner_close(struct scanner *scanner)
{
    input_stream_close(&scanner->input);
    buffer_free(&scanner->heading);
}

static bool peek_character_slow(struct input_stream *input, struct peeked_character *character,
                                struct error *error)
{
    *character = (struct peeked_character){};
    if (!input_stream_fill(input, 1, error))
        return false;
    if (input_stream_count_buffered(input) == 0)
        return true;
    if ((unsigned char)*input->next >= 0x80 && !input_stream_fill(input, TEXT_MAX_BYTES, error))
        return false;
    character->byte_count =
        text_decode(input->next, input_stream_count_buffered(input), &character->code);
    if (character->byte_count == 0 || character->code == 0)
        return FAIL_AT(error, input->name, input->position,
                       "byte 0x%02x is not UTF-8 text; expected plain text, saved as UTF-8",
                       (unsigned char)*input->next);
    return true;
}

static inline bool peek_character(struct input_stream *input, struct peeked_character *character,
                                  struct error *error)
{
    if (input->next == input->end || (signed char)*input->next <= 0)
        return peek_character_slow(input, character, error);
    *character = (struct peeked_character){*input->next, 1};
    return true;
}

static inline bool is_separator(wchar_t code)
{
    static const bool ascii_separators[0x80] = {
        [' '] = true,
        ['\t'] = true,
        ['\n'] = true,
        ['\r'] = true,
        ['\v'] = true,
        ['\f'] = true,
        [','] = true,
        [';'] = true,
        ['"'] = true,
        ['\''] = true,
        ['('] = true,
        [')'] = true,
        ['['] = true,
        [']'] = true,
        ['{'] = true,
        ['}'] = true,
        [DOS_END_OF_FILE] = true,
    };
    /* The no-break, thin and invisible spaces and the curly quotes that word processors put in. */
    static const wchar_t unicode_separators[] =
        L"\u00a0\u2002\u2003\u2007\u2009\u200b\u202f\u3000\ufeff"
        L"\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb";
    return code < 0x80 ? ascii_separators[code] : wcschr(unicode_separators, code) != nullptr;
}

/* Advances to the end of the line. If `is_heading`, appends its text to `scanner->heading`, with
 * any indent beyond one space or tab after the "#". */
static bool read_rest_of_line(struct scanner *scanner, bool is_heading, struct error *error)
{
    struct input_stream *input = &scanner->input;
    struct buffer *heading = &scanner->heading;
    bool is_in_prefix = true;
    int indent = 0;
    for (struct peeked_character next; peek_character(input, &next, error);
         input_stream_advance(input, next.byte_count)) {
        if (next.byte_count == 0 || next.code == '\n' || next.code == '\r') {
            if (is_heading)
                buffer_append(heading, "\n");
            return true;
        }
        const bool was_in_prefix = is_in_prefix;
        is_in_prefix = is_in_prefix && wcschr(L"# \t\ufeff", next.code) != nullptr;
        if (is_in_prefix && next.code == '#')
            indent = 0;
        else if (is_in_prefix && next.code != BYTE_ORDER_MARK)
            indent = MIN(indent + (next.code == '\t' && indent > 0 ? TAB_WIDTH : 1), MAX_INDENT);
        else if (is_heading && was_in_prefix && !is_in_prefix)
            buffer_format(heading, "%*s", MAX(indent - 1, 0), "");
        if (heading->length > SCANNER_MAX_HEADING_BYTES)
            return FAIL_AT(error, input->name, input->position,
                           "the comment block is too long; expected at most %d bytes",
                           SCANNER_MAX_HEADING_BYTES);
        if (is_heading && !is_in_prefix)
            buffer_append_bytes(heading, next.code == '\t' ? " " : input->next, next.byte_count);
    }
    return false;
}

/* Moves past the comment at the scanner's position. Fails if it is an error cell instead. */
static bool skip_comment(struct scanner *scanner, struct token *token, struct error *error)
{
    struct input_stream *input = &scanner->input;
    size_t length;
    if (!input_stream_find_line_end(input, 0, ERROR_CELL_LOOKAHEAD, &length, error))
        return false;
    const bool starts_line = input->position.line != scanner->token_line;
    /* A tab at the start of a line is indentation. */
    const bool follows_delimiter =
        input_stream_follows_delimiter(input) && !(starts_line && input->next[-1] == '\t');
    const size_t cell_length = error_cell_measure(input->next, length, follows_delimiter);
    if (cell_length > 0) {
        token->kind = TOKEN_ERROR_CELL;
        return FAIL_AT(error, input->name, input->position, ERROR_CELL_MESSAGE, (int)cell_length,
                       input->next);
    }

    const bool starts_with_hashes = length >= 3 && memcmp(input->next, "###", 3) == 0;
    const struct position start = input->position;
    const size_t text_start = scanner->heading.length;
    if (!read_rest_of_line(scanner, starts_line, error))
        return false;
    if (starts_line && strspn(scanner->heading.bytes + text_start, " \",;\n") <
                           scanner->heading.length - text_start)
        scanner->has_comment_text = true;
    if (starts_line && starts_with_hashes && scanner->hash_line.line == 0)
        scanner->hash_line = start;
    return true;
}

/* Moves past separators and comments, and leaves what follows them in `next`. */
static bool skip_to_token(struct scanner *scanner, struct token *token,
                          struct peeked_character *next, struct error *error)
{
    struct input_stream *input = &scanner->input;
    if (scanner->heading_is_used && scanner->heading.length > 0) {
        buffer_truncate(&scanner->heading, 0);
        scanner->hash_line.line = 0;
        scanner->has_comment_text = false;
    }
    scanner->heading_is_used = false;
    token->separator = 0;
    for (size_t skipped_count = 0; peek_character(input, next, error); skipped_count++) {
        if (next->code == '#') {
            if (!skip_comment(scanner, token, error))
                return false;
        } else if (is_separator(next->code)) {
            token->separator = skipped_count == 0 ? next->code : 0;
            input_stream_advance(input, next->byte_count);
            if (next->code == BYTE_ORDER_MARK)
                input->position.column--; /* editors do not count it */
        } else {
            return true;
        }
    }
    return false;
}

static void classify_token(struct token *token)
{
    constexpr int MAX_DIGITS_WITHOUT_OVERFLOW = 19;
    const char *text = token->text;
    size_t digit_count = 0;
    for (token->value = 0; text[digit_count] >= '0' && text[digit_count] <= '9'; digit_count++)
        token->value = token->value * 10 + (uint64_t)(text[digit_count] - '0');
    token->overflowed = false;

    if (digit_count == token->length)
        token->kind = digit_count == 0 ? TOKEN_END : TOKEN_DECIMAL;
    else if (token->length > 2 && strncasecmp(text, "0x", 2) == 0 &&
             strspn(text + 2, "0123456789abcdefABCDEF") == token->length - 2)
        token->kind = TOKEN_HEXADECIMAL;
    else
        token->kind = TOKEN_WORD;

    if (token->kind == TOKEN_HEXADECIMAL || digit_count > MAX_DIGITS_WITHOUT_OVERFLOW) {
        errno = 0;
        token->value = strtoull(text, nullptr, token->kind == TOKEN_HEXADECIMAL ? 16 : 10);
        token->overflowed = errno == ERANGE;
    }
}

static bool read_token(struct scanner *scanner, struct token *token, struct error *error)
{
    struct input_stream *input = &scanner->input;
    struct peeked_character next;
    if (!skip_to_token(scanner, token, &next, error))
        return false;
    token->position = input->position;
    scanner->token_line = input->position.line;
    scanner->heading_is_used = true;

    size_t length = 0;
    while (next.byte_count > 0 && next.code != '#' && !is_separator(next.code)) {
        /* No parser accepts a token this long, so the rest of it is not read. */
        if (length >= TOKEN_MAX_LENGTH) {
            memset(token->text + length, '.', 3);
            length += 3;
            break;
        }
        for (size_t i = 0; i < next.byte_count; i++)
            token->text[length++] = input->next[i];
        input_stream_advance(input, next.byte_count);
        if (!peek_character(input, &next, error))
            return false;
    }
    token->text[length] = '\0';
    token->length = length;
    classify_token(token);
    return true;
}

bool scanner_read_token(struct scanner *scanner, struct token *token, struct error *error)
{
    if (!scanner->has_index_column)
        return read_token(scanner, token, error);
    for (size_t line = scanner->token_line; read_token(scanner, token, error);
         line = token->position.line) {
        if (token->kind == TOKEN_END || token->position.line == line) {
            token->separator = 0; /* in a table, a comma is never a thousands separator */
            return true;
        }
        if (!token_is_in_range(token, scanner->next_row_index, scanner->next_row_index))
            return FAIL_TOKEN(error, scanner, token,
                              "the index column has \"%s\"; expected row index %" PRIu64,
                              token->text, scanner->next_row_index);
        scanner->next_row_index++;
        scanner->heading_is_used = false;
    }
    return false;
}

bool scanner_check_hash_line(const struct scanner *scanner, struct error *error)
{
    return scanner->hash_line.line == 0 || scanner->has_comment_text ||
           FAIL_AT(error, scanner->input.name, scanner->hash_line, ERROR_CELL_MESSAGE, 3, "###");
}

bool scanner_read_list_token(struct scanner *scanner, struct token *token, struct error *error)
{
    return scanner_read_token(scanner, token, error) && scanner_check_hash_line(scanner, error);
}

bool scanner_peek_in_line(struct scanner *scanner, struct token *token, struct error *error)
{
    size_t length;
    if (!input_stream_find_line_end(&scanner->input, 0, MAX_PEEK_BYTES, &length, error))
        return false;
    struct scanner line;
    struct error ignored; /* scanner_read_token() reports it later */
    scanner_open_bytes(&line, "", scanner->input.next, length);
    if (!scanner_read_token(&line, token, &ignored))
        *token = (struct token){.kind = TOKEN_END};
    scanner_close(&line);
    return true;
}

bool scanner_skip_to_token(struct scanner *scanner, struct error *error)
{
    struct token unused;
    struct peeked_character next;
    return skip_to_token(scanner, &unused, &next, error);
}

bool scanner_read_heading_line(struct scanner *scanner, struct error *error)
{
    return read_rest_of_line(scanner, true, error);
}

struct token scanner_parse_single_token(const char *text)
{
    struct scanner scanner;
    struct token token;
    struct token second_token;
    struct error ignored;

    scanner_open_text(&scanner, "", text);
    if (!scanner_read_token(&scanner, &token, &ignored) ||
        !scanner_read_token(&scanner, &second_token, &ignored) || second_token.kind != TOKEN_END) {
        token = (struct token){.kind = TOKEN_WORD, .position = {1, 1}};
        snprintf(token.text, TOKEN_MAX_LENGTH, "%s", text);
        token.length = strlen(token.text);
    }
    scanner_close(&scanner);
    return token;
}

bool token_is_in_range(const struct token *token, uint64_t low, uint64_t high)
{
    return token->kind == TOKEN_DECIMAL && !token->overflowed && token->value >= low &&
           token->value <= high;
}

bool token_is_word(const struct token *token, const char *word)
{
    return token->kind == TOKEN_WORD && strcasecmp(token->text, word) == 0;
}
