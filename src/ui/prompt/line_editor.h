/* The libedit line editor, shared by the full-screen prompts and the plain console. */
#ifndef UI_PROMPT_LINE_EDITOR_H
#define UI_PROMPT_LINE_EDITOR_H

#include <histedit.h>
#include <stdio.h>
#include <wchar.h>

#include "base/buffer.h"
#include "ui/prompt/completion.h"
#include "ui/prompt/history.h"

/* Enough for a list of a million items. */
constexpr int EDITOR_MAX_LINE_LENGTH = 6000000;

/* An unused control key, bound to Delete. Ctrl-D would end the input on an empty line. */
constexpr int EDITOR_DELETE_KEY = 0x1e;

struct line_editor {
    EditLine *libedit;

    /* Set these before each editor_read_line(). */
    struct line_history *history;
    const char *label;
    completion_provider *complete;
    const void *context;
    /* Stores the next key, or returns false at end of input. If nullptr, libedit reads the
     * terminal. */
    bool (*read_key)(wchar_t *key);

    struct completions completions;
    int history_depth;   /* of the current line; 0 for a new line */
    struct buffer draft; /* the new line, saved during history navigation */

    bool is_searching; /* with Ctrl-R */
    int match_depth;   /* history depth of the current match, or 0 */
    struct buffer search_query;
    struct buffer search_label;

    size_t max_line_columns; /* upper bound on the width of all lines so far */
    bool last_key_was_text;
};

/* libedit reads terminal modes from `terminal_fd`, and draws on `out`. */
void editor_open(struct line_editor *editor, FILE *in, FILE *out, int terminal_fd);
void editor_close(struct line_editor *editor);

/* Reads a line, without its newline, and adds it to the history. False at the end of input. */
bool editor_read_line(struct line_editor *editor, struct buffer *line);

/* These work on the line that is being edited. */
void editor_get_line(const struct line_editor *editor, struct buffer *line);
void editor_set_line(struct line_editor *editor, const char *text);
/* Inserts the printable character `key` directly, which avoids libedit's redraw. */
void editor_insert_char(struct line_editor *editor, wchar_t key);
/* Whether the line exceeds EDITOR_MAX_LINE_LENGTH, in which case insertions are ignored. */
bool editor_is_line_too_long(const struct line_editor *editor);

/* Returns the text shown before the line: the label or, during a search, the query. */
const char *editor_get_label(struct line_editor *editor);

#endif
