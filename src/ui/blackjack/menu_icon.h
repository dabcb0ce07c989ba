/* The icon of blackjack in the menus: an ace, a king and the highlighted next card. */
#ifndef UI_BLACKJACK_MENU_ICON_H
#define UI_BLACKJACK_MENU_ICON_H

#include "ui/render/rect.h"

void blackjack_menu_icon_draw(struct rect area);

#endif
