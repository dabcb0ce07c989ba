/* The solve command, which prints the optimal result of each deck. */
#ifndef CLI_COMMANDS_SOLVE_H
#define CLI_COMMANDS_SOLVE_H

#include "cli/command.h"

extern const struct command solve_command;

#endif
