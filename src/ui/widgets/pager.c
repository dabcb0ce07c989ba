#include "ui/widgets/pager.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
#include "ui/render/canvas.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/selection.h"

constexpr int MIN_HELP_COLUMN_WIDTH = 50;
constexpr int MIN_TABLE_COLUMN_WIDTH = 60;
constexpr int MAX_COLUMN_WIDTH = 72;
constexpr int COLUMN_GAP = 4;
constexpr int TERM_GAP = 2;
constexpr int CONTINUATION_WIDTH = 2; /* a space and a backslash */

static void add_item(struct pager *pager, style text_style, const char *term, const char *text)
{
    pager->items = alloc_grow(pager->items, &pager->item_capacity, pager->item_count + 1,
                              sizeof *pager->items);
    pager->items[pager->item_count++] = (struct pager_item){
        .text_style = text_style, .term = alloc_copy_string(term), .text = alloc_copy_string(text)};
}

void pager_add_text(struct pager *pager, style text_style, const char *text)
{
    add_item(pager, text_style, nullptr, text);
}

void pager_add_command(struct pager *pager, const char *command)
{
    pager_add_text(pager, FG_ACCENT, command);
    pager->items[pager->item_count - 1].is_command = pager->has_commands = true;
}

void pager_add_figure(struct pager *pager, const char *digits)
{
    pager_add_text(pager, STYLE_OPTIMAL, digits);
    pager->items[pager->item_count - 1].is_figure = true;
}

void pager_add_statistic(struct pager *pager, long value, const char *label)
{
    assert(pager->statistic_count < (int)COUNT_OF(pager->statistics));
    struct pager_statistic *statistic = &pager->statistics[pager->statistic_count++];
    snprintf(statistic->digits, sizeof statistic->digits, "%ld", value);
    statistic->label = label;
}

void pager_add_heading(struct pager *pager, const char *text)
{
    if (pager->item_count > 0)
        pager_add_text(pager, FG_PLAIN, "");
    pager_add_text(pager, STYLE_HEADING, text);
}

void pager_add_entry(struct pager *pager, const char *term, const char *text)
{
    add_item(pager, FG_PLAIN, term, text);
    pager->term_width = MAX(pager->term_width, text_count_columns(term) + TERM_GAP);
}

/* On a wide screen, text that has several sections or is too long flows through two columns. */
struct pager_layout {
    struct rect header; /* for the statistics or the illustration */
    struct rect panel;
    struct rect first_column;
    int column_count;
    enum text_size big_text_size; /* of the figures, and of the headings of the help */
    int entry_gap;                /* blank rows above an entry or the heading of a table */
};

static int get_item_indent(const struct pager *pager, const struct pager_item *item)
{
    return item->term != nullptr ? pager->term_width : 0;
}

static int get_item_width(const struct pager *pager, const struct pager_layout *layout,
                          const struct pager_item *item)
{
    return layout->first_column.width - get_item_indent(pager, item) -
           (item->is_command ? CONTINUATION_WIDTH : 0);
}

static int get_item_gap(const struct pager *pager, const struct pager_layout *layout,
                        const struct pager_item *item)
{
    const bool is_table_heading =
        pager->statistic_count > 0 && item > pager->items && item->text_style == STYLE_HEADING;
    return item->term != nullptr || is_table_heading ? layout->entry_gap : 0;
}

/* Whether item `index` is a heading that does not directly follow another one. */
static bool starts_section(const struct pager *pager, int index)
{
    return index > 0 &&
           (pager->items[index].text_style == STYLE_HEADING ||
            pager->items[index].text_style == STYLE_KEY) &&
           pager->items[index - 1].text_style != STYLE_KEY;
}

static bool is_big_item(const struct pager *pager, const struct pager_layout *layout,
                        const struct pager_item *item)
{
    return layout->big_text_size != TEXT_PLAIN &&
           (item->is_figure || (pager->is_help && item->text_style == STYLE_HEADING));
}

