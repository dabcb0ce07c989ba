/* Runs a text prompt on the message line. libedit edits the line; ncurses draws it. */
#ifndef UI_PROMPT_PROMPT_H
#define UI_PROMPT_PROMPT_H

#include "ui/prompt/prompt_spec.h"

/* Prompts until the input is accepted (returns true) or the user cancels (returns false). */
bool prompt_run(const struct prompt *prompt);

#endif
