/* The icon of max-index in the menus: four tiles, with the maximum face up. */
#ifndef UI_MAXINDEX_MENU_ICON_H
#define UI_MAXINDEX_MENU_ICON_H

#include "ui/render/rect.h"

void maxindex_menu_icon_draw(struct rect area);

#endif
