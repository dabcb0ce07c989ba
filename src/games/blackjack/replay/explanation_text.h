/* English text that explains the moves, results and decisions of a game. Each function with an
 * `out` parameter appends to it. */
#ifndef GAMES_BLACKJACK_REPLAY_EXPLANATION_TEXT_H
#define GAMES_BLACKJACK_REPLAY_EXPLANATION_TEXT_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/round.h"

/* "stand", "draw 2". */
void explain_move(struct buffer *out, struct choice choice);
/* "standing", "drawing 2". */
void explain_move_as_gerund(struct buffer *out, struct choice choice);
/* "wins", "ties", "loses". */
const char *explain_get_result_verb(struct blackjack_game game);

/* "drawing 2 wins", followed by "(not counted)" if `game` is not counted. */
void explain_outcome(struct buffer *out, struct blackjack_game game);
/* "19", "soft 17". */
void explain_hand_total(struct buffer *out, struct hand_total total);

/* "19", or "bust" if `points` exceeds 21. */
struct total_text {
    char text[12];
};
struct total_text explain_format_total(int points);

/* "2 won, 1 lost", followed by the tie count if it is not 0. */
void explain_tally(struct buffer *out, struct tally tally);

/* "A tie at 19." */
void explain_result(struct buffer *out, const struct game_record *record);

/* Describes the two initial hands. */
void explain_initial_deal(struct buffer *out, const struct game_record *record);

/* The functions below read `record->decision`, which solver_record_game() fills in. */

/* Gives the reason for the strategy's choice or, for a what-if, the choice that it would make. */
void explain_decision(struct buffer *out, const struct game_record *record);

/* Describes `step`, which is at least STEP_FIRST_CARD (see replay_session.h). */
void explain_step(struct buffer *out, const struct game_record *record, size_t step);

#endif
