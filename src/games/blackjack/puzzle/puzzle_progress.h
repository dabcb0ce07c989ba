/* The player's puzzle stars and daily streak, computed from the scores. */
#ifndef GAMES_BLACKJACK_PUZZLE_PUZZLE_PROGRESS_H
#define GAMES_BLACKJACK_PUZZLE_PUZZLE_PROGRESS_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/puzzle/puzzle.h"
#include "games/blackjack/puzzle/puzzle_id.h"
#include "games/score.h"
#include "games/star_rating.h"

/* All of the scores of one puzzle. */
struct puzzle_record {
    struct puzzle_id id;
    struct score best_score; /* the earliest of those with the most stars */
    struct puzzle_history history;
    time_t last_played_at;
    bool counts_for_streak; /* a daily puzzle, solved on its date or on the next */
};

/* One position of the ladder. Position n of a level is dealt as id n, n + 12, n + 24 and so on. */
struct ladder_position {
    enum star_rating stars;       /* the best of its ids */
    struct puzzle_id current_id;  /* the one that was played last */
    struct puzzle_id unplayed_id; /* the first that has no score */
    time_t last_played_at;
};

struct puzzle_progress {
    struct puzzle_record *records; /* sorted by id, with one element for each id */
    size_t count;
    struct ladder_position positions[PUZZLE_LEVEL_COUNT][LADDER_PUZZLES_PER_LEVEL];
    size_t solution_count; /* includes repeated solutions */
    bool has_puzzle_score; /* has a score for a puzzle or for the tutorial */
};

/* Ignores scores of other kinds. */
struct puzzle_progress puzzle_progress_compute(const struct score *scores, size_t count);
void puzzle_progress_free(struct puzzle_progress *progress);

/* A puzzle with no score has a record with no stars and no attempts. */
struct puzzle_record puzzle_progress_get_record(const struct puzzle_progress *progress,
                                                struct puzzle_id id);

/* `id` is any id of the position, and is not daily. */
struct ladder_position puzzle_progress_get_position(const struct puzzle_progress *progress,
                                                    struct puzzle_id id);

unsigned puzzle_progress_count_ladder_stars(const struct puzzle_progress *progress);

/* The first id of the ladder's first position among those with the fewest stars. */
struct puzzle_id puzzle_progress_get_recommended(const struct puzzle_progress *progress);

/* The puzzle to play after `id`: the next number or, after a daily puzzle, the recommended one. */
struct puzzle_id puzzle_progress_get_successor(const struct puzzle_progress *progress,
                                               struct puzzle_id id);

/*
 * The consecutive days up to `today` or, while that puzzle is unsolved, the day before. Includes
 * later days, which a player who has travelled west can have solved already.
 */
long puzzle_progress_get_streak(const struct puzzle_progress *progress, long today);

/* Appends a status such as "Done today ★★☆ · 3-day streak". */
void puzzle_progress_describe_daily(struct buffer *out, const struct puzzle_progress *progress,
                                    long today);

/* Statistics for the score screen: the sum of each puzzle's best rating, and today's streak. */
long puzzle_progress_count_stars(const struct score *scores, size_t count);
long puzzle_progress_count_streak(const struct score *scores, size_t count);

#endif
