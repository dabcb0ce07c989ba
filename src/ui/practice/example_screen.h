/* A lesson of worked examples: one question of each difficulty, and then its solution. */
#ifndef UI_PRACTICE_EXAMPLE_SCREEN_H
#define UI_PRACTICE_EXAMPLE_SCREEN_H

#include "practice/question.h"
#include "ui/core/screen.h"

void example_screen_show(const struct practice_topic *topic);

extern const struct screen example_screen;

#endif
