/* `foresight puzzle`: plays or prints a blackjack puzzle. */
#ifndef CLI_COMMANDS_PUZZLE_H
#define CLI_COMMANDS_PUZZLE_H

#include "cli/command.h"

extern const struct command puzzle_command;

#endif
