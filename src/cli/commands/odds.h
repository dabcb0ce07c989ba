/* The odds command, which prints the exact odds of a blackjack hand or of max-index. */
#ifndef CLI_COMMANDS_ODDS_H
#define CLI_COMMANDS_ODDS_H

#include "cli/command.h"

extern const struct command odds_command;

#endif
