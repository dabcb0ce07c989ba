/* A labelled horizontal bracket, under a range of items in a row that scrolls. */
#ifndef UI_WIDGETS_BRACKET_H
#define UI_WIDGETS_BRACKET_H

#include <wchar.h>

#include "ui/render/rect.h"
#include "ui/render/theme.h"

struct bracket {
    int left; /* from the row's left edge; may be outside the row */
    int width;
    style text_style;
    const wchar_t *glyphs; /* the left end, the line and the right end */
};

/* Centres `label` on the part of the bracket that is in `row`, if it fits. Returns that part. */
struct rect bracket_draw(struct rect row, struct bracket bracket, const char *label);

#endif
