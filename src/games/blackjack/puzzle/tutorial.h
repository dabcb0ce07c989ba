/* The tutorial: three tiny decks, each of which teaches one idea. */
#ifndef GAMES_BLACKJACK_PUZZLE_TUTORIAL_H
#define GAMES_BLACKJACK_PUZZLE_TUTORIAL_H

#include <stddef.h>

#include "games/blackjack/play/play_session.h"
#include "games/score.h"

constexpr size_t TUTORIAL_STEP_COUNT = 3;

struct tutorial_step {
    const char *title;
    const char *cards;
    size_t game_count;
    size_t required_win_count;
    const char *notice;      /* a rule, on a screen of its own before the first attempt */
    const char *instruction; /* before the first move */
    const char *advice;      /* replaces the instruction after a failed attempt */
    const char *conclusion;
};

extern const struct tutorial_step tutorial_steps[TUTORIAL_STEP_COUNT];

struct play_session *tutorial_create_session(const struct tutorial_step *step);
bool tutorial_is_passed(const struct tutorial_step *step, const struct visible_state *state);

/* The score that records that the tutorial was finished or skipped. */
struct score tutorial_build_score(void);

#endif
