/* Draws the main menu: the logo, each game's icon and modes, and the footer. */
#ifndef UI_MENU_MAIN_MENU_VIEW_H
#define UI_MENU_MAIN_MENU_VIEW_H

#include <stddef.h>

#include "base/buffer.h"
#include "ui/menu/menu_entry.h"
#include "ui/render/rect.h"

struct menu_item {
    const struct menu_entry *entry;
    struct buffer progress;
};

struct menu_position {
    size_t section;
    size_t index;
};

struct menu_view_model {
    struct menu_item items[MENU_SECTION_COUNT][MENU_MAX_ENTRIES];
    size_t item_counts[MENU_SECTION_COUNT];
    struct menu_position selected;
};

/* A click on an item sends ACTION_CLICK_ITEM, with the entry's key as the value. */
void main_menu_view_draw(struct rect body, const struct menu_view_model *menu);

#endif
