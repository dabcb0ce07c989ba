/* The input history of one kind of prompt. Zero-initialize before use. */
#ifndef UI_PROMPT_HISTORY_H
#define UI_PROMPT_HISTORY_H

#include <histedit.h>

struct line_history {
    History *lines;
};

void history_add_line(struct line_history *line_history, const char *line);

/* Returns the line at `depth` (1 is the newest), or nullptr. Valid until the next call. */
const char *history_get_line(struct line_history *line_history, int depth);

#endif