static int get_item_height(const struct pager *pager, const struct pager_layout *layout,
                           const struct pager_item *item)
{
    if (is_big_item(pager, layout, item))
        return big_text_measure(item->text, layout->big_text_size).height + layout->entry_gap;
    if (item->is_figure)
        return 0;
    return MAX(canvas_measure_paragraph(item->text, get_item_width(pager, layout, item)), 1) +
           get_item_gap(pager, layout, item);
}

static int count_total_rows(const struct pager *pager, const struct pager_layout *layout)
{
    int row_count = 0;
    for (size_t i = 0; i < pager->item_count; i++)
        row_count += get_item_height(pager, layout, &pager->items[i]);
    return row_count;
}

/* Returns the row of the heading that splits the text most evenly, such that neither part exceeds
 * `max_height`. Returns 0 if there is no such heading. */
static int find_section_break(const struct pager *pager, const struct pager_layout *layout,
                              int max_height)
{
    const int row_count = count_total_rows(pager, layout);
    int break_row = 0;
    for (int i = 0, row = 0; i < (int)pager->item_count;
         row += get_item_height(pager, layout, &pager->items[i++])) {
        const int height = MAX(row, row_count - row);
        if (starts_section(pager, i) && height <= max_height) {
            break_row = row;
            max_height = height;
        }
    }
    return break_row;
}

static int find_column_break(const struct pager *pager, const struct pager_layout *layout,
                             int max_height)
{
    const int break_row = find_section_break(pager, layout, max_height);
    return break_row > 0 ? break_row : (count_total_rows(pager, layout) + 1) / 2;
}

/* Whether the text fits in `max_height`, with no section split and no big text cut. */
static bool fits_whole_sections(const struct pager *pager, const struct pager_layout *layout,
                                int max_height)
{
    for (const struct pager_item *item = pager->items; item < pager->items + pager->item_count;
         item++) {
        if (is_big_item(pager, layout, item) &&
            big_text_measure(item->text, layout->big_text_size).width > layout->first_column.width)
            return false;
    }
    return layout->column_count == 1 ? count_total_rows(pager, layout) <= max_height
                                     : find_section_break(pager, layout, max_height) > 0;
}

/* Returns the height that the text needs, which can exceed `max_height`. */
static int measure_text(const struct pager *pager, const struct pager_layout *layout,
                        int max_height)
{
    const int row_count = count_total_rows(pager, layout);
    if (layout->column_count == 1)
        return row_count;
    const int break_row = find_column_break(pager, layout, max_height);
    return MAX(break_row, row_count - break_row);
}

/* Sets the horizontal position of the panel and of the text. */
static void split_columns(struct pager_layout *layout, struct rect content, int column_count,
                          int max_width)
{
    const int gap_width = (column_count - 1) * COLUMN_GAP;
    struct rect left_padding;
    struct rect text;
    LAYOUT_COLUMNS(content, {&left_padding, .min = 1, .max = 3},
                   {&text, .preferred = column_count * max_width + gap_width},
                   {.min = 1, .max = 3});
    layout->panel = rect_centre(content, content.height, text.width + 2 * left_padding.width);
    layout->column_count = column_count;
    layout->first_column = text;
    layout->first_column.width = (text.width - gap_width) / column_count;
}

/* Returns the largest size of big text at which the page fits in `max_height`. */
static enum text_size choose_big_text_size(const struct pager *pager, struct pager_layout layout,
                                           int max_height)
{
    layout.big_text_size = TEXT_MEDIUM;
    while (layout.big_text_size > TEXT_PLAIN && !fits_whole_sections(pager, &layout, max_height))
        layout.big_text_size--;
    return layout.big_text_size;
}

/* Returns the column width at which no command wraps, if `pager` has commands. */
static int get_preferred_column_width(const struct pager *pager)
{
    int width = pager->has_commands ? MIN_TABLE_COLUMN_WIDTH : MAX_COLUMN_WIDTH;
    for (const struct pager_item *item = pager->items; item < pager->items + pager->item_count;
         item++) {
        if (item->is_command)
            width = MAX(width, text_count_columns(item->text) + CONTINUATION_WIDTH);
    }
    return width;
}

