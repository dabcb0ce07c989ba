/* Draws the figures of a mode above the hands: in one row of text, or as large numbers. */
#ifndef UI_BLACKJACK_PLAY_SCOREBOARD_H
#define UI_BLACKJACK_PLAY_SCOREBOARD_H

#include "ui/blackjack/modes/play_mode.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"

/* With no figures, the scoreboard has no rows. */
struct size_variants scoreboard_get_variants(const struct play_figures *figures);

void scoreboard_draw(struct rect area, const struct play_figures *figures);

#endif
