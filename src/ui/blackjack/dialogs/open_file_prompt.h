/* The prompt for the path of a deck file. */
#ifndef UI_BLACKJACK_DIALOGS_OPEN_FILE_PROMPT_H
#define UI_BLACKJACK_DIALOGS_OPEN_FILE_PROMPT_H

#include "games/blackjack/deck/deck_list.h"

/* Appends the file's decks to `decks`. Returns false, with `decks` unchanged, if cancelled. */
bool open_file_prompt_run(struct deck_list *decks, bool any_size);

#endif
