/* The policy text of the title bar, which the replay and play screens share. */
#ifndef UI_BLACKJACK_WIDGETS_POLICY_STATUS_H
#define UI_BLACKJACK_WIDGETS_POLICY_STATUS_H

#include "games/blackjack/engine/policy.h"
#include "ui/core/screen_frame.h"

/* Appends `policy` to `frame->status`. Gives a rule count if the rule names are too long. */
void policy_status_append(struct frame *frame, struct policy policy);

#endif
