/* The interface that a game implements, so that storage/ can save it without knowing its type. */
#ifndef GAMES_SAVED_GAME_H
#define GAMES_SAVED_GAME_H

#include "base/buffer.h"
#include "base/parse/record_format.h"
#include "games/score.h"

/* One kind of saved game. Its file is a header, the output of `format`, and "end". */
struct save_kind {
    const char *name;  /* in the header, and at the start of the file's name */
    const char *title; /* shown in the save list */
    unsigned version;  /* the version written; all earlier versions are read */

    /* Appends the game's configuration and moves. */
    void (*format)(struct buffer *out, const void *game);
    /*
     * Parses any version, up to and including "end". Replays the moves, which rejects illegal ones.
     * May set `*game` even on failure; the caller frees it.
     */
    bool (*parse)(struct record_reader *record, void **game);
    /* Appends one line that identifies the game in the save list. */
    void (*describe)(struct buffer *out, const void *game);
    /* Sets `*score` to what is stored if the game is deleted now. Returns false if nothing is. */
    bool (*build_given_up_score)(const void *game, struct score *score);

    void (*free)(void *game);
};

struct saved_game {
    const struct save_kind *kind;
    void *game;
};

#endif
