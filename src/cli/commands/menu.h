/* `foresight` with no command: opens the main menu. */
#ifndef CLI_COMMANDS_MENU_H
#define CLI_COMMANDS_MENU_H

#include "cli/command.h"

extern const struct command menu_command;

#endif
