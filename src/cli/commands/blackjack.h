/* `foresight blackjack`: replays decks step by step or, with --play, lets the user play them. */
#ifndef CLI_COMMANDS_BLACKJACK_H
#define CLI_COMMANDS_BLACKJACK_H

#include "cli/command.h"

extern const struct command blackjack_command;

#endif
