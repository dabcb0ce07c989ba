#include "ui/render/theme.h"

#include <curses.h>
#include <stddef.h>

#include "base/macros.h"
#include "ui/render/glyph_fallback.h"

constexpr int BLACK = 16;
constexpr int WHITE = 231;
constexpr int DIRECT_COLOURS = 1 << 24;

/* Indices into the 256-colour palette. An omitted foreground falls back to FG_PLAIN. */
static const struct {
    short background;
    short foregrounds[FG_COUNT];
} palette_colours[BG_COUNT] = {
    [BG_DEFAULT] = {233, {255, 247, 220, 117, 217, 220, 120, 210, 240}},
    [BG_TITLE] = {235, {255, 248, 220, 117, 217, 220, 120, 210, 240}},
    [BG_PANEL] = {235, {255, 248, 220, 117, 217, 220, 120, 210, 240}},
    [BG_TABLE] = {22, {WHITE, 151, 220, 117, 217, 220, 120, 217, 71}},
    [BG_CARD] = {230, {BLACK, 240, [FG_GOOD] = 22, [FG_BAD] = 160, [FG_PATTERN] = 178}},
    [BG_PLAYER] = {117, {BLACK}},
    [BG_HOUSE] = {217, {BLACK}},
    [BG_DEALT_CARD] = {249, {BLACK, 238, [FG_GOOD] = 234, [FG_BAD] = 88}},
    [BG_CARD_BACK] = {25, {WHITE, [FG_PATTERN] = 75}},
    [BG_RULED_OUT] = {238, {WHITE, [FG_PATTERN] = 242}},
    [BG_HIGHLIGHT] = {220, {BLACK, [FG_BAD] = 124, [FG_PATTERN] = 130}},
    [BG_ALTERNATIVE] = {183, {BLACK, [FG_BAD] = 88, [FG_PATTERN] = 25}},
    [BG_ALERT] = {124, {WHITE}},
    [BG_PIXEL_BLACK] = {234, {WHITE}},
    [BG_PIXEL_RED] = {160, {WHITE}},
    [BG_PIXEL_GOLD] = {178, {BLACK}},
    [BG_PIXEL_SKIN] = {216, {BLACK}},
    [BG_PIXEL_BROWN] = {94, {WHITE}},
};

/* On 8-colour terminals each background has one foreground, plus one for the red suits. */
static const struct {
    short background;
    short foreground;
    short red_foreground;
    bool is_reversed_in_monochrome;
} basic_colours[BG_COUNT] = {
    [BG_DEFAULT] = {COLOR_BLACK, COLOR_WHITE, COLOR_RED, false},
    [BG_PANEL] = {COLOR_BLACK, COLOR_WHITE, COLOR_RED, false},
    [BG_PLAYER] = {COLOR_CYAN, COLOR_BLACK, COLOR_BLACK, false},
    [BG_HOUSE] = {COLOR_MAGENTA, COLOR_WHITE, COLOR_WHITE, true},
    [BG_TITLE] = {COLOR_BLUE, COLOR_WHITE, COLOR_WHITE, true},
    [BG_TABLE] = {COLOR_GREEN, COLOR_BLACK, COLOR_BLACK, false},
    [BG_CARD] = {COLOR_WHITE, COLOR_BLACK, COLOR_RED, false},
    [BG_DEALT_CARD] = {COLOR_WHITE, COLOR_BLACK, COLOR_RED, false},
    [BG_CARD_BACK] = {COLOR_BLUE, COLOR_WHITE, COLOR_WHITE, false},
    [BG_RULED_OUT] = {COLOR_BLACK, COLOR_WHITE, COLOR_WHITE, false},
    [BG_HIGHLIGHT] = {COLOR_YELLOW, COLOR_BLACK, COLOR_BLACK, true},
    [BG_ALTERNATIVE] = {COLOR_CYAN, COLOR_BLACK, COLOR_BLACK, false},
    [BG_ALERT] = {COLOR_RED, COLOR_WHITE, COLOR_WHITE, true},
};

/* On a black background, they can all differ. */
static const short basic_foregrounds_on_black[FG_COUNT] = {
    COLOR_WHITE,  COLOR_WHITE, COLOR_YELLOW, COLOR_CYAN,   COLOR_MAGENTA,
    COLOR_YELLOW, COLOR_GREEN, COLOR_RED,    COLOR_YELLOW,
};

