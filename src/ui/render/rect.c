#include "ui/render/rect.h"

#include "base/macros.h"

static int clamp_length(int requested_length, int available_length)
{
    return MAX(0, MIN(requested_length, available_length));
}

struct rect rect_cut_top(struct rect *area, int height)
{
    const struct rect slice = {area->y, area->x, clamp_length(height, area->height), area->width};
    area->y += slice.height;
    area->height -= slice.height;
    return slice;
}

struct rect rect_cut_bottom(struct rect *area, int height)
{
    height = clamp_length(height, area->height);
    area->height -= height;
    return (struct rect){area->y + area->height, area->x, height, area->width};
}

struct rect rect_cut_left(struct rect *area, int width)
{
    const struct rect slice = {area->y, area->x, area->height, clamp_length(width, area->width)};
    area->x += slice.width;
    area->width -= slice.width;
    return slice;
}

struct rect rect_cut_right(struct rect *area, int width)
{
    width = clamp_length(width, area->width);
    area->width -= width;
    return (struct rect){area->y, area->x + area->width, area->height, width};
}

struct rect rect_centre(struct rect area, int height, int width)
{
    height = clamp_length(height, area.height);
    width = clamp_length(width, area.width);
    return (struct rect){area.y + (area.height - height) / 2, area.x + (area.width - width) / 2,
                         height, width};
}

struct rect rect_inset(struct rect area, int rows, int columns)
{
    return rect_centre(area, area.height - 2 * rows, area.width - 2 * columns);
}

struct rect rect_get_row(struct rect area, int row)
{
    rect_cut_top(&area, row);
    return rect_cut_top(&area, 1);
}

size_t rect_compute_scroll_offset(size_t selected_index, size_t item_count, int visible_count)
{
    const size_t rows = (size_t)MAX(visible_count, 1);
    if (item_count <= rows || selected_index < rows / 2)
        return 0;
    return MIN(selected_index - rows / 2, item_count - rows);
}
