/* The lab's exact console text, which the console frontend prints and the grader expects. */
#ifndef GAMES_MAXINDEX_ENGINE_CONSOLE_STRINGS_H
#define GAMES_MAXINDEX_ENGINE_CONSOLE_STRINGS_H

#include <stdint.h>

#include "base/buffer.h"
#include "games/maxindex/engine/game_loop.h"
#include "games/maxindex/engine/game_state.h"
#include "games/maxindex/engine/input_validation.h"

/* Shared with the full-screen frontend. */
#define CONSOLE_OPTIONS_PROMPT "What would you like to do?"
#define CONSOLE_BET_PROMPT "How many points would you like to bet?"
#define CONSOLE_INDEX_PROMPT "Which index do you believe contains the maximum value?"
#define CONSOLE_FIRST_WEIGH_PROMPT "Which index would you like to weigh?"
#define CONSOLE_SECOND_WEIGH_PROMPT "Against which index?"
#define CONSOLE_GOAL "In this game, you will guess the index of the maximum value in an array."
#define CONSOLE_RIGGED "The house is rigged: each guess turns out the way that is worse for you."
#define CONSOLE_CORRECT_GUESS "Score! Index %zu has the maximum value in the array."
#define CONSOLE_INCORRECT_GUESS "The maximum value is not in index %zu."
#define CONSOLE_CHEATER "CHEATER!"
#define CONSOLE_WON "YOU'VE WON! HOORAY! :D"
#define CONSOLE_LOST "YOU'VE LOST! D:"
#define CONSOLE_GAME_OVER "GAME OVER"

#define CONSOLE_SEPARATOR "------------------------------"
#define CONSOLE_WELCOME CONSOLE_SEPARATOR "\nWELCOME\n"

const char *console_get_option_label(enum maxindex_option selection);

/* Appends a sentence that states the result of `weighing`. */
void console_append_weighing(struct buffer *out, const struct weighing *weighing);

void console_append_event(struct buffer *out, const struct maxindex *game,
                          enum maxindex_event event);

/* Appends the text that precedes an input of the given `kind`. */
void console_append_prompt(struct buffer *out, const struct maxindex *game, enum input_kind kind);

/* Appends a blank line. If `line` is valid, sets `*value`; otherwise appends the error message and
 * returns false. */
bool console_validate_line(struct buffer *out, const struct maxindex *game, enum input_kind kind,
                           const char *line, int64_t *value);

#endif
