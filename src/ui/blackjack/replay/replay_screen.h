/* The replay screen (the "blackjack table"), which steps through the solver's games: its key
 * bindings and action handlers. */
#ifndef UI_BLACKJACK_REPLAY_REPLAY_SCREEN_H
#define UI_BLACKJACK_REPLAY_REPLAY_SCREEN_H

#include "ui/blackjack/screen_options.h"
#include "ui/core/screen.h"

/* Returns the index of the deck that was open last. */
size_t replay_screen_show(struct blackjack_screen_options options);
/* Shows a shuffled pack, followed by the sample decks. */
void replay_screen_show_shuffled_pack(void);

extern const struct screen replay_screen;

#endif
