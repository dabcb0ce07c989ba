/* Box outlines for cards and tiles. The line style shows the state on monochrome terminals. */
#ifndef UI_WIDGETS_BOX_H
#define UI_WIDGETS_BOX_H

#include "ui/render/rect.h"
#include "ui/render/theme.h"

enum outline {
    OUTLINE_LIGHT,
    OUTLINE_HEAVY,
    OUTLINE_DOUBLE,
    OUTLINE_DASHED,
};

/* Overwrites all of `area`, and returns its interior. */
struct rect box_draw(struct rect area, style text_style, enum outline outline);

#endif
