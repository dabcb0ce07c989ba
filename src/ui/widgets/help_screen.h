/* The help screen, which "?" opens from any other screen. */
#ifndef UI_WIDGETS_HELP_SCREEN_H
#define UI_WIDGETS_HELP_SCREEN_H

#include "ui/core/screen.h"

/* Shows the help text and the key table of `screen`. */
void help_screen_show(const struct screen *screen);

#endif
