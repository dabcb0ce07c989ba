/* The screen that selects the strategy and the house rules from the table of variants. */
#ifndef UI_BLACKJACK_DIALOGS_RULES_SCREEN_H
#define UI_BLACKJACK_DIALOGS_RULES_SCREEN_H

#include "games/blackjack/engine/policy.h"
#include "ui/core/screen.h"

/* Updates `*policy` with the user's selections. */
void rules_screen_show(struct policy *policy);

extern const struct screen rules_screen;

#endif
