#include "ui/widgets/panel.h"

#include "ui/core/screen_frame.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/box.h"

struct rect panel_draw_table(struct rect *body, int rows)
{
    const struct rect table_area = rect_cut_top(body, rows);
    canvas_fill(table_area, BG_TABLE);
    return frame_get_content_area(table_area);
}

struct rect panel_draw_text_area(struct rect area)
{
    canvas_fill(area, BG_PANEL);
    return rect_inset(area, 0, 1);
}

struct extent panel_measure(struct extent content)
{
    const int bottom_border_height = theme_is_background_visible(BG_PANEL) ? 0 : 1;
    return (struct extent){1 + content.height + bottom_border_height, content.width + 2};
}

struct rect panel_draw_titled(struct rect area, const char *title)
{
    if (area.height < 1 || area.width < 1)
        return area;
    struct rect content = panel_draw_text_area(area);
    struct draw_cursor cursor = canvas_make_cursor(rect_cut_top(&content, 1), 0, 0);
    if (!theme_is_background_visible(BG_PANEL))
        content = box_draw(area, FG_FAINT, OUTLINE_LIGHT);
    canvas_write_text(&cursor, FG_FAINT, title);
    return content;
}

void panel_draw_tile(struct rect area, enum background background)
{
    canvas_fill(area, background);
    if (!theme_is_background_visible(background) && area.height >= 3)
        box_draw(area, FG_PLAIN, background == BG_ALTERNATIVE ? OUTLINE_DOUBLE : OUTLINE_LIGHT);
}

void panel_draw_tile_back(struct rect area, enum background background)
{
    panel_draw_tile(area, background);
    const int border_width = !theme_is_background_visible(background) && area.height >= 3 ? 1 : 0;
    const struct rect interior = rect_inset(area, border_width, border_width);
    for (int row = 0; row < interior.height; row++) {
        struct draw_cursor cursor = canvas_make_cursor(interior, row, 0);
        canvas_write_repeated(&cursor, FG_PATTERN, "▒", interior.width);
    }
}

void panel_draw_top_margin(struct rect area, enum background background)
{
    const struct rect row_above = {area.y - 1, area.x, 1, area.width};
    for (int x = 0; theme_supports_pixels() && x < area.width; x++)
        canvas_draw_pixel(row_above, 1, x, background);
}

void panel_draw_badge(struct draw_cursor *cursor, enum background background, const char *text)
{
    canvas_write_on_background(cursor, background, STYLE_HEADING, " ");
    canvas_write_on_background(cursor, background, STYLE_HEADING, text);
    canvas_write_on_background(cursor, background, STYLE_HEADING, " ");
}
