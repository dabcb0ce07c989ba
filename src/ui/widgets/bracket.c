#include "ui/widgets/bracket.h"

#include "base/text.h"
#include "ui/render/canvas.h"

struct rect bracket_draw(struct rect row, struct bracket bracket, const char *label)
{
    const int left = row.x + bracket.left;
    const int right = left + bracket.width - 1;
    const struct rect area = rect_intersect(row, (struct rect){row.y, left, 1, bracket.width});
    struct draw_cursor cursor = canvas_make_cursor(area, 0, 0);
    for (int x = area.x; x < area.x + area.width; x++)
        canvas_write_char(&cursor, bracket.text_style,
                          bracket.glyphs[x == left    ? 0
                                         : x == right ? 2
                                                      : 1]);
    const int spare_width = area.width - text_count_columns(label);
    if (spare_width >= 0)
        canvas_draw_centred(area, 0, bracket.text_style, spare_width >= 4 ? " %s " : "%s", label);
    return area;
}
