#include "ui/widgets/ending.h"

#include <stdio.h>

#include "base/macros.h"
#include "base/text.h"
#include "ui/render/animation.h"
#include "ui/render/canvas.h"
#include "ui/render/glyph_fallback.h"
#include "ui/widgets/bitmap.h"

enum { ORDER_BANNER = 1000, ORDER_FIGURE, ORDER_FIRST_STAR, ORDER_CELEBRATION = 2000 };

constexpr int BANNER_MARGIN = 4; /* columns at each side of the text, for a star and a line */

/* Size 0 is a character. */
static const struct {
    const char *filled_name;
    const char *empty_name;
    int scale;
    struct extent extent;
} star_sizes[STAR_SIZE_COUNT] = {
    {"★", "☆", 0, {1, 1}},      {"★7", "☆7", 1, {3, 7}},     {"★11", "☆11", 1, {5, 11}},
    {"★11", "☆11", 2, {9, 22}}, {"★11", "☆11", 3, {14, 33}},
};

struct size_variants ending_get_banner_variants(const char *text,
                                                struct extent extents[static TEXT_SIZE_COUNT])
{
    const struct size_variants variants = big_text_get_variants(text, extents);
    for (size_t i = 0; i < variants.count; i++)
        extents[i].width += 2 * BANNER_MARGIN;
    return variants;
}

static void draw_confetti(struct rect area)
{
    constexpr int STEP_COUNT = 6;
    constexpr int CELLS_PER_PARTICLE = 16;
    constexpr int MAX_PARTICLES = 90;
    static const style styles[] = {FG_ACCENT, FG_PLAYER, FG_GOOD, FG_PLAIN};
    static const wchar_t glyphs[] = L"★◆●·★";
    const double progress = animation_track_long_appearance(
        (struct animation_id){"confetti", .order = ORDER_CELEBRATION}, STEP_COUNT);
    if (progress <= 0 || progress >= 1)
        return;
    const double spread = 1 - (1 - progress) * (1 - progress);
    for (int i = 0; i < MIN(area.height * area.width / CELLS_PER_PARTICLE, MAX_PARTICLES); i++) {
        /* Multiples of coprime numbers scatter the particles the same way in every frame. */
        const double target_y = i * 37 % 61 / 61.0 - 0.5;
        const double target_x = i * 59 % 97 / 97.0 - 0.5;
        const double y = 0.5 + target_y * spread + progress * progress / 2;
        struct draw_cursor cursor = canvas_make_cursor(
            area, (int)(y * area.height), (int)((0.5 + target_x * spread) * area.width));
        canvas_write_char(&cursor, styles[i % 4], glyphs[i % 5]);
    }
}

/* Lines that extend from both sides of `text_area` as `progress` increases. */
static void draw_banner_lines(struct rect area, struct rect text_area, enum ending_kind kind,
                              style text_style, double progress)
{
    static const wchar_t line_glyphs[] = {
        [ENDING_WIN] = L'═', [ENDING_LOSS] = L'━', [ENDING_NEUTRAL] = L'─'};
    const int length = (int)(progress * MIN((area.width - text_area.width) / 2,
                                            text_area.width / 2 + BANNER_MARGIN));
    for (int distance = 2; distance < length; distance++) {
        const wchar_t glyph = kind == ENDING_WIN && distance == 2 ? L'★' : line_glyphs[kind];
        const int y = text_area.y + (text_area.height - 1) / 2;
        canvas_write_char(&(struct draw_cursor){y, text_area.x - 1 - distance, area}, text_style,
                          glyph);
        canvas_write_char(&(struct draw_cursor){y, text_area.x + text_area.width + distance, area},
                          text_style, glyph);
    }
}

void ending_draw_banner(struct rect area, enum ending_kind kind, const char *text)
{
    static const style styles[] = {
        [ENDING_WIN] = FG_ACCENT, [ENDING_LOSS] = FG_HOUSE, [ENDING_NEUTRAL] = FG_PLAIN};
    if (area.height < 1)
        return;
    struct extent extents[TEXT_SIZE_COUNT];
    const enum text_size size =
        (enum text_size)layout_choose_variant(area, ending_get_banner_variants(text, extents));
    const struct rect extent = big_text_measure(text, size);
    const struct rect text_area = rect_centre(area, extent.height, MIN(extent.width, area.width));
    const double progress = animation_track_long_appearance(
        (struct animation_id){"banner", kind, ORDER_BANNER}, kind == ENDING_LOSS ? 4 : 2);
    if (kind == ENDING_WIN)
        draw_confetti(area);
    draw_banner_lines(area, text_area, kind, styles[kind], progress);
    big_text_draw_centred(text_area, progress < 1 ? FG_FAINT : styles[kind], text, size);
}

