/* Navigation through steps, decks and lessons. Stepping continues into the sections after the
 * summary, so that PgDn and PgUp alone reach everything. */
#ifndef UI_BLACKJACK_REPLAY_REPLAY_NAVIGATION_H
#define UI_BLACKJACK_REPLAY_REPLAY_NAVIGATION_H

#include "games/blackjack/replay/plan_comparison.h"
#include "ui/blackjack/replay/replay_state.h"

/* Computes `replay->comparison` on first use. */
const struct plan_comparison *replay_get_comparison(struct replay_state *replay);

/* Advances one step, which may be a step of a vote. Returns false at the summary. */
bool replay_step_within_deck(struct replay_state *replay);
void replay_step_forward(struct replay_state *replay);
void replay_step_back(struct replay_state *replay);

void replay_seek_start(struct replay_state *replay);
void replay_seek_summary(struct replay_state *replay);
void replay_open_next_deck(struct replay_state *replay);
void replay_open_previous_deck(struct replay_state *replay);
void replay_show_comparison(struct replay_state *replay);
void replay_show_tree(struct replay_state *replay);
void replay_show_dp_screen(struct replay_state *replay);

/* Tells the slide recorder which section the replay screen shows. */
void replay_mark_slide_section(const struct replay_state *replay);

#endif
