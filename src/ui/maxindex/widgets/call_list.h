/* Draws a call trace, as an indented list or as a tree. */
#ifndef UI_MAXINDEX_WIDGETS_CALL_LIST_H
#define UI_MAXINDEX_WIDGETS_CALL_LIST_H

#include "games/maxindex/engine/call_trace.h"
#include "ui/render/rect.h"

/* Draws a panel titled `heading`, with as many of the indented calls as fit. */
void call_list_draw(struct rect area, const char *heading, const struct trace *trace);

/* Returns the height of the tree's panel, with or without a blank row around each call. */
int call_list_measure_tree_height(const struct trace *trace, bool is_spaced);
/* Draws a panel titled `heading`, with each call connected to its caller. Adds blank rows and the
 * subroutines' descriptions if they fit in `area`. */
void call_list_draw_tree(struct rect area, const char *heading, const struct trace *trace);

#endif
