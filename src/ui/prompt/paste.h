/*
 * Multi-line paste into a single-line prompt. Newlines are shown as a marker and restored on
 * submission, so that the scanner parses pasted text as it would a file.
 */
#ifndef UI_PROMPT_PASTE_H
#define UI_PROMPT_PASTE_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"

/* Whether more list input immediately follows an Enter. Detects a paste on terminals without
 * bracketed paste. */
bool paste_has_more_input(const char *list_letters);

/* Returns the character to insert for a pasted `key`, or 0. Pasted keys never run editing commands.
 */
int paste_translate_key(int key, bool keep_newlines);

void paste_restore_newlines(struct buffer *out, const char *line);

/* Converts `position` in the restored text to a column of `line`. */
size_t paste_get_column(const char *line, struct position position);

#endif
