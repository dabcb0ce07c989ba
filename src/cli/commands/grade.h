/* The grade command, which grades a directory of submissions. */
#ifndef CLI_COMMANDS_GRADE_H
#define CLI_COMMANDS_GRADE_H

#include "cli/command.h"

extern const struct command grade_command;

#endif