static struct layout_slot get_header_slot(const struct pager *pager, struct rect *header,
                                          int body_height)
{
    /* Each has a row for the label. */
    static const struct extent statistic_extents[] = {{2, 0}, {4, 0}, {5, 0}, {8, 0}, {12, 0}};
    if (pager->statistic_count > 0)
        return (struct layout_slot){header, .preferred = 4, .weight = 4,
                                    .variants = SIZE_VARIANTS(statistic_extents)};
    if (pager->draw_illustration != nullptr)
        return (struct layout_slot){header, .min = 3, .max = body_height / 3, .weight = 4};
    return (struct layout_slot){.area = header};
}

static struct pager_layout compute_layout(const struct pager *pager)
{
    const struct rect content = frame_get_content_area(frame_get_body());
    const bool has_header = pager->statistic_count > 0 || pager->draw_illustration != nullptr;
    const int max_text_height = content.height - (has_header ? content.height / 3 : 0) - 2;
    const int min_width = pager->is_help ? MIN_HELP_COLUMN_WIDTH : MIN_TABLE_COLUMN_WIDTH;

    struct pager_layout layout = {};
    split_columns(&layout, content, 1, get_preferred_column_width(pager));
    struct pager_layout wide_layout = {};
    split_columns(&wide_layout, content, 2, MAX_COLUMN_WIDTH);
    const bool is_wide = !pager->has_commands && wide_layout.first_column.width >= min_width;
    if (is_wide && (count_total_rows(pager, &layout) > max_text_height ||
                    fits_whole_sections(pager, &wide_layout, max_text_height)))
        layout = wide_layout;
    layout.entry_gap = pager->is_help ? 0 : 1; /* the help prefers big headings to gaps */
    if (is_wide)
        layout.big_text_size = choose_big_text_size(pager, layout, max_text_height - 2);
    layout.entry_gap = 1;
    if (!fits_whole_sections(pager, &layout, max_text_height - 2))
        layout.entry_gap = 0;

    const int text_height = measure_text(pager, &layout, max_text_height);
    struct rect top_padding;
    struct rect text;
    struct rect bottom_padding;
    LAYOUT_ROWS(layout.panel, {.preferred = has_header, .max = 1},
                get_header_slot(pager, &layout.header, content.height), {.max = has_header},
                {&top_padding, .preferred = 1},
                {&text, .min = MIN(text_height, max_text_height), .preferred = text_height},
                {&bottom_padding, .preferred = 1}, {.max = 1});
    layout.first_column.y = text.y;
    layout.first_column.height = text.height;
    layout.panel.y = top_padding.y;
    layout.panel.height = top_padding.height + text.height + bottom_padding.height;
    return layout;
}

static size_t get_max_scroll(const struct pager *pager)
{
    const struct pager_layout layout = compute_layout(pager);
    return (size_t)MAX(
        count_total_rows(pager, &layout) - layout.column_count * layout.first_column.height, 0);
}

/* `row` is negative for an item that starts above `area`. */
static void draw_item(struct rect area, const struct pager *pager,
                      const struct pager_layout *layout, const struct pager_item *item, int row)
{
    bool in_quotes = false; /* inside quotes, a shell needs no backslash to continue a line */
    if (is_big_item(pager, layout, item) || item->is_figure) {
        /* A page with big text does not scroll, so a negative `row` is in the other column. */
        if (layout->big_text_size != TEXT_PLAIN && row >= 0) {
            rect_cut_top(&area, row + (item->is_figure ? layout->entry_gap : 0));
            big_text_draw_left(area, item->is_figure ? item->text_style : FG_PLAYER, item->text,
                               layout->big_text_size);
        }
        return;
    }
    row += get_item_gap(pager, layout, item);
    if (item->term != nullptr && row >= 0 && row < area.height)
        canvas_draw_right((struct rect){area.y, area.x, area.height, pager->term_width - TERM_GAP},
                          row, STYLE_KEY, "%s", item->term);
    for (const char *text = item->text; *text != '\0' && row < area.height; row++) {
        const char *line = text;
        const size_t length = text_take_line(&text, get_item_width(pager, layout, item));
        for (size_t i = 0; i < length; i++)
            in_quotes ^= line[i] == '\'';
        if (row < 0)
            continue;
        struct draw_cursor cursor = canvas_make_cursor(area, row, get_item_indent(pager, item));
        canvas_write_bytes(&cursor, item->text_style, line, length);
        if (item->is_command && !in_quotes && *text != '\0')
            canvas_write_text(&cursor, item->text_style, " \\");
    }
}

