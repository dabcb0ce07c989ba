/* Draws the replay screen: the current game, the summary, or the conclusion of a lesson. */
#ifndef UI_BLACKJACK_REPLAY_REPLAY_VIEW_H
#define UI_BLACKJACK_REPLAY_REPLAY_VIEW_H

#include "base/buffer.h"
#include "ui/blackjack/replay/replay_state.h"
#include "ui/core/screen_frame.h"

/* `state` points to a struct replay_state. */
void replay_view_draw(const void *state, struct frame *frame);
/* Appends a title such as "Blackjack · Contest sample 1 (1 of 3)". */
void replay_view_append_title(struct buffer *out, const struct replay_state *replay);

#endif
