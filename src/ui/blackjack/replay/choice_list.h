/* Lists every choice in one game with its result, and highlights the optimal choice. */
#ifndef UI_BLACKJACK_REPLAY_CHOICE_LIST_H
#define UI_BLACKJACK_REPLAY_CHOICE_LIST_H

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_record.h"
#include "ui/render/rect.h"

/* `record->game` is the selected choice. The value of a click is a draw count. `is_lettered` adds
 * the vote letters. */
void choice_list_draw(struct rect area, const struct deck *deck, const struct game_record *record,
                      bool is_lettered);

#endif
