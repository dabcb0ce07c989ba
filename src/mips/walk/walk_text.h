/* Describes a recording as text, with its program's labels. Each function appends to `out`. */
#ifndef MIPS_WALK_WALK_TEXT_H
#define MIPS_WALK_WALK_TEXT_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "mips/walk/recording.h"
#include "mips/walk/violations.h"

/* "44", "&array[1]", "main, line 9", "caller's $s0" or "0x7fffdff8". */
void walk_text_append_value(struct buffer *out, const struct recording *recording, int32_t value);

/* The statement of `line` with single spaces and, if `has_comment`, its comment. */
void walk_text_append_statement(struct buffer *out, const struct mips_line *line, bool has_comment);

/* What the step's line did or, for step 0, how the call begins. */
void walk_text_append_step(struct buffer *out, const struct recording *recording,
                           size_t step_index);

void walk_text_append_violation(struct buffer *out, const struct recording *recording,
                                const struct violation *violation);

/* Why the recording ends. */
void walk_text_append_ending(struct buffer *out, const struct recording *recording);

#endif
