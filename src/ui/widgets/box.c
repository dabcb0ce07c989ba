#include "ui/widgets/box.h"

#include "ui/render/canvas.h"

static void draw_row(struct rect area, int row, style text_style, const char *const glyphs[3])
{
    struct draw_cursor cursor = canvas_make_cursor(area, row, 0);
    canvas_write_text(&cursor, text_style, glyphs[0]);
    canvas_write_repeated(&cursor, text_style, glyphs[1], area.width - 2);
    canvas_write_text(&cursor, text_style, glyphs[2]);
}

struct rect box_draw(struct rect area, style text_style, enum outline outline)
{
    static const char *const outlines[][3][3] = {
        [OUTLINE_LIGHT] = {{"╭", "─", "╮"}, {"│", " ", "│"}, {"╰", "─", "╯"}},
        [OUTLINE_HEAVY] = {{"┏", "━", "┓"}, {"┃", " ", "┃"}, {"┗", "━", "┛"}},
        [OUTLINE_DOUBLE] = {{"╔", "═", "╗"}, {"║", " ", "║"}, {"╚", "═", "╝"}},
        [OUTLINE_DASHED] = {{"╭", "╌", "╮"}, {"╎", " ", "╎"}, {"╰", "╌", "╯"}},
    };
    for (int row = 0; row < area.height; row++)
        draw_row(area, row, text_style, outlines[outline][(row > 0) + (row == area.height - 1)]);
    return rect_centre(area, area.height - 2, area.width - 2);
}
