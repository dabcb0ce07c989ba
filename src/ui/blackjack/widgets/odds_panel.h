/* Draws the counts of unseen cards and the odds of each move, for a deck with hidden cards. */
#ifndef UI_BLACKJACK_WIDGETS_ODDS_PANEL_H
#define UI_BLACKJACK_WIDGETS_ODDS_PANEL_H

#include "games/blackjack/play/odds.h"
#include "games/blackjack/play/visible_state.h"
#include "ui/render/rect.h"

void odds_panel_draw_unseen(struct rect area, const struct visible_state *visible);
/* The status of `odds` must be ODDS_KNOWN. */
void odds_panel_draw_odds(struct rect area, struct odds odds);

#endif
