/* The specification of a prompt: its label, history and callbacks. */
#ifndef UI_PROMPT_PROMPT_SPEC_H
#define UI_PROMPT_PROMPT_SPEC_H

#include "base/buffer.h"
#include "base/error.h"
#include "ui/core/key_bindings.h"
#include "ui/prompt/completion.h"
#include "ui/prompt/history.h"

enum prompt_input_kind {
    PROMPT_INPUT_SHORT, /* rejected input is cleared, but stays in the history */
    PROMPT_INPUT_TEXT,  /* rejected input stays on the line for correction */
    PROMPT_INPUT_LIST,  /* like PROMPT_INPUT_TEXT, and accepts a multi-line paste */
};

struct prompt {
    const char *label;
    const char *initial_text; /* may be nullptr */
    enum prompt_input_kind input_kind;
    const char *list_letters;     /* letters that may start a list line; may be nullptr */
    struct line_history *history; /* one for each kind of prompt */
    const char *enter_label;      /* for the key bar */
    const char *tab_label;

    void *context;                 /* passed to every callback */
    completion_provider *complete; /* may be nullptr */
    /* Validates and applies `line`. If it returns false, `error` is shown and the cursor moves to
     * the error's column. */
    bool (*accept)(void *context, const char *line, struct error *error);

    /* For a value that can also be selected on the screen; otherwise zero. */
    struct key_table picker_keys;
    /* Handles `picker_keys` and clicks. May rewrite `line`; returns whether to submit it. */
    bool (*handle_picker_action)(void *context, struct action_request request, struct buffer *line);
    /* Called with `line` after each key, so that the screen can preview the selection. */
    void (*handle_line_change)(void *context, const char *line);
};

#endif
