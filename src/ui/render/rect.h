/* Rectangles in screen cells. A layout is built by cutting slices off a rectangle. */
#ifndef UI_RENDER_RECT_H
#define UI_RENDER_RECT_H

#include <stddef.h>

#include "base/macros.h"

struct rect {
    int y;
    int x;
    int height;
    int width;
};

/* Each returns the slice, clamped to `*area`, and leaves the remainder in `*area`. */
struct rect rect_cut_top(struct rect *area, int height);
struct rect rect_cut_bottom(struct rect *area, int height);
struct rect rect_cut_left(struct rect *area, int width);
struct rect rect_cut_right(struct rect *area, int width);

struct rect rect_centre(struct rect area, int height, int width);
/* Removes `rows` from both the top and the bottom of `area`, and `columns` from each side. */
struct rect rect_inset(struct rect area, int rows, int columns);
struct rect rect_get_row(struct rect area, int row);

/* Returns the index of the first visible item, such that `selected_index` is visible. */
size_t rect_compute_scroll_offset(size_t selected_index, size_t item_count, int visible_count);

/* These two are inline because each drawn cell calls them. */
static inline struct rect rect_intersect(struct rect a, struct rect b)
{
    const int top = MAX(a.y, b.y);
    const int left = MAX(a.x, b.x);
    const int bottom = MIN(a.y + a.height, b.y + b.height);
    const int right = MIN(a.x + a.width, b.x + b.width);
    return (struct rect){top, left, MAX(bottom - top, 0), MAX(right - left, 0)};
}

static inline bool rect_contains(struct rect area, int y, int x)
{
    return y >= area.y && y < area.y + area.height && x >= area.x && x < area.x + area.width;
}

#endif
