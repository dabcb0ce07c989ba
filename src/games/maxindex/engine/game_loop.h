/* The max-index game loop, built from the lab's subroutines. All I/O goes through a frontend. */
#ifndef GAMES_MAXINDEX_ENGINE_GAME_LOOP_H
#define GAMES_MAXINDEX_ENGINE_GAME_LOOP_H

#include <stddef.h>
#include <stdint.h>

#include "games/maxindex/engine/game_state.h"
#include "games/maxindex/engine/input_validation.h"

enum maxindex_event {
    MAXINDEX_EVENT_WELCOME,
    MAXINDEX_EVENT_BET_OPENED,
    MAXINDEX_EVENT_BET_SETTLED, /* the bet is the last element of `game->bets` */
    MAXINDEX_EVENT_WEIGHED,     /* the weighing is the last element of `game->weighings` */
    MAXINDEX_EVENT_ARRAY_REVEALED,
    MAXINDEX_EVENT_WON,
    MAXINDEX_EVENT_LOST,
    MAXINDEX_EVENT_GAME_OVER,
    MAXINDEX_EVENT_TURN_OVER, /* the turn's calls are in `game->last_turn` */
};

enum input_status {
    INPUT_ACCEPTED,
    INPUT_CANCELLED,    /* return to the options menu */
    INPUT_QUIT_GAME,    /* end the game, as OPTION_QUIT does */
    INPUT_SUSPEND_GAME, /* return from play_game() with OUTCOME_UNDECIDED */
};

/* Implemented by the full-screen UI, the console, and the grader's reference transcript. */
struct maxindex_frontend {
    /* Reports `event`, which has already been applied to `game`. */
    void (*notify)(void *context, const struct maxindex *game, enum maxindex_event event);
    /* Requests an input of the given `kind`. On INPUT_ACCEPTED, sets `*value` to a number that
     * passes input_validate_number(). */
    enum input_status (*request_input)(void *context, const struct maxindex *game,
                                       enum input_kind kind, int64_t *value);
    void *context;
};

/* Plays until the game is decided or `frontend` returns INPUT_SUSPEND_GAME. */
void play_game(struct maxindex *game, const struct maxindex_frontend *frontend);

/* Each applies one validated move without I/O, as when loading a saved game. */
void maxindex_replay_bet(struct maxindex *game, int64_t points, size_t index);
void maxindex_replay_weighing(struct maxindex *game, size_t first, size_t second);

#endif
