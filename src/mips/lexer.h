/* Splits a line of MIPS assembly into tokens. Commas count as spaces, as they do in MARS. */
#ifndef MIPS_LEXER_H
#define MIPS_LEXER_H

#include <stdint.h>

#define MIPS_DATA_DIRECTIVES ".align .ascii .asciiz .byte .double .float .half .space .word"

enum mips_token_kind {
    MIPS_TOKEN_END, /* of the line, or the start of its comment */
    MIPS_TOKEN_IDENTIFIER,
    MIPS_TOKEN_REGISTER,
    MIPS_TOKEN_NUMBER,
    MIPS_TOKEN_STRING,
    MIPS_TOKEN_CHARACTER,
    MIPS_TOKEN_PUNCTUATION, /* one character of punctuation */
};

struct mips_token {
    enum mips_token_kind kind;
    const char *start;
    int length;
};

struct mips_token mips_lexer_read_token(const char **cursor);

/* Consumes "name:" if it is next at `*cursor`, and sets `*label` to the name. */
bool mips_lexer_read_label(const char **cursor, struct mips_token *label);

/* Whether `token` is among the space-separated `choices`, as for text_matches_any(). */
bool mips_token_matches(struct mips_token token, const char *choices);

/* As mips_token_matches(), but case-sensitive and without wildcards, for labels and registers. */
bool mips_token_matches_exactly(struct mips_token token, const char *choices);

/* Parses a number or a character literal as MARS does. Fails if it is not a 32-bit integer. */
bool mips_token_parse_integer(struct mips_token token, int32_t *value);

/* Consumes one character or escape sequence of a literal, and returns its value. */
int mips_lexer_read_character(const char **cursor);

#endif
