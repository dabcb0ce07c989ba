/* The frame being drawn: its cells and its click targets. Output is clipped to an area, and control
 * characters are escaped.
 */
#ifndef UI_RENDER_CANVAS_H
#define UI_RENDER_CANVAS_H

#include <stddef.h>
#include <wchar.h>

#include "base/macros.h"
#include "ui/core/key_bindings.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"

/* A write position that advances along one row. Output outside `clip` is discarded. */
struct draw_cursor {
    int y;
    int x;
    struct rect clip;
};

struct draw_cursor canvas_make_cursor(struct rect area, int row, int column);
void canvas_write_bytes(struct draw_cursor *cursor, style text_style, const char *bytes,
                        size_t length);
void canvas_write_text(struct draw_cursor *cursor, style text_style, const char *text);
void canvas_write_format(struct draw_cursor *cursor, style text_style, const char *format, ...)
    PRINTF_LIKE(3);
/* `code` must be one column wide. */
void canvas_write_char(struct draw_cursor *cursor, style text_style, wchar_t code);
void canvas_write_repeated(struct draw_cursor *cursor, style text_style, const char *glyph,
                           int count);
/* For text that may be cut, such as a user's title. It then ends in an ellipsis. */
void canvas_write_truncated(struct draw_cursor *cursor, style text_style, const char *text);
/* Fills the width of `text` with `background`, then writes `text` there. */
void canvas_write_on_background(struct draw_cursor *cursor, enum background background,
                                style text_style, const char *text);
int canvas_get_remaining_width(const struct draw_cursor *cursor);

/* Clears `area` and sets the background of text that is drawn there later. */
void canvas_fill(struct rect area, enum background background);

void canvas_draw_left(struct rect area, int row, style text_style, const char *format, ...)
    PRINTF_LIKE(4);
void canvas_draw_centred(struct rect area, int row, style text_style, const char *format, ...)
    PRINTF_LIKE(4);
void canvas_draw_right(struct rect area, int row, style text_style, const char *format, ...)
    PRINTF_LIKE(4);

/* Wraps `text` to the area. */
void canvas_draw_paragraph(struct rect area, style text_style, const char *text);
/* Returns the row count of `text` wrapped to `width`. */
int canvas_measure_paragraph(const char *text, int width);

/* Makes a click in `area` send `request`, until the next frame. */
void canvas_add_click_target(struct rect area, struct action_request request);
bool canvas_find_click_target(int y, int x, struct action_request *request);

/* Sets one half of a cell, as a square pixel. Needs theme_supports_pixels(). */
void canvas_draw_pixel(struct rect area, int pixel_row, int column, enum background colour);

/* Shows the caret (the terminal's cursor) at `cursor`. Each frame starts with it hidden. */
void canvas_show_caret(const struct draw_cursor *cursor);
/* Moves the hidden caret to `cursor`, so that a screen reader reads the selected item. */
void canvas_move_hidden_caret(const struct draw_cursor *cursor);

struct cell {
    wchar_t code; /* 0 in the second cell of a wide character */
    style text_style;
    wchar_t combining_mark; /* or 0 */
    enum background background;
    bool is_text; /* a letter or a digit, which nothing may be written over */
};

struct caret {
    int y;
    int x;
    bool is_visible;
};

struct click_target {
    struct rect area;
    struct action_request request;
};

/* How often a fault of layout occurred in a frame, and where it first did. */
struct canvas_defect {
    size_t count;
    int y;
    int x;
};

struct canvas_defects {
    struct canvas_defect overlap;
    struct canvas_defect cut_text; /* other than by canvas_write_truncated() */
};

/* What has been drawn since canvas_begin_frame(). */
struct canvas_frame {
    struct rect area;
    const struct cell *cells; /* in row-major order */
    struct caret caret;
    const struct click_target *targets; /* a later one covers an earlier one */
    size_t target_count;
    struct canvas_defects defects;
};

/* Call canvas_begin_frame() before drawing again. */
void canvas_resize(int row_count, int column_count);
struct rect canvas_get_area(void);
void canvas_begin_frame(void);
struct canvas_frame canvas_get_frame(void);

#endif
