/* Splits a program's output into words and numbers, without escape sequences or punctuation. */
#ifndef GRADER_OUTPUT_TOKENS_H
#define GRADER_OUTPUT_TOKENS_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "grader/text_diff.h"

/* Value of a number with a fraction or too many digits. It equals no expected value. */
#define OUTPUT_TOKEN_INVALID_NUMBER INT64_MAX

struct output_token {
    bool is_number;
    int64_t value;
    size_t start; /* offset in `text` */
    size_t length;
    size_t line;
};

struct output_tokens {
    struct buffer text; /* the output without escape sequences */
    struct output_token *items;
    size_t count;
    size_t capacity;
};

struct output_tokens output_tokens_split(struct span output);
void output_tokens_free(struct output_tokens *tokens);

/* `choices` are as for text_matches_any(). */
bool output_tokens_match(const struct output_tokens *tokens, size_t index, const char *choices);
bool output_tokens_contain(const struct output_tokens *tokens, const char *choices);

/* Returns the line that contains token `index`, or a null span if `index` is out of range. */
struct span output_tokens_get_line(const struct output_tokens *tokens, size_t index);

#endif
