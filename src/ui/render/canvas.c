#include "ui/render/canvas.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/text.h"
#include "ui/render/glyph_fallback.h"

constexpr int MAX_FORMATTED_LENGTH = 1024;

static struct {
    struct rect area;
    struct cell *cells; /* in row-major order */
    size_t cell_capacity;
    struct click_target *targets;
    size_t target_count;
    size_t target_capacity;
    struct caret caret;
    struct canvas_defects defects;
} frame;

struct draw_cursor canvas_make_cursor(struct rect area, int row, int column)
{
    return (struct draw_cursor){area.y + row, area.x + column, area};
}

int canvas_get_remaining_width(const struct draw_cursor *cursor)
{
    return cursor->clip.x + cursor->clip.width - cursor->x;
}

static struct cell *get_cell(int y, int x)
{
    return &frame.cells[y * frame.area.width + x];
}

static void report_defect(struct canvas_defect *defect, int y, int x)
{
    if (defect->count++ == 0)
        *defect = (struct canvas_defect){1, y, x};
}

/* Overwriting one half of a wide character blanks the other half. */
static void split_wide_character(int y, int x)
{
    if (x > 0 && x < frame.area.width && get_cell(y, x)->code == 0)
        get_cell(y, x)->code = get_cell(y, x - 1)->code = L' ';
}

static bool is_text(wchar_t code)
{
    return code < 0x80 && isalnum(code);
}

/* `clip` is the cursor's, within the frame. */
static inline void write_cell(struct draw_cursor *cursor, struct rect clip, struct cell content,
                              int columns)
{
    const int y = cursor->y;
    const int x = cursor->x;
    cursor->x += columns;
    if (columns == 0 && rect_contains(clip, y, x - 1)) {
        get_cell(y, x - 1)->combining_mark = content.code;
    } else if (columns > 0 && rect_contains(clip, y, x) && cursor->x <= clip.x + clip.width) {
        split_wide_character(y, x);
        split_wide_character(y, cursor->x);
        struct cell *cell = get_cell(y, x);
        if (cell->is_text)
            report_defect(&frame.defects.overlap, y, x);
        content.background = cell->background;
        cell[0] = content;
        if (columns > 1)
            cell[1] = (struct cell){0, content.text_style, .background = content.background};
    }
}

void canvas_fill(struct rect area, enum background background)
{
    area = rect_intersect(area, frame.area);
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
        split_wide_character(y, area.x);
        split_wide_character(y, area.x + area.width);
        struct cell *cells = get_cell(y, area.x);
        for (int i = 0; i < area.width; i++)
            cells[i] = (struct cell){L' ', FG_PLAIN, .background = background};
    }
}

void canvas_draw_pixel(struct rect area, int pixel_row, int column, enum background colour)
{
    const int y = area.y + pixel_row / 2;
    const int x = area.x + column;
    if (pixel_row < 0 || !rect_contains(rect_intersect(area, frame.area), y, x))
        return;
    struct cell *cell = get_cell(y, x);
    const bool has_pixels = cell->code == L'▀' && cell->text_style >= FG_PIXEL_BASE &&
                            cell->text_style < FG_PIXEL_BASE + BG_COUNT;
    enum background halves[] = {has_pixels ? cell->text_style - FG_PIXEL_BASE : cell->background,
                                cell->background};
    halves[pixel_row % 2] = colour;
    canvas_fill((struct rect){y, x, 1, 1}, halves[1]);
    if (halves[0] != halves[1])
        *cell = (struct cell){L'▀', FG_PIXEL_BASE + halves[0], .background = halves[1]};
}

/* Returns whether all of the text fitted. */
static bool write_characters(struct draw_cursor *cursor, style text_style, const char *bytes,
                             size_t length)
{
    const char *end = bytes + length;
    const struct rect clip = rect_intersect(cursor->clip, frame.area);
    while (bytes < end && canvas_get_remaining_width(cursor) > 0) {
        const struct character character = text_read_character(bytes, (size_t)(end - bytes));
        const struct cell content = {glyph_apply_fallback(character.code), text_style,
                                     .is_text = is_text(character.code)};
        if (character.escape[0] == '\0')
            write_cell(cursor, clip, content, character.columns);
        for (const char *escape = character.escape; *escape != '\0'; escape++)
            write_cell(cursor, clip, (struct cell){.code = *escape, .text_style = text_style}, 1);
        bytes += character.byte_count;
    }
    while (bytes < end && *bytes == ' ')
        bytes++;
    return bytes == end;
}

void canvas_write_bytes(struct draw_cursor *cursor, style text_style, const char *bytes,
                        size_t length)
{
    const bool is_row_visible = cursor->y >= cursor->clip.y && cursor->y < frame.area.height &&
                                cursor->y < cursor->clip.y + cursor->clip.height;
    if ((!write_characters(cursor, text_style, bytes, length) || !is_row_visible) && length > 0)
        report_defect(&frame.defects.cut_text, cursor->y, cursor->x);
}

void canvas_write_on_background(struct draw_cursor *cursor, enum background background,
                                style text_style, const char *text)
{
    canvas_fill(rect_intersect(cursor->clip,
                               (struct rect){cursor->y, cursor->x, 1, text_count_columns(text)}),
                background);
    canvas_write_text(cursor, text_style, text);
}

void canvas_write_text(struct draw_cursor *cursor, style text_style, const char *text)
{
    canvas_write_bytes(cursor, text_style, text, strlen(text));
}

/* Formats the arguments that follow `format` into the array `text`. */
#define FORMAT_ARGUMENTS(text, format)                                                             \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(text, sizeof(text), format, arguments);                                          \
        va_end(arguments);                                                                         \
    } while (0)

