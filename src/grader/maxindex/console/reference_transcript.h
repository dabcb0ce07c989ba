/* Generates the input and the expected output of a scripted game with the reference engine. */
#ifndef GRADER_MAXINDEX_CONSOLE_REFERENCE_TRANSCRIPT_H
#define GRADER_MAXINDEX_CONSOLE_REFERENCE_TRANSCRIPT_H

#include <stdint.h>

#include "base/buffer.h"
#include "games/maxindex/engine/game_config.h"

enum script_move_kind {
    MOVE_QUIT, /* also ends every script */
    MOVE_RIGHT,
    MOVE_WRONG,
    MOVE_CHEAT,
};

struct script_move {
    enum script_move_kind kind;
    int64_t bet;
    int64_t rejected_bet; /* if not 0, twice this bet and then this bet are entered first */
};

constexpr int SCRIPT_MAX_MOVES = 8;

struct transcript {
    struct buffer input;
    struct buffer output;
    struct buffer echoed_output; /* as a terminal shows it, with the input echoed */
};

struct transcript transcript_generate(const struct maxindex_config *config,
                                      const struct script_move *moves);
void transcript_free(struct transcript *transcript);

#endif
