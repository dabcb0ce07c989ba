/* The walk: the screen that steps both ways through a recording of MIPS code. */
#ifndef UI_MAXINDEX_DEBUGGER_WALK_SCREEN_H
#define UI_MAXINDEX_DEBUGGER_WALK_SCREEN_H

#include "mips/walk/recording.h"
#include "ui/core/screen.h"

/* `conclusion` is shown at the last step, and may be nullptr. */
void walk_screen_show(const struct recording *recording, const char *conclusion);

/* The examples as lessons. */
void walk_screen_show_nested_lesson(void);
void walk_screen_show_lost_ra_lesson(void);
void walk_screen_show_lost_s0_lesson(void);

extern const struct screen walk_screen;

#endif
