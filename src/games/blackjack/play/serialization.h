/* The save format and the score format of a play session. See docs/formats.md. */
#ifndef GAMES_BLACKJACK_PLAY_SERIALIZATION_H
#define GAMES_BLACKJACK_PLAY_SERIALIZATION_H

#include "base/buffer.h"
#include "base/parse/record_format.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/play/play_session.h"
#include "games/saved_game.h"
#include "games/score.h"

extern const struct save_kind play_session_save_kind;
extern const struct score_kind play_session_score_kind;

/* The move list at the end of a save. Parsing replays the moves and consumes "end". */
void play_session_format_moves(struct buffer *out, const struct play_session *session);
bool play_session_parse_moves(struct record_reader *record, struct play_session *session);

/* The points are the player's net minus the net of `opponent_tally`. */
struct score play_session_build_score(const struct play_session *session,
                                      struct tally opponent_tally);

#endif
