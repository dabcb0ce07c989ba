/* Reads lines outside the full-screen interface: with libedit at a terminal, else with stdio. */
#ifndef CLI_LINE_INPUT_H
#define CLI_LINE_INPUT_H

#include <stdio.h>

#include "base/buffer.h"
#include "ui/prompt/completion.h"
#include "ui/prompt/line_editor.h"

struct line_input {
    FILE *display; /* the stream for the prompt */
    bool uses_editor;
    struct line_editor editor;
};

void line_input_open(struct line_input *input, FILE *display, completion_provider *complete);
void line_input_close(struct line_input *input);

/* Shows `prompt` and reads a line, without its line end. False at the end of input. */
bool line_input_read(struct line_input *input, const char *prompt, struct buffer *line);

#endif
