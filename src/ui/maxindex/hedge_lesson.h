/* The lesson on the hedge: with two values, find the bet that makes both outcomes equal. */
#ifndef UI_MAXINDEX_HEDGE_LESSON_H
#define UI_MAXINDEX_HEDGE_LESSON_H

#include "ui/core/screen.h"

#define HEDGE_LESSON "The hedge"

void hedge_lesson_show(void);

extern const struct screen hedge_lesson_screen;

#endif
