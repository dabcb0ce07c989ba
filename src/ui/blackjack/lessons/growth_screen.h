/* The screen that compares the number of plans with the number of table cells, as decks grow. */
#ifndef UI_BLACKJACK_LESSONS_GROWTH_SCREEN_H
#define UI_BLACKJACK_LESSONS_GROWTH_SCREEN_H

#include "games/blackjack/deck/deck.h"
#include "ui/blackjack/lessons/lesson_screen.h"
#include "ui/core/screen.h"

/* `deck` supplies only the title. Starts at the last step if `from_end`. */
enum section_exit growth_screen_show(const struct deck *deck, unsigned rules, bool from_end);

extern const struct screen growth_screen;

#endif
