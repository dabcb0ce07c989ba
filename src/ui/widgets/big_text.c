#include "ui/widgets/big_text.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "ui/render/canvas.h"
#include "ui/render/glyph_fallback.h"
#include "ui/widgets/bitmap.h"

static const struct {
    const char *asset_name;
    int pixel_rows;
    int scale;
} fonts[] = {
    [TEXT_SMALL] = {"art/small-font.txt", 5, 1},
    [TEXT_MEDIUM] = {"art/large-font.txt", 7, 1},
    [TEXT_MEDIUM_LARGE] = {"art/small-font.txt", 5, 2},
    [TEXT_LARGE] = {"art/large-font.txt", 7, 2},
    [TEXT_HUGE] = {"art/large-font.txt", 7, 3},
    [TEXT_GIANT] = {"art/large-font.txt", 7, 4},
};

constexpr int STROKE_GLYPH_HEIGHT = 3;

/* Replaces the unscaled fonts in ASCII, which has no half blocks. */
// clang-format off
static const char *const stroke_glyphs[UCHAR_MAX + 1][STROKE_GLYPH_HEIGHT] = {
    ['0'] = {" _ ", "| |", "|_|"},       ['1'] = {"  ", "/|", " |"},
    ['2'] = {" _ ", " _|", "|_ "},       ['3'] = {" _ ", " _|", " _|"},
    ['4'] = {"   ", "|_|", "  |"},       ['5'] = {" _ ", "|_ ", " _|"},
    ['6'] = {" _ ", "|_ ", "|_|"},       ['7'] = {" _ ", "  |", "  |"},
    ['8'] = {" _ ", "|_|", "|_|"},       ['9'] = {" _ ", "|_|", " _|"},
    ['A'] = {" _ ", "|_|", "| |"},       ['B'] = {" _ ", "|_)", "|_)"},
    ['C'] = {" __", "/  ", "\\__"},      ['D'] = {" _ ", "| \\", "|_/"},
    ['E'] = {" __", "|_ ", "|__"},       ['F'] = {" __", "|_ ", "|  "},
    ['G'] = {" __", "/ _", "\\_|"},      ['H'] = {"   ", "|_|", "| |"},
    ['I'] = {"___", " | ", "_|_"},       ['J'] = {"   ", "  |", "\\_|"},
    ['K'] = {"   ", "|_/", "| \\"},      ['L'] = {"   ", "|  ", "|__"},
    ['M'] = {"    ", "|\\/|", "|  |"},   ['N'] = {"    ", "|\\ |", "| \\|"},
    ['O'] = {" _ ", "/ \\", "\\_/"},     ['P'] = {" _ ", "|_)", "|  "},
    ['Q'] = {" _ ", "/ \\", "\\_\\"},    ['R'] = {" _ ", "|_)", "| \\"},
    ['S'] = {" __", "(_ ", "__)"},       ['T'] = {"___", " | ", " | "},
    ['U'] = {"   ", "| |", "|_|"},       ['V'] = {"    ", "\\  /", " \\/ "},
    ['W'] = {"    ", "|  |", "|/\\|"},   ['X'] = {"  ", "\\/", "/\\"},
    ['Y'] = {"   ", "\\_/", " | "},      ['Z'] = {"__ ", " / ", "/__"},
    ['+'] = {"   ", "_|_", " | "},       ['-'] = {"   ", "___", "   "},
    ['='] = {"   ", "---", "---"},       ['_'] = {"   ", "   ", "___"},
    ['>'] = {"  ", "\\ ", "/ "},         ['/'] = {"  ", " /", "/ "},
    ['%'] = {"   ", "o /", "/ o"},       ['!'] = {" ", "|", "o"},
    ['?'] = {"_ ", " )", "o "},          ['.'] = {" ", " ", "o"},
    [','] = {" ", " ", ","},             ['\''] = {" ", "|", " "},
    [' '] = {" ", " ", " "},             [':'] = {" ", "o", "o"},
};
// clang-format on

static bool uses_stroke_font(enum text_size size)
{
    return glyph_get_active_set() != GLYPHS_UNICODE && fonts[size].scale == 1;
}

static const char *const *find_stroke_glyph(char character)
{
    return stroke_glyphs[toupper((unsigned char)character)];
}

