/* The figures of the modes in which the player competes with the prognosticator. */
#ifndef UI_BLACKJACK_MODES_OPPONENT_FIGURES_H
#define UI_BLACKJACK_MODES_OPPONENT_FIGURES_H

#include <stddef.h>

#include "ui/blackjack/modes/play_mode.h"
#include "ui/blackjack/modes/play_state.h"

/* The nets of the player's first `game_count` games, of the opponent and, if known, par. */
struct play_figures opponent_list_figures(const struct play_state *play, size_t game_count);

#endif
