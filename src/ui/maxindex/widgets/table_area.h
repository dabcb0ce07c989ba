/* The table of the max-index screens: an area for tiles, above a row of panels. */
#ifndef UI_MAXINDEX_WIDGETS_TABLE_AREA_H
#define UI_MAXINDEX_WIDGETS_TABLE_AREA_H

#include "ui/render/layout.h"
#include "ui/render/rect.h"

struct table_areas {
    struct rect table; /* above the panels */
    struct rect panels;
};

/* Divides the frame's body. `table_slot` and `panel_slot` give the heights; their `area` is unused.
 */
struct table_areas table_area_split(struct layout_slot table_slot, struct layout_slot panel_slot);

/* The height of a titled panel with `row_count` rows of content. */
int table_area_get_panel_height(int row_count);

#endif
