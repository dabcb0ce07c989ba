#include "ui/blackjack/play/scoreboard.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/macros.h"
#include "base/text.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/survival/survival_rules.h"
#include "ui/render/animation.h"
#include "ui/render/canvas.h"
#include "ui/render/glyph_fallback.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/bitmap.h"

constexpr int BIG_FIGURE_WIDTH = 20;

static const struct extent extents[] = {{1, 0}, {4, BIG_FIGURE_WIDTH * PLAY_MAX_FIGURES}};

struct figure_text {
    char bytes[32];
};

struct size_variants scoreboard_get_variants(const struct play_figures *figures)
{
    return (struct size_variants){extents, figures->count > 0 ? COUNT_OF(extents) : 0};
}

/* The other glyph sets have no hollow heart. */
static bool shows_hearts(struct play_figure figure)
{
    return figure.kind == FIGURE_LIVES && glyph_get_active_set() == GLYPHS_UNICODE;
}

static struct figure_text format_figure(struct play_figure figure)
{
    static const char *const hearts[SURVIVAL_MAX_LIVES + 1] = {"♡ ♡ ♡", "♥ ♡ ♡", "♥ ♥ ♡", "♥ ♥ ♥"};
    struct figure_text text;
    if (shows_hearts(figure))
        snprintf(text.bytes, sizeof text.bytes, "%s", hearts[figure.value]);
    else
        snprintf(text.bytes, sizeof text.bytes, "%s%" PRId64,
                 figure.kind == FIGURE_NET && figure.value > 0 ? "+" : "", figure.value);
    return text;
}

static void draw_big_hearts(struct rect area, struct play_figure figure)
{
    const struct bitmap heart = bitmap_find(CARD_ART_ASSET, "♥5");
    const int pitch = heart.width + 1;
    canvas_draw_centred(rect_cut_bottom(&area, 1), 0, FG_FAINT, "%s", figure.label);
    for (int i = 0; i < (int)SURVIVAL_MAX_LIVES; i++)
        bitmap_draw(area, 1, (area.width - pitch * (int)SURVIVAL_MAX_LIVES + 1) / 2 + i * pitch,
                    i < figure.value ? figure.text_style : FG_PATTERN, heart, 1);
}

static void draw_big_figures(struct rect area, const struct play_figures *figures)
{
    area = rect_centre(area, area.height, BIG_FIGURE_WIDTH * (int)figures->count);
    for (const struct play_figure *figure = figures->items;
         figure < figures->items + figures->count; figure++) {
        const struct rect column = rect_cut_left(&area, BIG_FIGURE_WIDTH);
        if (shows_hearts(*figure) && theme_supports_pixels())
            draw_big_hearts(column, *figure);
        else
            big_text_draw_statistic(column, figure->text_style, format_figure(*figure).bytes,
                                    figure->label, shows_hearts(*figure) ? TEXT_PLAIN : TEXT_SMALL);
    }
}

static void draw_row(struct rect row, const struct play_figures *figures)
{
    constexpr int MAX_GAP = 6;
    int text_width = 0;
    for (size_t i = 0; i < figures->count; i++)
        text_width += text_count_columns(figures->items[i].label) + 1 +
                      text_count_columns(format_figure(figures->items[i]).bytes);
    const int gap_count = (int)figures->count - 1;
    const int gap = MAX(MIN((row.width - text_width) / MAX(gap_count, 1), MAX_GAP), 1);
    struct draw_cursor cursor =
        canvas_make_cursor(row, 0, MAX(row.width - text_width - gap * gap_count, 0) / 2);
    for (size_t i = 0; i < figures->count; i++) {
        canvas_write_format(&cursor, FG_FAINT, "%s ", figures->items[i].label);
        canvas_write_text(&cursor, figures->items[i].text_style | STYLE_BOLD,
                          format_figure(figures->items[i]).bytes);
        cursor.x += gap;
    }
}

void scoreboard_draw(struct rect area, const struct play_figures *figures)
{
    if (area.height < 1)
        return;
    canvas_fill((struct rect){area.y, 0, area.height, canvas_get_area().width}, BG_PANEL);
    struct play_figures counted = *figures;
    for (struct play_figure *figure = counted.items; figure < counted.items + counted.count;
         figure++)
        figure->value =
            animation_count((struct animation_id){figure->label, .order = GAME_MAX_CARDS},
                            figure->value, figure->value);
    if (area.height == extents[0].height)
        draw_row(area, &counted);
    else
        draw_big_figures(area, &counted);
}
