/* The main menu, which is the first screen of the program. */
#ifndef UI_MENU_MAIN_MENU_H
#define UI_MENU_MAIN_MENU_H

#include "ui/core/screen.h"

void main_menu_show(void);

/* Returns the menu's screen, with the shortcut keys of `menu_sections` bound. */
const struct screen *main_menu_get_screen(void);

#endif
