/* Bitmap-font text several rows high, for headings and presentations. */
#ifndef UI_WIDGETS_BIG_TEXT_H
#define UI_WIDGETS_BIG_TEXT_H

#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"

/* In increasing order of size. */
enum text_size {
    TEXT_PLAIN,        /* ordinary terminal text */
    TEXT_SMALL,        /* 3 rows */
    TEXT_MEDIUM,       /* 4 */
    TEXT_MEDIUM_LARGE, /* 5 */
    TEXT_LARGE,        /* 7 */
    TEXT_HUGE,         /* 11 */
    TEXT_GIANT,        /* 14 */
};
constexpr size_t TEXT_SIZE_COUNT = TEXT_GIANT + 1;

/* Fills `extents`, which the result points to. A variant's index is its `enum text_size`. */
struct size_variants big_text_get_variants(const char *text,
                                           struct extent extents[static TEXT_SIZE_COUNT]);

/* Returns the minimum extent. The text "10" is measured as one condensed glyph, which is drawn only
 * if the area is too narrow for two regular digits. */
struct rect big_text_measure(const char *text, enum text_size size);

/* Returns the largest size, up to `max_size`, at which `text` fits in `area`. */
enum text_size big_text_choose_size(struct rect area, const char *text, enum text_size max_size);

/* Draws `text` at the top left of `area`. */
void big_text_draw_left(struct rect area, style text_style, const char *text, enum text_size size);
/* Draws `text` in the centre of `area`. */
void big_text_draw_centred(struct rect area, style text_style, const char *text,
                           enum text_size size);

/* Returns the row count of `text` wrapped to `width`, or INT_MAX if a word cannot be drawn. */
int big_text_measure_paragraph(const char *text, int width, enum text_size size);
/* Returns the largest size, up to `max_size`, at which `text` wraps into `area`, or TEXT_PLAIN. */
enum text_size big_text_choose_paragraph_size(struct rect area, const char *text,
                                              enum text_size max_size);
/* Wraps `text` to `area`, and centres each line. */
void big_text_draw_paragraph(struct rect area, style text_style, const char *text,
                             enum text_size size);

/* Draws `digits` centred in `area`, with `label` below. */
void big_text_draw_statistic(struct rect area, style text_style, const char *digits,
                             const char *label, enum text_size size);

#endif
