/* The walk's source listing. A line that is wider than the panel is wrapped. */
#ifndef UI_MAXINDEX_DEBUGGER_SOURCE_PANEL_H
#define UI_MAXINDEX_DEBUGGER_SOURCE_PANEL_H

#include <stddef.h>

#include "mips/walk/recording.h"
#include "mips/walk/violations.h"
#include "ui/render/rect.h"

/* Centres and marks the line of `step_index`. Also marks the cause of `violation`, unless it is
 * nullptr. */
void source_panel_draw(struct rect area, const struct recording *recording, size_t step_index,
                       const struct violation *violation);

#endif
