#include "ui/core/screen_frame.h"

#include <assert.h>
#include <string.h>

#include "base/macros.h"
#include "base/text.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"

#define SEPARATOR " · "

constexpr int BAR_GAP = 2;

bool frame_fits_terminal(void)
{
    const struct rect screen = canvas_get_area();
    return screen.width >= FRAME_MIN_COLUMNS && screen.height >= FRAME_MIN_ROWS;
}

static int compute_content_width(struct rect window)
{
    /* Content wider than this, for the window's height, would put values far from their labels. */
    constexpr int MAX_COLUMNS_PER_ROW = 4;
    constexpr int PREFERRED_WIDTH = 76;
    struct rect content;
    LAYOUT_COLUMNS(window, {.min = 1, .preferred = 2, .max = 4},
                   {&content, .min = FRAME_MIN_COLUMNS - 2, .preferred = PREFERRED_WIDTH,
                    .max = MAX_COLUMNS_PER_ROW * window.height, .weight = 30},
                   {.min = 1, .preferred = 2, .max = 4});
    return content.width;
}

struct rect frame_get_content_area(struct rect area)
{
    /* Each frame asks many times. */
    static struct rect cached_window;
    static int content_width;
    const struct rect window = canvas_get_area();
    if (window.height != cached_window.height || window.width != cached_window.width)
        content_width = compute_content_width(window);
    cached_window = window;
    return rect_intersect(area, rect_centre(window, window.height, content_width));
}

struct frame_layout {
    struct rect body;
    struct rect caption;
};

/* Text may use the smallest margins, so it is wider than the content in a narrow window. */
static struct rect get_text_columns(void)
{
    const struct rect window = canvas_get_area();
    return rect_centre(window, window.height,
                       MIN(frame_get_content_area(window).width + 2, window.width - 2));
}

static struct frame_layout compute_frame_layout(void)
{
    constexpr int CAPTION_CAPACITY = 156; /* characters */
    constexpr int PREFERRED_BODY_HEIGHT = 25;
    const struct rect text_columns = get_text_columns();
    const int caption_height = MAX((CAPTION_CAPACITY - 1) / MAX(text_columns.width, 1) + 1, 2);
    struct frame_layout layout;
    LAYOUT_ROWS(canvas_get_area(), {.min = 1},
                {&layout.body, .preferred = PREFERRED_BODY_HEIGHT, .max = LAYOUT_UNBOUNDED},
                {&layout.caption, .min = caption_height, .max = 3, .weight = 2}, {.min = 1});
    layout.caption = rect_intersect(layout.caption, text_columns);
    return layout;
}

struct rect frame_get_body(void)
{
    return compute_frame_layout().body;
}

struct rect frame_get_caption_area(void)
{
    return compute_frame_layout().caption;
}

void frame_reserve_caption_rows(struct frame *frame)
{
    const struct rect caption_area = frame_get_caption_area();
    rect_cut_bottom(&frame->body,
                    canvas_measure_paragraph(buffer_get_text(&frame->caption), caption_area.width) -
                        caption_area.height);
}

static struct rect get_bar_area(int row)
{
    return rect_get_row(get_text_columns(), row);
}

struct rect frame_get_message_line(void)
{
    return get_bar_area(canvas_get_area().height - 2);
}

/* If the title does not fit, drops its leading components, which only name the game. */
void frame_draw_title(const struct frame *frame)
{
    canvas_fill(rect_get_row(canvas_get_area(), 0), BG_TITLE);
    struct rect area = get_bar_area(0);
    const char *status = buffer_get_text(&frame->status);
    const int status_width = MIN(text_count_columns(status), area.width * 3 / 4);
    canvas_draw_right(rect_cut_right(&area, status_width), 0, FG_PLAIN, "%s", status);
    rect_cut_right(&area, BAR_GAP);

    const char *title = buffer_get_text(&frame->title);
    while (text_count_columns(title) > area.width && strstr(title, SEPARATOR) != nullptr)
        title = strstr(title, SEPARATOR) + strlen(SEPARATOR);
    struct draw_cursor cursor = canvas_make_cursor(area, 0, 0);
    canvas_write_truncated(&cursor, STYLE_KEY, title);
}

void frame_draw_too_small(void)
{
    const struct rect screen = canvas_get_area();
    struct buffer notice = {};
    buffer_format(&notice, "The terminal is too small.\nIt is %dx%d, and Foresight needs %dx%d.",
                  screen.width, screen.height, FRAME_MIN_COLUMNS, FRAME_MIN_ROWS);
    const int width = MIN(screen.width, 40);
    canvas_draw_paragraph(rect_centre(screen, canvas_measure_paragraph(notice.bytes, width), width),
                          STYLE_HEADING, notice.bytes);
    buffer_free(&notice);
}

void key_bar_add(struct key_bar *bar, struct key_binding binding)
{
    assert(bar->count < COUNT_OF(bar->bindings));
    if (binding.bar != nullptr)
        bar->bindings[bar->count++] = binding;
}

/* One key bar item: the symbols of `count` adjacent bindings, followed by their common label. */
struct bar_item {
    const struct key_binding *first;
    size_t count;
    int width;
};

static struct bar_item build_bar_item(const struct key_bar *bar, size_t index)
{
    struct bar_item item = {.first = &bar->bindings[index]};
    struct buffer symbols = {};
    while (index + item.count < bar->count &&
           strcmp(item.first[item.count].bar, item.first->bar) == 0)
        key_binding_append_symbol(&symbols, &item.first[item.count++]);
    item.width =
        text_count_columns(buffer_get_text(&symbols)) + 1 + text_count_columns(item.first->bar);
    buffer_free(&symbols);
    return item;
}

static void draw_bar_item(struct draw_cursor *cursor, struct bar_item item)
{
    const int end_x = cursor->x + item.width;
    for (const struct key_binding *binding = item.first; item.count-- > 0; binding++) {
        struct buffer symbol = {};
        key_binding_append_symbol(&symbol, binding);
        if (!binding->is_key_range)
            canvas_add_click_target((struct rect){cursor->y, cursor->x, 1, end_x - cursor->x},
                                    (struct action_request){.action = binding->action});
        canvas_write_text(cursor, STYLE_KEY, symbol.bytes);
        buffer_free(&symbol);
    }
    cursor->x++;
    canvas_write_text(cursor, FG_FAINT, item.first->bar);
    cursor->x += BAR_GAP;
}

void frame_draw_key_bar(const struct key_bar *bar)
{
    const size_t first_pinned_index = bar->count - bar->pinned_count;
    int reserved_width = 0;
    for (size_t i = first_pinned_index; i < bar->count; i++)
        reserved_width += BAR_GAP + build_bar_item(bar, i).width;

    struct draw_cursor cursor =
        canvas_make_cursor(get_bar_area(canvas_get_area().height - 1), 0, 0);
    for (size_t i = 0; i < bar->count;) {
        const struct bar_item item = build_bar_item(bar, i);
        if (i >= first_pinned_index ||
            item.width + reserved_width <= canvas_get_remaining_width(&cursor))
            draw_bar_item(&cursor, item);
        i += item.count;
    }
}
