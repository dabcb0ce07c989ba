/* A puzzle in play: a short deck, all face up, on which greedy play can be beaten. */
#ifndef GAMES_BLACKJACK_PUZZLE_PUZZLE_H
#define GAMES_BLACKJACK_PUZZLE_PUZZLE_H

#include "base/buffer.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/play/play_session.h"
#include "games/blackjack/puzzle/puzzle_id.h"
#include "games/star_rating.h"

/* The attempts and the hint that a player has used on one puzzle. */
struct puzzle_history {
    unsigned attempt_count;
    bool has_hint;
};

struct puzzle {
    struct puzzle_id id;
    struct play_session *session;
    struct plan greedy_plan;
    long par;                             /* the net of the whole-deck plan */
    struct puzzle_history scored_history; /* the part that the scores record */
};

struct puzzle *puzzle_create(struct puzzle_id id);
void puzzle_free(struct puzzle *puzzle);

/* Appends "Puzzle 2-7" or "Daily puzzle 2027-01-02". */
void puzzle_append_title(struct buffer *out, struct puzzle_id id);
/* Appends `puzzle` as a deck file, with the greedy net and par in a comment. */
void puzzle_format(struct buffer *out, const struct puzzle *puzzle);

/* Whether there is a move, an ended attempt or a hint that the scores do not record yet. */
bool puzzle_has_progress(const struct puzzle *puzzle);

struct puzzle_history puzzle_get_history(const struct puzzle *puzzle);

/* Continues from the attempts and the hint that the scores record. */
void puzzle_restore_history(struct puzzle *puzzle, struct puzzle_history history);

/* Whether this is the first attempt, with no hint. */
bool puzzle_can_earn_three_stars(const struct puzzle *puzzle);

/* One star for beating greedy play, two for par, and three for par on the first attempt with no
 * hint. The puzzle must be finished. */
enum star_rating puzzle_compute_stars(const struct puzzle *puzzle);

#endif
