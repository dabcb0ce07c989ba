#include "ui/render/svg_writer.h"

#include <stddef.h>
#include <wchar.h>

#include "base/macros.h"
#include "base/text.h"
#include "ui/render/theme.h"

constexpr int BASELINE = 15;

/* Block characters are drawn as rectangles, because fonts leave gaps between them. */
static const struct block {
    wchar_t code;
    int top;
    int height;
    const char *extra_attributes;
} blocks[] = {{L'█', 0, 20, ""},  {L'▀', 0, 10, ""},
              {L'▄', 10, 10, ""}, {L'▒', 0, 20, " opacity=\".4\""},
              {L'─', 9, 2, ""},   {L'━', 9, 3, ""}};

static const struct block *find_block(wchar_t code)
{
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        if (blocks[i].code == code)
            return &blocks[i];
    }
    return nullptr;
}

static unsigned get_foreground_rgb(struct cell cell)
{
    return (unsigned)theme_get_foreground_rgb(cell.text_style, cell.background);
}

static void append_block(struct buffer *out, int start, int end, const struct block *block,
                         unsigned rgb)
{
    buffer_format(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"%s/>",
                  start * SVG_CELL_WIDTH, block->top, (end - start) * SVG_CELL_WIDTH, block->height,
                  rgb, block->extra_attributes);
}

/* Gives each character an explicit x coordinate, so that alignment does not depend on the font. */
static void append_text(struct buffer *out, const struct cell *cells, int start, int end)
{
    struct buffer text = {};
    buffer_append(out, "<text x=\"");
    for (int i = start; i < end; i++) {
        if (cells[i].code != 0) {
            buffer_format(out, i > start ? " %d" : "%d", i * SVG_CELL_WIDTH);
            text_append_wide(&text, &cells[i].code, 1);
        }
        if (cells[i].combining_mark != 0) {
            buffer_format(out, " %d", i * SVG_CELL_WIDTH);
            text_append_wide(&text, &cells[i].combining_mark, 1);
        }
    }
    buffer_format(out, "\" y=\"%d\" fill=\"#%06x\"%s>", BASELINE, get_foreground_rgb(cells[start]),
                  cells[start].text_style & STYLE_BOLD ? " class=\"b\"" : "");
    text_append_html(out, buffer_get_text(&text));
    buffer_append(out, "</text>");
    buffer_free(&text);
}

/* Whether cell `index` extends the run that begins at `start`. A run includes single spaces. */
static bool continues_run(const struct cell *cells, int cell_count, int start, int index)
{
    const bool is_gap =
        cells[index].code == L' ' && (index + 1 == cell_count || cells[index + 1].code == L' ');
    return !is_gap && cells[index].text_style == cells[start].text_style &&
           cells[index].background == cells[start].background &&
           find_block(cells[index].code) == find_block(cells[start].code);
}

void svg_append_row(struct buffer *out, const struct cell *cells, int cell_count)
{
    for (int start = 0, end = 0; start < cell_count; start = end) {
        while (end < cell_count && cells[end].background == cells[start].background)
            end++;
        append_block(out, start, end, find_block(L'█'),
                     (unsigned)theme_get_background_rgb(cells[start].background));
    }
    for (int start = 0, end = 1; start < cell_count; start = end++) {
        if (cells[start].code == L' ' || cells[start].code == 0)
            continue;
        while (end < cell_count && continues_run(cells, cell_count, start, end))
            end++;
        if (find_block(cells[start].code) != nullptr)
            append_block(out, start, end, find_block(cells[start].code),
                         get_foreground_rgb(cells[start]));
        else
            append_text(out, cells, start, end);
    }
}
