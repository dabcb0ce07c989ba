/* The check command, which tests one student's program. */
#ifndef CLI_COMMANDS_CHECK_H
#define CLI_COMMANDS_CHECK_H

#include "cli/command.h"

extern const struct command check_command;

#endif
