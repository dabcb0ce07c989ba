/* The walk's panels for the array, the registers and the earlier steps. */
#ifndef UI_MAXINDEX_DEBUGGER_WALK_PANELS_H
#define UI_MAXINDEX_DEBUGGER_WALK_PANELS_H

#include <stddef.h>

#include "mips/walk/recording.h"
#include "ui/render/rect.h"

void walk_panels_draw_array(struct rect area, const struct recording *recording, size_t step_index);

/* Draws the registers above the stack. */
void walk_panels_draw_machine(struct rect area, const struct recording *recording,
                              size_t step_index);

/* Describes the steps before `step_index`. Draws nothing in an empty `area`. */
void walk_panels_draw_history(struct rect area, const struct recording *recording,
                              size_t step_index);

#endif