static void draw_column(struct rect area, const struct pager *pager,
                        const struct pager_layout *layout, int first_row)
{
    for (int i = 0, row = -first_row; i < (int)pager->item_count && row < area.height;
         row += get_item_height(pager, layout, &pager->items[i++]))
        draw_item(area, pager, layout, &pager->items[i], row);
}

static void draw_statistics(struct rect area, const struct pager *pager)
{
    const int width = area.width / pager->statistic_count;
    const struct rect limit = {.height = area.height - 1, .width = width - 2};
    enum text_size size = TEXT_HUGE;
    for (int i = 0; i < pager->statistic_count; i++)
        size = big_text_choose_size(limit, pager->statistics[i].digits, size);
    for (int i = 0; i < pager->statistic_count; i++)
        big_text_draw_statistic(rect_cut_left(&area, width), STYLE_OPTIMAL,
                                pager->statistics[i].digits, pager->statistics[i].label, size);
}

static void draw_pager(const void *state, struct frame *frame)
{
    const struct pager *pager = state;
    const size_t max_scroll = get_max_scroll(pager);
    const int first_row = (int)MIN(pager->scroll_offset, max_scroll);
    buffer_append(&frame->title, pager->title);
    if (pager->subtitle != nullptr)
        buffer_format(&frame->title, " · %s", pager->subtitle);
    if (pager->scroll_offset < max_scroll)
        buffer_append(&frame->caption, "▼ more");
    else if (pager->has_commands)
        buffer_append(&frame->caption, "Select a command with the mouse to copy it.");
    frame->caption_style = pager->scroll_offset < max_scroll ? FG_ACCENT : FG_FAINT;

    const struct pager_layout layout = compute_layout(pager);
    canvas_fill(frame->body, BG_TABLE);
    if (pager->statistic_count > 0)
        draw_statistics(layout.header, pager);
    else if (pager->draw_illustration != nullptr)
        pager->draw_illustration(
            frame_get_content_area((struct rect){layout.header.y, frame->body.x,
                                                 layout.header.height, frame->body.width}),
            pager->illustration_context);
    panel_draw_text_area(layout.panel); /* an outline would be copied with a command */

    struct rect column = layout.first_column;
    if (layout.column_count > 1 && max_scroll == 0)
        column.height = find_column_break(pager, &layout, column.height);
    draw_column(column, pager, &layout, first_row);
    if (layout.column_count > 1) {
        struct rect second_column = layout.first_column;
        second_column.x += column.width + COLUMN_GAP;
        draw_column(second_column, pager, &layout, first_row + column.height);
    }
}

static enum screen_status handle_action(void *state, struct action_request request)
{
    struct pager *pager = state;
    selection_move(&pager->scroll_offset, get_max_scroll(pager) + 1, request);
    return SCREEN_STAY_OPEN;
}

static bool is_action_available(const void *state, [[maybe_unused]] int action)
{
    return get_max_scroll(state) > 0;
}

static const struct key_binding bindings[] = {SELECTION_BINDINGS("scroll"), PAGING_BINDINGS};

const struct screen pager_screen = {
    .name = "Pages of text",
    .back_label = "back",
    .help_text = "The page scrolls if it is longer than the screen.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_pager,
    .handle_action = handle_action,
    .is_action_available = is_action_available,
};

void pager_show(struct pager *pager)
{
    struct screen screen = pager_screen;
    if (pager->is_help)
        screen.help_text = nullptr; /* so that ? closes the help, as it opened it */
    screen.releases_mouse = pager->has_commands;
    screen_run(&screen, pager);
    for (size_t i = 0; i < pager->item_count; i++) {
        free(pager->items[i].term);
        free(pager->items[i].text);
    }
    free(pager->items);
}
