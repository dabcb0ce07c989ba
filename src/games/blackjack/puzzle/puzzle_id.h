/* The identifier of a puzzle: a level and a number, or a date. */
#ifndef GAMES_BLACKJACK_PUZZLE_PUZZLE_ID_H
#define GAMES_BLACKJACK_PUZZLE_PUZZLE_ID_H

#include "base/buffer.h"
#include "base/error.h"

constexpr int PUZZLE_LEVEL_COUNT = 5;
constexpr int PUZZLE_MAX_NUMBER = 999999;
constexpr int LADDER_PUZZLES_PER_LEVEL = 12; /* the ladder is the level selection screen */

struct puzzle_id {
    unsigned level; /* from 1 */
    bool is_daily;
    long number; /* from 1; for a daily puzzle, its date */
};

struct puzzle_id puzzle_id_from_date(long date);

/* Parses "2-7", "2027-01-02" or "daily". */
[[nodiscard]] bool puzzle_id_parse(const char *text, struct puzzle_id *id, struct error *error);
void puzzle_id_format(struct buffer *out, struct puzzle_id id);
bool puzzle_id_equal(struct puzzle_id a, struct puzzle_id b);

/* The next number or, after the ladder's last, the next level's first. `id` is not daily. */
struct puzzle_id puzzle_id_get_next(struct puzzle_id id);

#endif