static struct bitmap find_bitmap_glyph(char character, enum text_size size)
{
    return bitmap_find(fonts[size].asset_name,
                       (char[]){(char)toupper((unsigned char)character), '\0'});
}

/* Returns the unscaled width, or 0 if the font has no glyph for `character`. */
static int get_glyph_width(char character, enum text_size size)
{
    if (!uses_stroke_font(size))
        return find_bitmap_glyph(character, size).width;
    const char *first_row = find_stroke_glyph(character)[0];
    return first_row != nullptr ? (int)strlen(first_row) : 0;
}

/* Returns the extent of `text` with one glyph for each character. */
static struct rect measure_glyphs(const char *text, enum text_size size)
{
    if (size == TEXT_PLAIN)
        return (struct rect){.height = 1, .width = text_count_columns(text)};
    int width = -1;
    for (; *text != '\0'; text++)
        width += get_glyph_width(*text, size) + 1;
    return (struct rect){.height = (fonts[size].pixel_rows * fonts[size].scale + 1) / 2,
                         .width = width * fonts[size].scale};
}

/* The bitmap fonts have "10" as one condensed glyph, which fits on a card. */
static bool has_condensed_glyph(const char *text, enum text_size size)
{
    return size != TEXT_PLAIN && !uses_stroke_font(size) && strcmp(text, "10") == 0;
}

struct rect big_text_measure(const char *text, enum text_size size)
{
    struct rect extent = measure_glyphs(text, size);
    if (has_condensed_glyph(text, size))
        extent.width = bitmap_find(fonts[size].asset_name, text).width * fonts[size].scale;
    return extent;
}

static bool has_all_glyphs(const char *text, enum text_size size)
{
    for (; *text != '\0'; text++) {
        if (get_glyph_width(*text, size) == 0)
            return false;
    }
    return true;
}

struct size_variants big_text_get_variants(const char *text,
                                           struct extent extents[static TEXT_SIZE_COUNT])
{
    size_t count = 0;
    for (enum text_size size = TEXT_PLAIN; size <= TEXT_GIANT; size++) {
        if (size != TEXT_PLAIN && !has_all_glyphs(text, size))
            break;
        const struct rect extent = measure_glyphs(text, size);
        extents[count++] = (struct extent){extent.height, extent.width};
    }
    return (struct size_variants){extents, count};
}

enum text_size big_text_choose_size(struct rect area, const char *text, enum text_size max_size)
{
    enum text_size size = max_size;
    for (; size > TEXT_PLAIN; size--) {
        const struct rect extent = big_text_measure(text, size);
        if (extent.width <= area.width && extent.height <= area.height &&
            has_all_glyphs(text, size))
            break;
    }
    return size;
}

static void draw_stroke_glyph(struct rect area, int row, int column, style text_style,
                              char character)
{
    const char *const *rows = find_stroke_glyph(character);
    for (int i = 0; i < STROKE_GLYPH_HEIGHT && rows[i] != nullptr; i++) {
        for (int j = 0; rows[i][j] != '\0'; j++) {
            struct draw_cursor cursor = canvas_make_cursor(area, row + i, column + j);
            if (rows[i][j] != ' ')
                canvas_write_char(&cursor, text_style | STYLE_BOLD, rows[i][j]);
        }
    }
}

/* `y` is in pixels, two to a row. */
static void draw_glyphs(struct rect area, int y, bool is_centred, style text_style,
                        const char *text, enum text_size size)
{
    const int scale = fonts[size].scale;
    const int regular_width = measure_glyphs(text, size).width;
    const bool is_condensed = has_condensed_glyph(text, size) && regular_width > area.width;
    const int width = is_condensed ? big_text_measure(text, size).width : regular_width;
    int x = is_centred ? (area.width - width) / 2 : 0;
    text_style &= STYLE_FG_MASK;
    if (is_condensed) {
        bitmap_draw(area, y, x, text_style, bitmap_find(fonts[size].asset_name, text), scale);
        return;
    }
    for (; *text != '\0'; x += (get_glyph_width(*text++, size) + 1) * scale) {
        if (uses_stroke_font(size))
            draw_stroke_glyph(area, y / 2, x, text_style, *text);
        else
            bitmap_draw(area, y, x, text_style, find_bitmap_glyph(*text, size), scale);
    }
}

