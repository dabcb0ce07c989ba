/* Tab completion for deck prompts, from the sample and lesson decks. `context` is unused. */
#ifndef UI_BLACKJACK_DIALOGS_DECK_COMPLETION_H
#define UI_BLACKJACK_DIALOGS_DECK_COMPLETION_H

#include "ui/prompt/completion.h"

void deck_complete_cards(const void *context, struct completions *completions);
/* Prefixes each completion with its card count. */
void deck_complete_count_and_cards(const void *context, struct completions *completions);

#endif
