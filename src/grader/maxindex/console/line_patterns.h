/* The patterns of the lab's console lines, and the parser that finds them in a program's output. */
#ifndef GRADER_MAXINDEX_CONSOLE_LINE_PATTERNS_H
#define GRADER_MAXINDEX_CONSOLE_LINE_PATTERNS_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "grader/maxindex/rubric_items.h"
#include "grader/output_tokens.h"

enum lab_line {
    LINE_WELCOME,
    LINE_GOAL,
    LINE_INDICES,
    LINE_OPTIONS,
    LINE_OPTION_BET,
    LINE_OPTION_CHEAT,
    LINE_OPTION_QUIT,
    LINE_MAKE_A_BET,
    LINE_WORTH,
    LINE_HOW_MANY,
    LINE_SORRY,
    LINE_WHICH,
    LINE_RIGHT,
    LINE_EARNED,
    LINE_REMOVED,
    LINE_WRONG,
    LINE_FORFEITED,
    LINE_CURRENT_SCORE,
    LINE_POINTS,
    LINE_CHEATER,
    LINE_WON,
    LINE_LOST,
    LINE_GAME_OVER,
    LINE_ROW, /* of the listing */
    LAB_LINE_KIND_COUNT,
};

/* Sets of lines have a bit for each kind. */
#define LINE_SET(kind) (1U << (kind))

struct line_spec {
    const char *pattern;     /* in lower case, with # for each number */
    enum lab_item owner;     /* the only rubric item that an error in its text fails */
    const char *rule;        /* when the line is expected; may be nullptr */
    const char *number_rule; /* what its numbers mean; nullptr if they are fixed */
};

extern const struct line_spec line_specs[LAB_LINE_KIND_COUNT];

/* Returns the set of the lines whose `owner` is `item`. */
unsigned line_specs_get_owned_set(enum lab_item item);

struct parsed_line {
    enum lab_line kind;
    int64_t numbers[2];
    size_t first_token; /* its tokens are [first_token, end_token) */
    size_t end_token;
};

struct parsed_lines {
    struct output_tokens tokens;
    struct parsed_line *items;
    size_t count;
    size_t capacity;
};

/* Finds the lab's lines in `output`, and skips other text such as echoed input. */
struct parsed_lines parsed_lines_parse(const struct buffer *output);
void parsed_lines_free(struct parsed_lines *lines);

bool parsed_lines_contain(const struct parsed_lines *lines, enum lab_line kind);
bool parsed_line_equals(const struct parsed_line *a, const struct parsed_line *b);

#endif
