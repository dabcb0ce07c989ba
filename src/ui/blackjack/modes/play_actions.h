/* The commands of a deck in play. Each saves the game, and reports through the frontend. */
#ifndef UI_BLACKJACK_MODES_PLAY_ACTIONS_H
#define UI_BLACKJACK_MODES_PLAY_ACTIONS_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/engine/game_result.h"
#include "ui/blackjack/modes/play_mode.h"
#include "ui/blackjack/modes/play_state.h"

/* Runs the frontend on `play`. The caller then releases or deletes `play->slot`. */
enum play_exit play_run(struct play_state *play);

/* The current game or, in PHASE_RESULT, the finished one. */
struct blackjack_game play_get_displayed_game(const struct play_state *play);

/* The moves, for PHASE_CHOICE. */
void play_hit(struct play_state *play);
void play_stand(struct play_state *play);

/* Draws `draw_count` cards and stands. If the last card was hidden, does not stand. */
void play_choice(struct play_state *play, size_t draw_count);

/* Leaves PHASE_RESULT or PHASE_NOTICE. The deck must not be finished. */
void play_advance(struct play_state *play);

/* Returns whether `assistance` may run. If not, shows its cost, and a second request runs it. */
bool play_confirm_assistance(struct play_state *play, enum assistance assistance);

void play_record_hint(struct play_state *play);
void play_undo(struct play_state *play);

/* Returns to the deal of the game at `game_index`. */
void play_rewind(struct play_state *play, size_t game_index);

/* Asks for confirmation, and then undoes a move or, for ASSISTANCE_RETRY, all of them. */
void play_request_undo(struct play_state *play, enum assistance assistance);

/* Whether the evaluator has caught up with the displayed game. */
bool play_is_evaluator_ready(const struct play_state *play);

/* Runs the evaluator or else the opponent for about a millisecond. */
void play_run_background_step(struct play_state *play);

/* Runs the opponent, and stores the score of a finished deck. Returns false if the deck is not
 * finished, or if `timeout_seconds` pass first. */
bool play_finish(struct play_state *play, double timeout_seconds);

void play_result_free(struct play_result *result);

#endif
