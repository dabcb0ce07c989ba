/* Draws one step of a recording: the array, the source, the registers, the stack and the earlier
 * steps. */
#ifndef UI_MAXINDEX_DEBUGGER_WALK_VIEW_H
#define UI_MAXINDEX_DEBUGGER_WALK_VIEW_H

#include <stddef.h>

#include "mips/walk/recording.h"
#include "mips/walk/violations.h"
#include "ui/core/screen_frame.h"

struct walk_position {
    const struct recording *recording;
    struct violation_list violations;
    size_t step_index;
};

void walk_view_draw(struct frame *frame, const struct walk_position *position);

#endif