struct figure_text {
    char bytes[48];
};

static struct figure_text format_figure(struct ending_figure figure, int64_t value)
{
    struct figure_text text;
    snprintf(text.bytes, sizeof text.bytes, "%s%lld%s",
             figure.shows_plus_sign && value > 0 ? "+" : "", (long long)value,
             figure.suffix != nullptr ? figure.suffix : "");
    return text;
}

struct size_variants ending_get_figure_variants(struct ending_figure figure,
                                                struct extent extents[static TEXT_SIZE_COUNT])
{
    const struct size_variants variants =
        big_text_get_variants(format_figure(figure, figure.value).bytes, extents);
    for (size_t i = 0; i < variants.count; i++)
        extents[i] = (struct extent){extents[i].height + 1,
                                     MAX(extents[i].width, text_count_columns(figure.label))};
    return variants;
}

void ending_draw_figure(struct rect area, struct ending_figure figure)
{
    if (area.height < 1)
        return;
    struct extent extents[TEXT_SIZE_COUNT];
    const size_t size = layout_choose_variant(area, ending_get_figure_variants(figure, extents));
    const int64_t value = animation_count(
        (struct animation_id){figure.label, .order = ORDER_FIGURE}, figure.value, 0);
    big_text_draw_statistic(area, figure.text_style, format_figure(figure, value).bytes,
                            figure.label, (enum text_size)size);
}

static int get_star_gap(size_t size)
{
    return star_sizes[size].scale + 1;
}

struct size_variants ending_get_star_variants(int star_count,
                                              struct extent extents[static STAR_SIZE_COUNT])
{
    for (size_t size = 0; size < STAR_SIZE_COUNT; size++)
        extents[size] = (struct extent){
            star_sizes[size].extent.height,
            star_count * (star_sizes[size].extent.width + get_star_gap(size)) - get_star_gap(size)};
    return (struct size_variants){extents, STAR_SIZE_COUNT};
}

/* Replaces the unscaled art in ASCII, which has no half blocks. Has the extent of size 1. */
static void draw_ascii_star(struct rect area, bool is_filled)
{
    static const char *const filled_rows[] = {"__/^\\__", "\\#####/", "/#/^\\#\\"};
    static const char *const empty_rows[] = {"__/^\\__", "\\     /", "/_/^\\_\\"};
    for (int row = 0; row < (int)COUNT_OF(filled_rows); row++)
        canvas_draw_left(area, row, is_filled ? STYLE_OPTIMAL : FG_FAINT, "%s",
                         is_filled ? filled_rows[row] : empty_rows[row]);
}

void ending_draw_stars(struct rect area, int earned_count, int star_count)
{
    if (area.height < 1)
        return;
    struct extent extents[STAR_SIZE_COUNT];
    size_t size = layout_choose_variant(area, ending_get_star_variants(star_count, extents));
    const bool is_ascii_art =
        glyph_get_active_set() != GLYPHS_UNICODE && star_sizes[size].scale == 1;
    if (is_ascii_art)
        size = 1;
    area = rect_centre(area, extents[size].height, extents[size].width);
    for (int i = 0; i < star_count; i++) {
        const bool is_filled =
            i < earned_count && animation_track_appearance((struct animation_id){
                                    "star", (uint64_t)i, ORDER_FIRST_STAR + i}) >= 1;
        const char *name = is_filled ? star_sizes[size].filled_name : star_sizes[size].empty_name;
        const struct rect star_area =
            rect_cut_left(&area, star_sizes[size].extent.width + get_star_gap(size));
        if (size == 0)
            canvas_draw_left(star_area, 0, is_filled ? STYLE_OPTIMAL : FG_FAINT, "%s", name);
        else if (is_ascii_art)
            draw_ascii_star(star_area, is_filled);
        else if (!is_filled && theme_supports_pixels())
            bitmap_draw_coloured(star_area, 0, 0, BG_PANEL,
                                 bitmap_find(CARD_ART_ASSET, star_sizes[size].filled_name),
                                 star_sizes[size].scale);
        else
            bitmap_draw(star_area, 0, 0, FG_OPTIMAL, bitmap_find(CARD_ART_ASSET, name),
                        star_sizes[size].scale);
    }
}
