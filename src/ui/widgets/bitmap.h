/* Pixel art from assets/art/. A cell shows two pixels, one above the other. */
#ifndef UI_WIDGETS_BITMAP_H
#define UI_WIDGETS_BITMAP_H

#include "ui/render/rect.h"
#include "ui/render/theme.h"

/* The asset that has the suits, the courts and the stars. */
#define CARD_ART_ASSET "art/cards.txt"

/* In `pixels`, "#" uses the caller's style, "o" uses FG_PATTERN and "." is transparent. */
struct bitmap {
    const char *pixels; /* newline-terminated rows */
    int height;
    int width;
};

/* Returns the bitmap after the line ": NAME" in the asset, or an empty bitmap if there is none. */
struct bitmap bitmap_find(const char *asset_name, const char *name);

/* Draws `bitmap` at pixel (`y`, `x`) of `area`, enlarged by `scale`. Skips transparent cells. */
void bitmap_draw(struct rect area, int y, int x, style text_style, struct bitmap bitmap, int scale);

/* The same in several colours, which needs theme_supports_pixels(). "#" is `main_colour`; the other
 * codes are k (black), r (red), g (gold), b (blue), s (skin), h (brown) and w (grey). */
void bitmap_draw_coloured(struct rect area, int y, int x, enum background main_colour,
                          struct bitmap bitmap, int scale);

#endif