static bool is_colour_enabled;
static bool has_full_palette;
static bool is_black_on_white;                               /* off screen, without colour */
static int colour_pairs[BG_COUNT][FG_PIXEL_BASE + BG_COUNT]; /* 0 until first used */

/* Returns the 0xRRGGBB value of `palette_index`, which must be at least 16. */
static int get_palette_rgb(int palette_index)
{
    constexpr int FIRST_CUBE_INDEX = 16;
    constexpr int FIRST_GREY_INDEX = 232;
    static const int channel_levels[] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    if (palette_index >= FIRST_GREY_INDEX)
        return (8 + 10 * (palette_index - FIRST_GREY_INDEX)) * 0x010101;
    const int cube_index = palette_index - FIRST_CUBE_INDEX;
    return channel_levels[cube_index / 36] << 16 | channel_levels[cube_index / 6 % 6] << 8 |
           channel_levels[cube_index % 6];
}

static int get_foreground_index(style text_style, enum background background)
{
    if ((text_style & STYLE_FG_MASK) >= FG_PIXEL_BASE)
        return palette_colours[(text_style & STYLE_FG_MASK) - FG_PIXEL_BASE].background;
    const short palette_index = palette_colours[background].foregrounds[text_style & STYLE_FG_MASK];
    return palette_index != 0 ? palette_index : palette_colours[background].foregrounds[FG_PLAIN];
}

int theme_get_foreground_rgb(style text_style, enum background background)
{
    if (is_black_on_white)
        return get_palette_rgb(basic_colours[background].is_reversed_in_monochrome ? WHITE : BLACK);
    return get_palette_rgb(get_foreground_index(text_style, background));
}

int theme_get_background_rgb(enum background background)
{
    if (is_black_on_white)
        return get_palette_rgb(basic_colours[background].is_reversed_in_monochrome ? BLACK : WHITE);
    return get_palette_rgb(palette_colours[background].background);
}

constexpr int NEARLY_BLACK = 0x010101;

/*
 * On a direct-colour terminal a colour's number is its RGB, except that 0 is the palette's black.
 */
static int get_colour_number(int palette_index)
{
    if (COLORS < DIRECT_COLOURS)
        return palette_index;
    return palette_index == BLACK ? NEARLY_BLACK : get_palette_rgb(palette_index);
}

static int allocate_pair(style foreground, enum background background)
{
    if (has_full_palette)
        return alloc_pair(get_colour_number(get_foreground_index(foreground, background)),
                          get_colour_number(palette_colours[background].background));
    if (basic_colours[background].background == COLOR_BLACK)
        return alloc_pair(basic_foregrounds_on_black[foreground], COLOR_BLACK);
    return alloc_pair(foreground == FG_BAD ? basic_colours[background].red_foreground
                                           : basic_colours[background].foreground,
                      basic_colours[background].background);
}

void theme_init(bool is_colour_requested)
{
    is_colour_enabled =
        is_colour_requested && has_colors() && start_color() == OK && use_default_colors() == OK;
    has_full_palette = is_colour_enabled && COLORS >= 256;
}

void theme_init_off_screen(bool is_colour_requested)
{
    is_colour_enabled = has_full_palette = is_colour_requested;
    is_black_on_white = !is_colour_requested;
}

bool theme_supports_pixels(void)
{
    return has_full_palette && glyph_get_active_set() == GLYPHS_UNICODE;
}

bool theme_is_background_visible(enum background background)
{
    return is_colour_enabled || basic_colours[background].is_reversed_in_monochrome;
}

void theme_apply_style(style text_style, enum background background)
{
    const style foreground = text_style & STYLE_FG_MASK;
    attr_t attributes = text_style & STYLE_BOLD ? A_BOLD : A_NORMAL;
    if (!is_colour_enabled) {
        attr_set(attributes | (basic_colours[background].is_reversed_in_monochrome ? A_REVERSE : 0),
                 0, nullptr);
        return;
    }
    /* Many terminals show bold black as grey. */
    if (!has_full_palette && basic_colours[background].foreground == COLOR_BLACK)
        attributes = A_NORMAL;
    int *pair = &colour_pairs[background][foreground];
    if (*pair == 0)
        *pair = allocate_pair(foreground, background);
    attr_set(attributes, (short)MAX(*pair, 0), nullptr);
}
