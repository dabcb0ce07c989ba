/* What the screens that follow a deck's summary share: their title, step keys and exit status. */
#ifndef UI_BLACKJACK_LESSONS_LESSON_SCREEN_H
#define UI_BLACKJACK_LESSONS_LESSON_SCREEN_H

#include <stddef.h>

#include "games/blackjack/deck/deck.h"
#include "ui/core/screen.h"
#include "ui/terminal/key.h"

enum section_exit {
    SECTION_EXIT_NONE, /* no step has left the screen; it is open, or the user closed it */
    SECTION_EXIT_FORWARD,
    SECTION_EXIT_BACK,
    SECTION_EXIT_UNAVAILABLE, /* the screen cannot show this deck */
};

// clang-format off
#define LESSON_STEP_BINDINGS(forward_action, back_action)                                          \
    {.keys = {K_RIGHT, 'l', ' ', K_PAGE_DOWN}, .action = (forward_action), .bar = "step",          \
     .help = "the next step"},                                                                     \
    {.keys = {K_LEFT, 'h', K_PAGE_UP}, .action = (back_action), .bar = "back",                     \
     .help = "the previous step"}
// clang-format on

void lesson_screen_append_title(struct frame *frame, const struct deck *deck,
                                const struct screen *screen);

/* Moves `*step` by one, unless that would leave the range from 0 to `last_step`. */
enum section_exit lesson_screen_move_step(size_t *step, size_t last_step, bool is_forward);

#endif