void canvas_write_format(struct draw_cursor *cursor, style text_style, const char *format, ...)
{
    char text[MAX_FORMATTED_LENGTH];
    FORMAT_ARGUMENTS(text, format);
    canvas_write_text(cursor, text_style, text);
}

void canvas_write_char(struct draw_cursor *cursor, style text_style, wchar_t code)
{
    write_cell(cursor, rect_intersect(cursor->clip, frame.area),
               (struct cell){.code = glyph_apply_fallback(code), .text_style = text_style}, 1);
}

void canvas_write_repeated(struct draw_cursor *cursor, style text_style, const char *glyph,
                           int count)
{
    const wchar_t code = text_read_character(glyph, strlen(glyph)).code;
    for (int i = 0; i < count; i++)
        canvas_write_char(cursor, text_style, code);
}

static void write_ellipsis(struct draw_cursor *cursor, style text_style)
{
    cursor->x += MIN(0, canvas_get_remaining_width(cursor) - 1);
    if (rect_contains(frame.area, cursor->y, cursor->x))
        get_cell(cursor->y, cursor->x)->is_text = false;
    canvas_write_char(cursor, text_style, L'…');
}

void canvas_write_truncated(struct draw_cursor *cursor, style text_style, const char *text)
{
    const int remaining_width = canvas_get_remaining_width(cursor);
    write_characters(cursor, text_style, text, strlen(text));
    if (canvas_get_remaining_width(cursor) <= 0 && remaining_width > 0 &&
        text_count_columns(text) > remaining_width)
        write_ellipsis(cursor, text_style);
}

/* `left_halves` of the spare width go left of the text: 0 aligns left, 1 centres, 2 aligns right.
 */
static void draw_aligned(struct rect area, int row, style text_style, const char *text,
                         int left_halves)
{
    const int spare_width = left_halves == 0 ? 0 : MAX(0, area.width - text_count_columns(text));
    struct draw_cursor cursor = canvas_make_cursor(area, row, spare_width * left_halves / 2);
    canvas_write_truncated(&cursor, text_style, text);
    if (*text != '\0' && (row >= area.height || text_count_columns(text) > area.width))
        report_defect(&frame.defects.cut_text, cursor.y, area.x);
}

void canvas_draw_left(struct rect area, int row, style text_style, const char *format, ...)
{
    char text[MAX_FORMATTED_LENGTH];
    FORMAT_ARGUMENTS(text, format);
    draw_aligned(area, row, text_style, text, 0);
}

void canvas_draw_centred(struct rect area, int row, style text_style, const char *format, ...)
{
    char text[MAX_FORMATTED_LENGTH];
    FORMAT_ARGUMENTS(text, format);
    draw_aligned(area, row, text_style, text, 1);
}

void canvas_draw_right(struct rect area, int row, style text_style, const char *format, ...)
{
    char text[MAX_FORMATTED_LENGTH];
    FORMAT_ARGUMENTS(text, format);
    draw_aligned(area, row, text_style, text, 2);
}

void canvas_draw_paragraph(struct rect area, style text_style, const char *text)
{
    for (int row = 0; row < area.height && *text != '\0'; row++) {
        const char *line = text;
        struct draw_cursor cursor = canvas_make_cursor(area, row, 0);
        canvas_write_bytes(&cursor, text_style, line, text_take_line(&text, area.width));
        if (row + 1 == area.height && *text != '\0')
            write_ellipsis(&cursor, text_style);
    }
    if (*text != '\0')
        report_defect(&frame.defects.cut_text, area.y + area.height - 1, area.x);
}

int canvas_measure_paragraph(const char *text, int width)
{
    int height = 0;
    for (; *text != '\0'; height++)
        text_take_line(&text, width);
    return height;
}

void canvas_add_click_target(struct rect area, struct action_request request)
{
    frame.targets = alloc_grow(frame.targets, &frame.target_capacity, frame.target_count + 1,
                               sizeof *frame.targets);
    frame.targets[frame.target_count++] = (struct click_target){area, request};
}

bool canvas_find_click_target(int y, int x, struct action_request *request)
{
    for (size_t i = frame.target_count; i-- > 0;) {
        if (rect_contains(frame.targets[i].area, y, x)) {
            *request = frame.targets[i].request;
            return true;
        }
    }
    return false;
}

struct rect canvas_get_area(void)
{
    return frame.area;
}

void canvas_resize(int row_count, int column_count)
{
    frame.area = (struct rect){0, 0, row_count, column_count};
    frame.cells = alloc_grow(frame.cells, &frame.cell_capacity,
                             (size_t)row_count * (size_t)column_count, sizeof *frame.cells);
}

void canvas_begin_frame(void)
{
    for (int i = 0; i < frame.area.height * frame.area.width; i++)
        frame.cells[i] = (struct cell){L' ', FG_PLAIN, .background = BG_DEFAULT};
    frame.target_count = 0;
    frame.defects = (struct canvas_defects){};
    /* In a corner, for a terminal that cannot hide it. */
    frame.caret = (struct caret){frame.area.height - 1, frame.area.width - 1, false};
}

void canvas_move_hidden_caret(const struct draw_cursor *cursor)
{
    frame.caret = (struct caret){cursor->y, cursor->x, false};
}

void canvas_show_caret(const struct draw_cursor *cursor)
{
    frame.caret = (struct caret){cursor->y, cursor->x, true};
}

struct canvas_frame canvas_get_frame(void)
{
    return (struct canvas_frame){frame.area,    frame.cells,        frame.caret,
                                 frame.targets, frame.target_count, frame.defects};
}
