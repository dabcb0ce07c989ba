/* The replay screen's prompts for a game number and for the cards of a deck. */
#ifndef UI_BLACKJACK_DIALOGS_DECK_PROMPTS_H
#define UI_BLACKJACK_DIALOGS_DECK_PROMPTS_H

#include "ui/blackjack/replay/replay_state.h"

void deck_prompt_select_game(struct replay_state *replay);
void deck_prompt_edit_cards(struct replay_state *replay);

#endif
