/* Draws a prompt: its label, the visible part of the line, and its key bar. */
#ifndef UI_PROMPT_PROMPT_VIEW_H
#define UI_PROMPT_PROMPT_VIEW_H

#include "ui/core/key_bindings.h"
#include "ui/prompt/line_editor.h"
#include "ui/prompt/prompt_spec.h"

enum {
    ACTION_COMPLETE = ACTION_CUSTOM_BASE + 100, /* above all screen-specific actions */
    ACTION_HISTORY_OLDER,
    ACTION_HISTORY_NEWER,
};

/* Returns 2 if `label` is too wide to share a row with the input, otherwise 1. */
int prompt_view_get_row_count(const char *label);

void prompt_view_draw(const struct prompt *prompt, struct line_editor *editor);

#endif
