#include "games/maxindex/engine/thousands_separator.h"

static bool has_three_digits(const struct token *token)
{
    return token->kind == TOKEN_DECIMAL && token->length == 3;
}

static bool continues_run(const struct digit_groups *groups, const struct token *token)
{
    static const wchar_t separators[] = L",'\u2019\u00a0\u2009\u202f";
    return groups->count > 0 && token->kind != TOKEN_END && token->separator != 0 &&
           wcschr(separators, token->separator) != nullptr &&
           (groups->count == 1 || token->separator == groups->separator);
}

/* Detects the "050" of "1,050" and the "000" of "100 000", which are implausible as values. */
static bool is_zero_padded_group(const struct digit_groups *groups, const struct token *token)
{
    return groups->is_well_formed && has_three_digits(token) && token->text[0] == '0' &&
           (token->value == 0 || continues_run(groups, token));
}

/* Checks a run that ends before `next`. A run that is the whole array, as in "100,200", is a list.
 */
static bool is_ambiguous_run(const struct digit_groups *groups, const struct token *next)
{
    const bool array_ends = next->kind != TOKEN_WORD && next->value == 0;
    return groups->count > 1 && groups->is_well_formed && !(groups->starts_list && array_ends);
}

bool digit_groups_add_token(struct digit_groups *groups, const struct token *token)
{
    if (is_zero_padded_group(groups, token))
        return false;
    if (continues_run(groups, token)) {
        groups->count++;
        groups->separator = token->separator;
        groups->is_well_formed = groups->is_well_formed && has_three_digits(token);
        return true;
    }
    if (is_ambiguous_run(groups, token))
        return false;
    *groups = (struct digit_groups){
        .start = token->position,
        .count = 1,
        .is_well_formed =
            token->kind == TOKEN_DECIMAL && token->length <= 3 && token->text[0] != '0',
        .starts_list = groups->count == 0,
    };
    return true;
}
