#include "ui/blackjack/widgets/card_widget.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/macros.h"
#include "base/text.h"
#include "ui/core/screen_frame.h"
#include "ui/render/canvas.h"
#include "ui/render/glyph_fallback.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/bitmap.h"
#include "ui/widgets/panel.h"

static const struct extent card_extents[CARD_SIZE_COUNT] = {
    {3, 5}, {5, 7}, {7, 9}, {9, 13}, {11, 15}, {13, 17}, {16, 21}, {21, 29},
};

/* The bitmap of a suit or a court is named by its symbol and its width, such as "K9". */
struct art_size {
    int width; /* 0 if the card size has no such art */
    int scale;
};

static const struct {
    struct art_size suit; /* one large suit */
    struct art_size court;
    struct art_size pip;
    enum text_size corner_size;
} card_art[CARD_SIZE_COUNT] = {
    [CARD_SIZE_SMALL] = {.suit = {5, 1}},
    [CARD_SIZE_NORMAL] = {.suit = {7, 1}, .court = {7, 1}},
    [CARD_SIZE_MEDIUM] = {{9, 1}, {9, 1}, {}, TEXT_SMALL},
    [CARD_SIZE_LARGE] = {{13, 1}, {13, 1}, {}, TEXT_SMALL},
    [CARD_SIZE_EXTRA_LARGE] = {{13, 1}, {13, 1}, {}, TEXT_MEDIUM},
    [CARD_SIZE_HUGE] = {{9, 2}, {9, 2}, {5, 1}, TEXT_SMALL},
    [CARD_SIZE_GIANT] = {{13, 2}, {13, 2}, {7, 1}, TEXT_MEDIUM},
};

/* Pip rows as bit masks, in twelfths from the top, for the side and middle columns. */
#define PIP_ROW(twelfths) (1U << (twelfths))
constexpr int PIP_STEPS = 12;
static const struct {
    unsigned sides;
    unsigned middle;
} pip_layouts[CARD_TEN + 1] = {
    [CARD_ACE] = {0, PIP_ROW(6)},
    [2] = {0, PIP_ROW(0) | PIP_ROW(12)},
    [3] = {0, PIP_ROW(0) | PIP_ROW(6) | PIP_ROW(12)},
    [4] = {PIP_ROW(0) | PIP_ROW(12), 0},
    [5] = {PIP_ROW(0) | PIP_ROW(12), PIP_ROW(6)},
    [6] = {PIP_ROW(0) | PIP_ROW(6) | PIP_ROW(12), 0},
    [7] = {PIP_ROW(0) | PIP_ROW(6) | PIP_ROW(12), PIP_ROW(3)},
    [8] = {PIP_ROW(0) | PIP_ROW(6) | PIP_ROW(12), PIP_ROW(3) | PIP_ROW(9)},
    [9] = {PIP_ROW(0) | PIP_ROW(4) | PIP_ROW(8) | PIP_ROW(12), PIP_ROW(6)},
    [CARD_TEN] = {PIP_ROW(0) | PIP_ROW(4) | PIP_ROW(8) | PIP_ROW(12), PIP_ROW(2) | PIP_ROW(10)},
};

struct size_variants card_widget_get_variants(void)
{
    return SIZE_VARIANTS(card_extents);
}

struct size_variants card_widget_get_thumbnail_variants(bool has_seat_row)
{
    static const struct extent extents[][THUMBNAIL_SIZE_COUNT] = {
        {{1, 3}, {2, 3}, {3, 5}, {4, 7}, {7, 7}, {9, 9}},
        {{2, 3}, {3, 3}, {4, 5}, {5, 7}, {8, 7}, {10, 9}},
    };
    return SIZE_VARIANTS(extents[has_seat_row]);
}

int card_widget_count_thumbnails_per_row(int margin_width)
{
    const int min_pitch = card_widget_get_thumbnail_variants(false).extents[0].width + 1;
    return (frame_get_content_area(frame_get_body()).width - margin_width + 1) / min_pitch;
}

struct rect card_widget_get_extent(enum card_size size)
{
    return (struct rect){.height = card_extents[size].height, .width = card_extents[size].width};
}

void card_widget_draw_restart_marker(struct rect thumbnail)
{
    canvas_draw_left((struct rect){thumbnail.y, thumbnail.x - 1, thumbnail.height, 1},
                     thumbnail.height / 2, STYLE_KEY, "↻");
}

int card_widget_compute_pitch(struct rect area, enum card_size size, int card_count)
{
    const int width = card_extents[size].width;
    const int max_pitch = width + (size >= CARD_SIZE_LARGE ? 2 : 1);
    if (card_count < 2)
        return max_pitch;
    /* Adjacent cards with no gap would look merged, so they overlap by at least one column. */
    const int pitch = (area.width - width) / (card_count - 1);
    return pitch > width ? MIN(pitch, max_pitch) : MAX(MIN(pitch, width - 1), 1);
}

