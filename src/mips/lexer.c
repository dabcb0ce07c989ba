#include "mips/lexer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static bool is_identifier_character(char byte)
{
    return byte != '\0' && (isalnum((unsigned char)byte) || strchr("_.$%", byte) != nullptr);
}

static const char *find_literal_end(const char *start)
{
    const char *next = start + 1;
    while (*next != *start && *next != '\n' && *next != '\0')
        mips_lexer_read_character(&next);
    return *next == *start ? next + 1 : nullptr;
}

/* Any other word that starts with $, such as $L1 or $T0, is a label. */
static bool is_register(struct mips_token token)
{
    static const char names[] = "$zero $at $v0 $v1 $a0 $a1 $a2 $a3 $t0 $t1 $t2 $t3 $t4 $t5 $t6 $t7 "
                                "$t8 $t9 $s0 $s1 $s2 $s3 $s4 $s5 $s6 $s7 $k0 $k1 $gp $sp $fp $ra";
    if (*token.start != '$')
        return false;
    const char *digits = token.start + (token.start[1] == 'f' ? 2 : 1);
    char *end;
    return mips_token_matches_exactly(token, names) ||
           (isdigit((unsigned char)*digits) && strtol(digits, &end, 10) < 32 &&
            end == token.start + token.length);
}

struct mips_token mips_lexer_read_token(const char **cursor)
{
    const char *start = *cursor + strspn(*cursor, " \t\f,");
    const char *end = start + 1;
    const bool is_signed_number = (*start == '-' || *start == '+') && isdigit((unsigned char)*end);
    enum mips_token_kind kind = MIPS_TOKEN_PUNCTUATION;
    if (*start == '#' || *start == '\n' || *start == '\0') {
        kind = MIPS_TOKEN_END;
        end = start;
    } else if ((*start == '"' || *start == '\'') && find_literal_end(start) != nullptr) {
        kind = *start == '"' ? MIPS_TOKEN_STRING : MIPS_TOKEN_CHARACTER;
        end = find_literal_end(start);
    } else if (is_identifier_character(*start) || is_signed_number) {
        while (is_identifier_character(*end))
            end++;
        if (is_signed_number || isdigit((unsigned char)*start))
            kind = MIPS_TOKEN_NUMBER;
        else
            kind = is_register((struct mips_token){.start = start, .length = (int)(end - start)})
                       ? MIPS_TOKEN_REGISTER
                       : MIPS_TOKEN_IDENTIFIER;
    }
    *cursor = end;
    return (struct mips_token){kind, start, (int)(end - start)};
}

bool mips_lexer_read_label(const char **cursor, struct mips_token *label)
{
    const char *next = *cursor;
    *label = mips_lexer_read_token(&next);
    if (label->kind != MIPS_TOKEN_IDENTIFIER || *mips_lexer_read_token(&next).start != ':')
        return false;
    *cursor = next;
    return true;
}

bool mips_token_matches(struct mips_token token, const char *choices)
{
    return text_matches_any(token.start, (size_t)token.length, choices);
}

bool mips_token_matches_exactly(struct mips_token token, const char *choices)
{
    while (*choices != '\0') {
        const size_t length = strcspn(choices, " ");
        if (length == (size_t)token.length && memcmp(choices, token.start, length) == 0)
            return true;
        choices += length + strspn(choices + length, " ");
    }
    return false;
}

static bool parse_character(struct mips_token token, int32_t *value)
{
    const char *next = token.start + 1;
    if (token.length == sizeof "'\\101'" - 1 && *next == '\\' &&
        strspn(next + 1, "01234567") == 3) {
        *value = (int32_t)strtol(next + 1, nullptr, 8);
        return *value <= UINT8_MAX;
    }
    *value = mips_lexer_read_character(&next);
    return next == token.start + token.length - 1;
}

bool mips_token_parse_integer(struct mips_token token, int32_t *value)
{
    if (token.kind == MIPS_TOKEN_CHARACTER)
        return parse_character(token, value);
    if (token.kind != MIPS_TOKEN_NUMBER)
        return false;
    const bool has_sign = !isdigit((unsigned char)*token.start);
    const char *digits = token.start + has_sign;
    const size_t digit_count = (size_t)token.length - has_sign;
    const bool is_hexadecimal = text_matches_any(digits, digit_count, "0x*");
    const bool is_octal = *digits == '0' && strspn(digits, "01234567") == digit_count;
    char *end;
    const long long number = strtoll(token.start, &end, is_hexadecimal ? 16 : is_octal ? 8 : 10);
    *value = (int32_t)(uint32_t)number;
    if (end != token.start + token.length)
        return false;
    /* Without a sign, a decimal number wraps, and a hexadecimal one may set the sign bit. */
    return number == *value || (!has_sign && (!is_hexadecimal || number <= UINT32_MAX));
}

int mips_lexer_read_character(const char **cursor)
{
    static const char escapes[] = "ntrbf0";
    static const char values[] = {'\n', '\t', '\r', '\b', '\f', '\0'};
    const char first = *(*cursor)++;
    if (first != '\\' || **cursor == '\n' || **cursor == '\0')
        return (unsigned char)first;
    const char second = *(*cursor)++;
    const char *escape = strchr(escapes, second);
    return (unsigned char)(escape != nullptr ? values[escape - escapes] : second);
}
