/* The contents of the main menu, which registry.c defines. */
#ifndef UI_MENU_MENU_ENTRY_H
#define UI_MENU_MENU_ENTRY_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/score.h"
#include "ui/render/rect.h"

constexpr size_t MENU_GAME_COUNT = 2;
constexpr size_t MENU_FOOTER = MENU_GAME_COUNT; /* the index of the section below the games */
constexpr size_t MENU_SECTION_COUNT = MENU_FOOTER + 1;
constexpr size_t MENU_MAX_ENTRIES = 4; /* in one section */
constexpr int MENU_MAX_SUMMARY_WIDTH = 31;

struct menu_entry {
    char key;
    const char *name;
    const char *summary;     /* shown below a mode's name, if there is room */
    const char *description; /* the caption while the entry is selected */
    void (*open)(void);      /* returns when the user goes back to the menu */
    /* May be nullptr. */
    void (*append_progress)(struct buffer *out, const struct score *scores, size_t count);
};

/* Draws a game's icon at the largest size that fits `area`. */
typedef void menu_icon_renderer(struct rect area);

/* A game and its modes, or the footer, which has only `entries`. */
struct menu_section {
    const char *title;
    menu_icon_renderer *draw_icon;
    struct menu_entry entries[MENU_MAX_ENTRIES]; /* an unused entry has no name */
};

extern const struct menu_section menu_sections[MENU_SECTION_COUNT];
/* The key of the entry that is selected at start-up, unless there is a saved game. */
extern const char menu_default_key;

#endif
