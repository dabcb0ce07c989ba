#include "ui/maxindex/widgets/table_area.h"

#include "ui/core/screen_frame.h"
#include "ui/widgets/panel.h"

struct table_areas table_area_split(struct layout_slot table_slot, struct layout_slot panel_slot)
{
    struct table_areas areas;
    table_slot.area = &areas.table;
    table_slot.max = LAYOUT_UNBOUNDED;
    panel_slot.area = &areas.panels;
    LAYOUT_ROWS(frame_get_body(), table_slot, {.max = 1}, panel_slot, {.preferred = 1});
    areas.table = frame_get_content_area(areas.table);
    areas.panels = frame_get_content_area(areas.panels);
    return areas;
}

int table_area_get_panel_height(int row_count)
{
    return panel_measure((struct extent){.height = row_count}).height;
}
