/* Reads decks in the contest's format as the user types them at a terminal. */
#ifndef CLI_BLACKJACK_INTERACTIVE_INPUT_H
#define CLI_BLACKJACK_INTERACTIVE_INPUT_H

#include "base/error.h"
#include "games/blackjack/deck/deck_list.h"

/* Whether the operand is "-", and standard input is a terminal. */
bool interactive_input_is_requested(const char *operand);

/*
 * Prompts once, then reads decks until the final 0. An invalid line is reported and skipped. Fails
 * if the input ends inside a deck; the earlier decks are still appended to `list`.
 */
[[nodiscard]] bool interactive_input_read_decks(struct deck_list *list, bool any_size,
                                                struct error *error);

#endif
