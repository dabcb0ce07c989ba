/* The maxindex command, which plays max-index. */
#ifndef CLI_COMMANDS_MAXINDEX_H
#define CLI_COMMANDS_MAXINDEX_H

#include "cli/command.h"

extern const struct command maxindex_command;

#endif
