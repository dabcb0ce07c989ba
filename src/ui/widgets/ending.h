/*
 * Widgets for the end of a game. Each is centred in its area at the largest variant that fits. They
 * animate after any cards, in this order: the banner, the figures, the stars, the celebration.
 */
#ifndef UI_WIDGETS_ENDING_H
#define UI_WIDGETS_ENDING_H

#include <stdint.h>

#include "ui/render/layout.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"
#include "ui/widgets/big_text.h"

constexpr size_t STAR_SIZE_COUNT = 5;

enum ending_kind {
    ENDING_WIN,
    ENDING_LOSS,
    ENDING_NEUTRAL,
};

struct ending_figure {
    const char *label; /* a string literal, which also identifies the animation */
    int64_t value;
    bool shows_plus_sign;
    const char *suffix; /* such as "%"; may be nullptr */
    style text_style;
};

/* Each fills `extents`, which the result points to. */
struct size_variants ending_get_banner_variants(const char *text,
                                                struct extent extents[static TEXT_SIZE_COUNT]);
struct size_variants ending_get_figure_variants(struct ending_figure figure,
                                                struct extent extents[static TEXT_SIZE_COUNT]);
struct size_variants ending_get_star_variants(int star_count,
                                              struct extent extents[static STAR_SIZE_COUNT]);

/* A win has confetti in all of `area`, which must contain nothing else. */
void ending_draw_banner(struct rect area, enum ending_kind kind, const char *text);
/* The value counts from 0, above its label. */
void ending_draw_figure(struct rect area, struct ending_figure figure);
/* The first `earned_count` of `star_count` stars are filled one by one. */
void ending_draw_stars(struct rect area, int earned_count, int star_count);

#endif
