#include "ui/maxindex/debugger/source_panel.h"

#include "base/macros.h"
#include "base/text.h"
#include "mips/walk/walk_text.h"
#include "ui/render/canvas.h"

constexpr int INDENT_WIDTH = 2;

/* Where a line's statement goes, relative to the column at which a label starts. */
struct line_layout {
    struct mips_token label; /* its length is 0 if the line has none */
    struct rect statement_area;
    int height;
};

/* The statement follows the label if it fits there, and otherwise starts in the next row. */
static struct line_layout compute_line_layout(const struct mips_line *line, int width)
{
    struct line_layout layout = {.statement_area.x = INDENT_WIDTH};
    struct rect *area = &layout.statement_area;
    struct buffer statement = {};
    walk_text_append_statement(&statement, line, false);
    const char *next = line->text;
    if (!mips_lexer_read_label(&next, &layout.label))
        layout.label.length = 0;
    else if (layout.label.length + INDENT_WIDTH + text_count_columns(buffer_get_text(&statement)) <=
             width)
        area->x += layout.label.length;
    else
        area->y = 1;
    area->width = MAX(width - area->x, 1);
    area->height = canvas_measure_paragraph(buffer_get_text(&statement), area->width);
    layout.height = MAX(area->y + area->height, 1);
    buffer_free(&statement);
    return layout;
}

/* Draws the comment too, if it fits in the statement's row. */
static void draw_statement(struct rect area, const struct mips_line *line, bool is_marked)
{
    struct buffer statement = {};
    struct buffer whole_text = {};
    walk_text_append_statement(&statement, line, false);
    walk_text_append_statement(&whole_text, line, true);
    canvas_draw_paragraph(area, is_marked ? STYLE_HEADING : FG_PLAIN, buffer_get_text(&statement));
    if (text_count_columns(buffer_get_text(&whole_text)) < area.width) {
        struct draw_cursor cursor =
            canvas_make_cursor(area, 0, text_count_columns(buffer_get_text(&statement)));
        canvas_write_text(&cursor, is_marked ? FG_PLAIN : FG_FAINT,
                          buffer_get_text(&whole_text) + statement.length);
    }
    buffer_free(&whole_text);
    buffer_free(&statement);
}

static void draw_line(struct rect area, const struct mips_line *line, int gutter_width,
                      enum background background)
{
    const bool is_marked = background != BG_DEFAULT;
    const struct line_layout layout = compute_line_layout(line, area.width - gutter_width);
    canvas_fill(area, background);
    struct draw_cursor cursor = canvas_make_cursor(area, 0, 0);
    if (background == BG_HIGHLIGHT)
        canvas_move_hidden_caret(&cursor);
    canvas_write_text(&cursor, STYLE_HEADING,
                      !is_marked               ? " "
                      : background == BG_ALERT ? "✗"
                                               : "▶");
    canvas_write_format(&cursor, is_marked ? FG_PLAIN : FG_FAINT, "%*zu ", gutter_width - 2,
                        line->number);
    if (layout.label.length > 0) {
        struct buffer label = {};
        buffer_format(&label, "%.*s:", layout.label.length, layout.label.start);
        canvas_write_truncated(&cursor, FG_PLAYER | STYLE_BOLD, label.bytes);
        buffer_free(&label);
    }
    rect_cut_left(&area, gutter_width + layout.statement_area.x);
    rect_cut_top(&area, layout.statement_area.y);
    draw_statement(area, line, is_marked);
}

/* The first line to draw, so that line `line_index` is as near the middle as a full panel allows.
 */
static size_t find_first_line(const struct mips_source *source, size_t line_index,
                              struct rect text_area)
{
    int height = compute_line_layout(&source->lines[line_index], text_area.width).height;
    const int max_height = height + (text_area.height - height) / 2;
    for (size_t index = line_index + 1; index < source->line_count && height < max_height; index++)
        height = MIN(height + compute_line_layout(&source->lines[index], text_area.width).height,
                     max_height);
    for (; line_index > 0; line_index--) {
        height += compute_line_layout(&source->lines[line_index - 1], text_area.width).height;
        if (height > text_area.height)
            break;
    }
    return line_index;
}

void source_panel_draw(struct rect area, const struct recording *recording, size_t step_index,
                       const struct violation *violation)
{
    const struct mips_source *source = &recording->source;
    const size_t line_index = recording->steps[step_index].line_index;
    /* The marker, the line number and a space. */
    const int gutter_width = text_count_digits(source->lines[source->line_count - 1].number) + 2;
    struct rect text_area = area;
    rect_cut_left(&text_area, gutter_width);
    for (size_t index = find_first_line(source, line_index, text_area); index < source->line_count;
         index++) {
        const int height = compute_line_layout(&source->lines[index], text_area.width).height;
        if (height > area.height && index > line_index)
            break;
        const bool is_cause =
            violation != nullptr && recording->steps[violation->cause_step].line_index == index;
        /* At step 0 no line has run. */
        const bool is_current = index == line_index && step_index > 0;
        draw_line(rect_cut_top(&area, height), &source->lines[index], gutter_width,
                  is_current ? BG_HIGHLIGHT
                  : is_cause ? BG_ALERT
                             : BG_DEFAULT);
    }
}
