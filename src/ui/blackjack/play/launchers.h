/* Opens each blackjack mode on the play screen, for the menu, the lessons and the save list. */
#ifndef UI_BLACKJACK_PLAY_LAUNCHERS_H
#define UI_BLACKJACK_PLAY_LAUNCHERS_H

#include <stddef.h>

#include "storage/save_file.h"
#include "ui/blackjack/screen_options.h"

void launch_daily_puzzle(void);

/* Plays `options.decks`, if any, and then shuffled packs. */
void launch_match(struct blackjack_screen_options options, size_t lookahead);

/* Each takes ownership of `saved` and `slot`. */
void launch_saved_puzzle(void *saved, struct save_slot slot);
void launch_saved_match(void *saved, struct save_slot slot);
void launch_saved_survival(void *saved, struct save_slot slot);

#endif
