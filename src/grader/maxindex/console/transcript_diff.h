/* Compares a program's console output with the expected transcript, line by line. */
#ifndef GRADER_MAXINDEX_CONSOLE_TRANSCRIPT_DIFF_H
#define GRADER_MAXINDEX_CONSOLE_TRANSCRIPT_DIFF_H

#include <stddef.h>

#include "base/buffer.h"
#include "grader/check_result.h"
#include "grader/maxindex/console/line_patterns.h"
#include "grader/text_diff.h"

enum mismatch_kind {
    MISMATCH_NUMBER,  /* the line is there, with a wrong number */
    MISMATCH_WORDING, /* the line is missing or misworded, and the game continues */
    MISMATCH_SKIPPED, /* the line is missing, and other lab lines replace it */
    MISMATCH_EXTRA,   /* the line is not expected at this position */
};

struct line_mismatch {
    enum mismatch_kind kind;
    enum lab_line line;
    bool is_in_last_gap;      /* no later expected line is matched */
    bool is_at_game_over;     /* at most GAME OVER is still expected */
    bool is_after_game_over;  /* no line is still expected */
    unsigned diverging_lines; /* bit set of the gap's first expected and actual lines */
    struct text_diff difference;
    const char *rules[2]; /* of the two lines that differ; either may be nullptr */
};

struct transcript_diff {
    struct parsed_lines expected;
    struct parsed_lines actual;
    struct line_mismatch *mismatches; /* in the order of the game */
    size_t mismatch_count;
    size_t mismatch_capacity;
    size_t matched_line_count;
};

struct transcript_diff transcript_diff_compute(const struct buffer *expected,
                                               const struct buffer *actual);
void transcript_diff_free(struct transcript_diff *diff);

/* Sets the differing lines, the problem and the advice of `failure`. */
void line_mismatch_explain(const struct line_mismatch *mismatch, struct failure *failure);

#endif
