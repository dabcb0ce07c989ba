/* A survival run, with its save format and its score. See docs/formats.md. */
#ifndef GAMES_BLACKJACK_SURVIVAL_SURVIVAL_RUN_H
#define GAMES_BLACKJACK_SURVIVAL_SURVIVAL_RUN_H

#include <stdint.h>

#include "games/blackjack/play/play_session.h"
#include "games/saved_game.h"
#include "games/score.h"

/* Opaque, because the seed would reveal every card. */
struct survival_run;

extern const struct save_kind survival_save_kind;
extern const struct score_kind survival_score_kind;

/* A ranked run: the player has not seen its seed. Its first game is never a forced loss. */
struct survival_run *survival_run_create_fresh(void);
struct survival_run *survival_run_create(uint64_t seed);
void survival_run_free(struct survival_run *run);

struct play_session *survival_run_get_session(const struct survival_run *run);
bool survival_run_is_fresh(const struct survival_run *run);

/* The run must be finished. */
uint64_t survival_run_get_seed(const struct survival_run *run);

struct score survival_run_build_score(const struct survival_run *run);

#endif
