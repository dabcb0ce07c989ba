/* Parses the win, loss and tie counts from a program's free-form output. */
#ifndef GRADER_BLACKJACK_OUTPUT_PARSER_H
#define GRADER_BLACKJACK_OUTPUT_PARSER_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/engine/game_result.h"
#include "grader/output_tokens.h"
#include "grader/text_diff.h"

struct answer {
    struct tally tally;
    bool has_case_number;
    size_t case_number;
    bool has_case_keyword; /* "case" or a synonym precedes `case_number` */
    bool has_labels;
    size_t start_token; /* the token range is half-open */
    size_t end_token;
};

struct answer_list {
    struct output_tokens tokens;
    struct answer *items;
    size_t count;
    size_t capacity;
};

/* Ignores prompts, colour, punctuation, and the order of the counts and their labels. */
struct answer_list output_parse_answers(const struct buffer *output);
/* Removes up to `count` answers from the start of `answers`. */
void answer_list_drop_first(struct answer_list *answers, size_t count);
void answer_list_free(struct answer_list *answers);

/* Returns the output text of answer `index`. */
struct span answer_list_get_text(const struct answer_list *answers, size_t index);

#endif
