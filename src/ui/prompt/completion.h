/* Tab completion for prompts. Each candidate is a whole line. */
#ifndef UI_PROMPT_COMPLETION_H
#define UI_PROMPT_COMPLETION_H

#include <stddef.h>

#include "base/buffer.h"

/* Zero-initialize before use. */
struct completions {
    const char *prefix; /* the typed text; valid while the provider runs */
    char **candidates;
    size_t count;
    size_t capacity;
    size_t cycle_count; /* candidates inserted so far by repeated Tab presses */
};

/* Calls completion_add_candidate() for each possible line. */
typedef void completion_provider(const void *context, struct completions *completions);

/* Adds a copy of `candidate` if it starts with `completions->prefix`. */
void completion_add_candidate(struct completions *completions, const char *candidate);

/*
 * Handles Tab: extends `line` to the candidates' common prefix or, if that adds nothing, cycles
 * through the candidates. Returns false if there are none.
 */
bool completion_complete_line(struct completions *completions, completion_provider *provider,
                              const void *context, struct buffer *line);
void completion_clear(struct completions *completions);

/* A completion_provider for file paths. `context` is unused. */
void completion_add_paths(const void *context, struct completions *completions);

/* Appends `path` to `out`, replacing a leading "~/" with the home directory. */
void completion_expand_home(struct buffer *out, const char *path);

#endif
