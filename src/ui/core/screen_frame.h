/* The frame around every screen: the title bar, the caption area (also used by messages and
 * prompts) and the key bar. */
#ifndef UI_CORE_SCREEN_FRAME_H
#define UI_CORE_SCREEN_FRAME_H

#include <stddef.h>

#include "base/buffer.h"
#include "ui/core/key_bindings.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"

constexpr int FRAME_MIN_COLUMNS = 60;
constexpr int FRAME_MIN_ROWS = 20;

/* A screen draws in `body`, and appends text to `title`, `status` and `caption`. */
struct frame {
    struct rect body;
    struct buffer title;
    struct buffer status;
    struct buffer caption; /* shown under the body, unless there is a message */
    style caption_style;
    const char *warning; /* replaces the caption; may be nullptr */
};

/* Bindings in priority order. The last `pinned_count` are shown at any width. */
struct key_bar {
    struct key_binding bindings[32];
    size_t count;
    size_t pinned_count;
};

bool frame_fits_terminal(void);
/* The part of `area` within the centred columns that content uses. */
struct rect frame_get_content_area(struct rect area);
struct rect frame_get_body(void);
struct rect frame_get_caption_area(void);
struct rect frame_get_message_line(void);

/* Shrinks `frame->body` by the rows that the caption needs beyond the caption area. */
void frame_reserve_caption_rows(struct frame *frame);

void frame_draw_title(const struct frame *frame);
void frame_draw_too_small(void);

/* Ignores a binding whose `bar` label is nullptr. */
void key_bar_add(struct key_bar *bar, struct key_binding binding);
void frame_draw_key_bar(const struct key_bar *bar);

#endif
