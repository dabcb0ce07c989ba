/* The walk's stack: each word with its address, its value and the subroutine that stored it. */
#ifndef UI_MAXINDEX_DEBUGGER_STACK_PANEL_H
#define UI_MAXINDEX_DEBUGGER_STACK_PANEL_H

#include <stddef.h>

#include "mips/walk/recording.h"
#include "ui/render/rect.h"

/* Draws the words from the first call's $sp down to the current one, or the lowest that fit. */
void stack_panel_draw(struct rect area, const struct recording *recording, size_t step_index);

#endif
