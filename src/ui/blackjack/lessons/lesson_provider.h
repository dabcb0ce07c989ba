/* Supplies the blackjack lessons to the lesson list in the main menu. */
#ifndef UI_BLACKJACK_LESSONS_LESSON_PROVIDER_H
#define UI_BLACKJACK_LESSONS_LESSON_PROVIDER_H

#include "ui/menu/lesson_list.h"

extern const struct lesson_provider blackjack_lesson_provider;

#endif
