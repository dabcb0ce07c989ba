/* Opens the replay screen on a finished deck, to show the whole-deck plan. */
#ifndef UI_BLACKJACK_BEST_PLAN_REPLAY_H
#define UI_BLACKJACK_BEST_PLAN_REPLAY_H

#include "games/blackjack/play/play_session.h"

/* Does nothing unless the deck of `session` is finished. */
void best_plan_replay_show(const struct play_session *session);

#endif