static style get_suit_style(struct card card)
{
    return card_is_red(card) ? FG_BAD : FG_PLAIN;
}

static struct bitmap find_art(const char *symbol, int width)
{
    char name[12];
    snprintf(name, sizeof name, "%s%d", symbol, width);
    return bitmap_find(CARD_ART_ASSET, name);
}

/* Whether art can use the edge cells of a card, and half blocks. */
static bool supports_edge_art(enum background background)
{
    return theme_is_background_visible(background) && glyph_get_active_set() == GLYPHS_UNICODE;
}

static void draw_suit(struct rect area, struct card card, struct art_size size)
{
    const char *symbol = card_get_suit_symbol(card.suit);
    if (size.width == 0 || (glyph_get_active_set() != GLYPHS_UNICODE && size.width < 9)) {
        canvas_draw_centred(area, (area.height - 1) / 2, get_suit_style(card), "%s", symbol);
        return;
    }
    const struct bitmap suit = find_art(symbol, size.width);
    bitmap_draw(area, (2 * area.height - suit.height * size.scale) / 2,
                (area.width - suit.width * size.scale) / 2, get_suit_style(card), suit, size.scale);
}

static void draw_pips(struct rect area, struct card card, int pip_width)
{
    const struct bitmap pip = find_art(card_get_suit_symbol(card.suit), pip_width);
    const int pixel_range = 2 * area.height - pip.height - 2;
    assert(card.rank < COUNT_OF(pip_layouts));
    for (int step = 0; step <= PIP_STEPS; step++) {
        for (int column = -1; column <= 1; column++) {
            if ((column == 0 ? pip_layouts[card.rank].middle : pip_layouts[card.rank].sides) &
                PIP_ROW(step))
                bitmap_draw(area, 1 + step * pixel_range / PIP_STEPS,
                            (area.width - pip.width) / 2 + column * (pip.width + 1),
                            get_suit_style(card), pip, 1);
        }
    }
}

static void draw_court(struct rect area, struct card card, struct art_size size)
{
    const struct bitmap court = find_art(card_get_rank_label(card.rank), size.width);
    bitmap_draw_coloured(area, 2 * area.height - court.height * size.scale,
                         (area.width - court.width * size.scale) / 2,
                         card_is_red(card) ? BG_PIXEL_RED : BG_PIXEL_BLACK, court, size.scale);
}

static void draw_big_rank(struct rect area, struct card card)
{
    const char *label = card_get_rank_label(card.rank);
    /* "10" sets the size, so that it is the same for every rank. */
    big_text_draw_centred(area, get_suit_style(card), label,
                          big_text_choose_size(area, "10", TEXT_GIANT));
}

/* Uses only the first `visible_width` columns, because a partly covered "10" would read as "1". */
static void draw_uncovered_rank(struct rect area, struct card card, int visible_width)
{
    area.width = MIN(area.width - 1, visible_width);
    rect_cut_left(&area, 1);
    if (area.width >= text_count_columns("10"))
        draw_big_rank(area, card);
}

static void draw_card_centre(struct rect area, struct card card, enum card_size size,
                             int visible_width)
{
    if (card.suit == SUIT_NONE && size == CARD_SIZE_TINY)
        return; /* the corners already show the rank twice */
    const bool is_court = card.rank >= RANK_JACK && card_art[size].court.width > 0;
    if (card.suit == SUIT_NONE || (is_court && !theme_supports_pixels()))
        draw_uncovered_rank(area, card, visible_width);
    else if (is_court)
        draw_court(area, card, card_art[size].court);
    else if (card.rank != CARD_ACE && card_art[size].pip.width > 0 &&
             glyph_get_active_set() == GLYPHS_UNICODE)
        draw_pips(area, card, card_art[size].pip.width);
    else
        draw_suit(area, card, card_art[size].suit);
}

/* Draws the rank and the suit at the top of `*area`, and removes their rows from it. */
static void draw_big_corner(struct rect *area, struct card card, enum card_size size)
{
    const char *label = card_get_rank_label(card.rank);
    const struct rect extent = big_text_measure(label, card_art[size].corner_size);
    struct rect corner = rect_inset(rect_cut_top(area, extent.height), 0, 1);
    /* Centring in one more row gives a margin of one pixel above the rank. */
    big_text_draw_centred((struct rect){corner.y, corner.x, extent.height + 1, extent.width},
                          get_suit_style(card), label, card_art[size].corner_size);
    if (card.rank >= RANK_JACK)
        bitmap_draw(corner, 1, corner.width - 5, get_suit_style(card),
                    find_art(card_get_suit_symbol(card.suit), 5), 1);
}

