#include "games/maxindex/engine/array_parser.h"

#include <fnmatch.h>
#include <stddef.h>
#include <stdint.h>

#include "base/parse/file_header.h"
#include "games/maxindex/engine/thousands_separator.h"

#define EXPECTED_VALUE "expected a whole number from 1 to 2147483647"

static bool is_number(const struct token *token)
{
    return token->kind == TOKEN_DECIMAL || token->kind == TOKEN_HEXADECIMAL;
}

bool array_append_token(struct maxindex_array *array, const struct scanner *scanner,
                        const struct token *token, struct error *error)
{
    if (!is_number(token) || token->value < 1 || token->value > INT32_MAX)
        return FAIL_TOKEN(error, scanner, token, "\"%s\" is not a value; " EXPECTED_VALUE,
                          token->text);
    const size_t duplicate_index = array_find(array, (int32_t)token->value);
    if (duplicate_index < array->count)
        return FAIL_TOKEN(error, scanner, token,
                          "%s is already at index %zu; expected every value to be different",
                          token->text, duplicate_index);
    if (array->count == ARRAY_MAX_VALUES)
        return FAIL_TOKEN(error, scanner, token, "too many values; expected at most %d",
                          ARRAY_MAX_VALUES);
    array->values[array->count++] = (int32_t)token->value;
    return true;
}

/*
 * Reads the next token, skipping the ".word" directives of MIPS source and a label before the
 * first. A later label names other data, such as the score, so it is returned for the caller to
 * reject.
 */
static bool read_value_token(struct scanner *scanner, bool is_first, struct token *token,
                             struct error *error)
{
    if (!scanner_read_list_token(scanner, token, error))
        return false;
    if (is_first && fnmatch("[A-Za-z_]*:", token->text, 0) == 0) {
        struct token directive;
        if (!scanner_read_token(scanner, &directive, error))
            return false;
        if (token_is_word(&directive, ".word"))
            *token = directive;
    }
    const bool is_directive = token_is_word(token, ".word") ||
                              (is_first && fnmatch("[A-Za-z_]*:.word", token->text, 0) == 0);
    return !is_directive || scanner_read_token(scanner, token, error);
}

static bool read_values(struct scanner *scanner, struct maxindex_array *array, struct error *error)
{
    struct digit_groups groups = {};
    struct token token;
    struct position terminator_position = {};
    for (array->count = 0; read_value_token(scanner, array->count == 0, &token, error);) {
        const bool is_terminator = is_number(&token) && token.value == 0;
        if (!digit_groups_add_token(&groups, &token))
            return FAIL_AT(error, scanner->input.name, groups.start,
                           "this is ambiguous: a thousands separator, or several values? Expected "
                           "100000 for one value, or \"100, 200\" for two");
        if (token.kind == TOKEN_END)
            return array->count > 0 ||
                   FAIL_TOKEN(error, scanner, &token,
                              "the array is empty; expected 1 to %d different numbers",
                              ARRAY_MAX_VALUES);
        if (terminator_position.line > 0)
            return FAIL_AT(error, scanner->input.name, terminator_position,
                           "0 closes the array, but \"%s\" follows it; " EXPECTED_VALUE,
                           token.text);
        if (is_terminator)
            terminator_position = token.position;
        else if (!array_append_token(array, scanner, &token, error))
            return false;
    }
    return false;
}

bool array_read(struct scanner *scanner, struct maxindex_array *array, struct error *error)
{
    struct file_header title;
    if (!file_header_skip(scanner, (struct file_header_rule){.years_are_data = true}, &title,
                          error))
        return false;
    if (read_values(scanner, array, error))
        return true;
    file_header_append_hint(&title, error);
    return false;
}

bool array_parse(const char *name, const char *text, struct maxindex_array *array,
                 struct error *error)
{
    struct scanner scanner;
    scanner_open_text(&scanner, name, text);
    const bool ok = read_values(&scanner, array, error);
    scanner_close(&scanner);
    return ok;
}
