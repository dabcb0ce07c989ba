/* The save format of a puzzle, and its score: the level is the id, and the points are the stars. */
#ifndef GAMES_BLACKJACK_PUZZLE_PUZZLE_SERIALIZATION_H
#define GAMES_BLACKJACK_PUZZLE_PUZZLE_SERIALIZATION_H

#include "games/blackjack/puzzle/puzzle.h"
#include "games/saved_game.h"
#include "games/score.h"

extern const struct save_kind puzzle_save_kind;
extern const struct score_kind puzzle_score_kind;

/* A save_predicate: whether the puzzle `saved` has the puzzle_id `id`. */
bool puzzle_save_has_id(const void *saved, const void *id);

/* An unfinished puzzle has no stars, and its score records only the attempts and the hint. */
struct score puzzle_build_score(const struct puzzle *puzzle);

struct puzzle_history puzzle_score_get_history(const struct score *score);

/* Appends "Foresight 2-7 ★★☆ 🟥🟩🟩 try 2" or, if `is_ascii`, "Foresight 2-7 **. LWW try 2". */
void puzzle_score_append_share_line(struct buffer *out, const struct score *score, bool is_ascii);

#endif