/* Draws the rank in the first and the last row of `*area`, and removes those rows from it. */
static void draw_text_corners(struct rect *area, struct card card, struct card_style card_style)
{
    const char *label = card.rank == CARD_TEN && card_style.visible_width == 1
                            ? "T"
                            : card_get_rank_label(card.rank);
    const bool shows_suit =
        card_style.size > CARD_SIZE_TINY && card_style.visible_width > text_count_columns(label);
    const style text_style = get_suit_style(card) | STYLE_BOLD;
    canvas_draw_left(*area, 0, text_style, "%s%s", label,
                     shows_suit ? card_get_suit_symbol(card.suit) : "");
    if (card_style.visible_width >= area->width && card_style.ace_value == 0)
        canvas_draw_right(*area, area->height - 1, text_style, "%s", label);
    *area = rect_inset(*area, 1, 0);
}

static void draw_card_back(struct rect area)
{
    if (!theme_supports_pixels() || area.height < 3 || area.width < 5) {
        panel_draw_tile_back(area, BG_CARD_BACK);
        return;
    }
    canvas_fill(area, BG_CARD_BACK);
    for (int y = 1; y < 2 * area.height - 1; y++) {
        for (int x = 1; x < area.width - 1; x++) {
            const int distance = abs(2 * (y - area.height) + 1) / 2 + abs(x - area.width / 2);
            if (distance % 4 == 0)
                canvas_draw_pixel(area, y, x, BG_PLAYER);
        }
    }
}

void card_widget_draw(struct rect origin, struct card card, struct card_style card_style)
{
    const struct extent extent = card_extents[card_style.size];
    const struct rect area = {origin.y, origin.x, extent.height, extent.width};
    if (card.rank == CARD_HIDDEN) {
        draw_card_back(area);
        return;
    }
    panel_draw_tile(area, card_style.background);
    for (int row = 0; card_style.overlaps_previous &&
                      theme_is_background_visible(card_style.background) && row < area.height;
         row++)
        canvas_draw_left(area, row, FG_FAINT, "▏");
    const enum text_size corner_size = card_art[card_style.size].corner_size;
    struct rect centre = area;
    if (corner_size != TEXT_PLAIN && card.suit != SUIT_NONE &&
        supports_edge_art(card_style.background) &&
        (card.rank < RANK_JACK || theme_supports_pixels()) &&
        card_style.visible_width > big_text_measure("10", corner_size).width)
        draw_big_corner(&centre, card, card_style.size);
    else
        draw_text_corners(&centre, card, card_style);
    draw_card_centre(centre, card, card_style.size, card_style.visible_width);
    if (card_style.ace_value != 0 && card_style.visible_width >= area.width)
        canvas_draw_right(area, area.height - 1, get_suit_style(card), "=%d", card_style.ace_value);
}

void card_widget_draw_seat_row(struct rect row, enum seat seat)
{
    canvas_fill(row, seat == SEAT_PLAYER ? BG_PLAYER : BG_HOUSE);
    canvas_draw_centred(row, 0, STYLE_HEADING, seat == SEAT_PLAYER ? "Y" : "H");
}

void card_widget_draw_seat_legend(struct rect *row)
{
    constexpr int LEGEND_WIDTH = sizeof " Y  you   H  house" - 1;
    struct draw_cursor cursor = canvas_make_cursor(rect_cut_right(row, LEGEND_WIDTH), 0, 0);
    panel_draw_badge(&cursor, BG_PLAYER, "Y");
    canvas_write_text(&cursor, FG_FAINT, " you  ");
    panel_draw_badge(&cursor, BG_HOUSE, "H");
    canvas_write_text(&cursor, FG_FAINT, " house");
}

/* The rank in the upper half of `area`, and the suit below it. */
static void draw_big_thumbnail(struct rect area, struct card card)
{
    constexpr int MIN_RANK_ROWS = 4; /* TEXT_SMALL, centred, with a top margin of one pixel */
    area = rect_inset(area, 0, 1);
    if (card.suit != SUIT_NONE) {
        const int suit_height = area.height > MIN_RANK_ROWS ? area.height / 2 : 1;
        draw_suit(rect_cut_bottom(&area, suit_height), card,
                  (struct art_size){suit_height == 1 ? 0 : MIN(area.width, 7), 1});
    }
    area.height = MAX(area.height, MIN_RANK_ROWS);
    draw_big_rank(area, card);
}

void card_widget_draw_thumbnail(struct rect area, struct card card, enum background background)
{
    if (card.rank == CARD_HIDDEN) {
        draw_card_back(area);
        return;
    }
    panel_draw_tile(area, background);
    const char *label = card_get_rank_label(card.rank);
    const char *symbol = card_get_suit_symbol(card.suit);
    const style text_style = get_suit_style(card) | STYLE_BOLD;
    if (area.height == 1 || area.height == 3) {
        canvas_draw_centred(area, area.height / 2, text_style, "%s%s", label,
                            area.width < 3 ? "" : symbol);
    } else if (area.height > 3 && area.width > big_text_measure("10", TEXT_SMALL).width &&
               supports_edge_art(background)) {
        draw_big_thumbnail(area, card);
    } else {
        canvas_draw_centred(area, area.height / 2 - 1, text_style, "%s", label);
        canvas_draw_centred(area, area.height / 2, get_suit_style(card), "%s", symbol);
    }
}