void big_text_draw_left(struct rect area, style text_style, const char *text, enum text_size size)
{
    if (size == TEXT_PLAIN)
        canvas_draw_left(area, 0, text_style | STYLE_BOLD, "%s", text);
    else
        draw_glyphs(area, 0, false, text_style, text, size);
}

/* In pixels. An even scale starts on a cell boundary, so that it needs no half blocks. */
static int compute_centred_y(struct rect area, enum text_size size)
{
    const int y = MAX(2 * area.height - fonts[size].pixel_rows * fonts[size].scale, 0) / 2;
    return fonts[size].scale % 2 == 0 ? y - y % 2 : y;
}

void big_text_draw_centred(struct rect area, style text_style, const char *text,
                           enum text_size size)
{
    if (size == TEXT_PLAIN)
        canvas_draw_centred(area, (area.height - 1) / 2, text_style | STYLE_BOLD, "%s", text);
    else
        draw_glyphs(area, compute_centred_y(area, size), true, text_style, text, size);
}

/* A text_measurer whose `context` points to a text_size. Includes the gap after the glyph. */
static int measure_glyph(const char *character, const void *context)
{
    const enum text_size size = *(const enum text_size *)context;
    return (get_glyph_width(*character, size) + 1) * fonts[size].scale;
}

/* Returns `text` with single spaces between its words, and none around them. */
static struct buffer collapse_spaces(const char *text)
{
    struct buffer words = {};
    while (*(text += strspn(text, " ")) != '\0') {
        const size_t length = strcspn(text, " ");
        buffer_format(&words, "%s%.*s", words.length > 0 ? " " : "", (int)length, text);
        text += length;
    }
    return words;
}

/* Moves the next line of `*text` to `line`. Returns false if a word is wider than `width`. */
static bool read_line(struct buffer *line, const char **text, int width, enum text_size size)
{
    const char *start = *text;
    const int final_gap = fonts[size].scale;
    const size_t length = text_take_measured_line(text, width + final_gap, measure_glyph, &size);
    buffer_truncate(line, 0);
    buffer_append_bytes(line, start, length);
    const bool splits_word = start[length] != ' ' && start[length] != '\0';
    return !splits_word && big_text_measure(line->bytes, size).width <= width;
}

static int get_line_height(enum text_size size)
{
    return big_text_measure("", size).height + 1;
}

int big_text_measure_paragraph(const char *text, int width, enum text_size size)
{
    if (size == TEXT_PLAIN || !has_all_glyphs(text, size))
        return INT_MAX;
    struct buffer words = collapse_spaces(text);
    struct buffer line = {};
    int rows = 0;
    for (const char *rest = buffer_get_text(&words); *rest != '\0' && rows < INT_MAX;)
        rows = read_line(&line, &rest, width, size) ? rows + get_line_height(size) : INT_MAX;
    buffer_free(&line);
    buffer_free(&words);
    return rows;
}

enum text_size big_text_choose_paragraph_size(struct rect area, const char *text,
                                              enum text_size max_size)
{
    enum text_size size = max_size;
    while (size > TEXT_PLAIN && big_text_measure_paragraph(text, area.width, size) > area.height)
        size--;
    return size;
}

void big_text_draw_paragraph(struct rect area, style text_style, const char *text,
                             enum text_size size)
{
    struct buffer words = collapse_spaces(text);
    struct buffer line = {};
    for (const char *rest = buffer_get_text(&words); *rest != '\0';) {
        read_line(&line, &rest, area.width, size);
        big_text_draw_centred(rect_cut_top(&area, get_line_height(size)), text_style, line.bytes,
                              size);
    }
    buffer_free(&line);
    buffer_free(&words);
}

void big_text_draw_statistic(struct rect area, style text_style, const char *digits,
                             const char *label, enum text_size size)
{
    area = rect_centre(area, big_text_measure(digits, size).height + 1, area.width);
    canvas_draw_centred(rect_cut_bottom(&area, 1), 0, FG_FAINT, "%s", label);
    big_text_draw_centred(area, text_style, digits, size);
}
