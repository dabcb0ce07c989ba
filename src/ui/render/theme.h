/*
 * Semantic colours. The actual colour of a foreground depends on its background. Colour is never
 * the only cue: a symbol or a word always carries the same information.
 */
#ifndef UI_RENDER_THEME_H
#define UI_RENDER_THEME_H

/* One FG_ value, optionally combined with STYLE_BOLD. */
typedef unsigned style;

enum {
    FG_PLAIN,
    FG_FAINT,
    FG_ACCENT,
    FG_PLAYER,
    FG_HOUSE,
    FG_OPTIMAL,
    FG_GOOD,
    FG_BAD,
    FG_PATTERN, /* decoration, which need not be legible */
    FG_COUNT,

    FG_PIXEL_BASE = FG_COUNT, /* plus a background, for the colour of that background */

    STYLE_BOLD = 1 << 6,
    STYLE_FG_MASK = STYLE_BOLD - 1,

    STYLE_HEADING = FG_PLAIN | STYLE_BOLD,
    STYLE_KEY = FG_ACCENT | STYLE_BOLD,
    STYLE_OPTIMAL = FG_OPTIMAL | STYLE_BOLD,
    STYLE_ERROR = FG_BAD | STYLE_BOLD,
};

enum background {
    BG_DEFAULT, /* the window, which is painted so that it is the same on every terminal */
    BG_TITLE,
    BG_PANEL, /* text on the table */
    BG_PLAYER,
    BG_HOUSE,
    BG_TABLE,
    BG_CARD,
    BG_DEALT_CARD, /* a card that has been dealt */
    BG_CARD_BACK,
    BG_RULED_OUT,   /* a face-down tile that cannot be the maximum */
    BG_HIGHLIGHT,   /* the optimal or selected choice */
    BG_ALTERNATIVE, /* a what-if, or a secondary highlight */
    BG_ALERT,

    /* Colours for canvas_draw_pixel() only. */
    BG_PIXEL_BLACK,
    BG_PIXEL_RED,
    BG_PIXEL_GOLD,
    BG_PIXEL_SKIN,
    BG_PIXEL_BROWN,
    BG_COUNT,
};

void theme_init(bool is_colour_requested);

/* For off-screen frames, without ncurses. Without colour they are black on white, for paper. */
void theme_init_off_screen(bool is_colour_requested);

/* Whether `background` is distinguishable from BG_DEFAULT. If not, a shape needs an outline. */
bool theme_is_background_visible(enum background background);

/* Whether canvas_draw_pixel() can be used. If not, art has one colour. */
bool theme_supports_pixels(void);

/* Sets the ncurses attributes for subsequent output. */
void theme_apply_style(style text_style, enum background background);

/* Return 0xRRGGBB as on a 256-colour terminal. */
int theme_get_foreground_rgb(style text_style, enum background background);
int theme_get_background_rgb(enum background background);

#endif
