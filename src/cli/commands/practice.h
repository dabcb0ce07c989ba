/* `foresight practice`: asks generated questions on both games, or prints a worksheet. */
#ifndef CLI_COMMANDS_PRACTICE_H
#define CLI_COMMANDS_PRACTICE_H

#include "cli/command.h"

extern const struct command practice_command;

#endif
