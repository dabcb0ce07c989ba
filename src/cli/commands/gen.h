/* The gen command, which writes test decks. */
#ifndef CLI_COMMANDS_GEN_H
#define CLI_COMMANDS_GEN_H

#include "cli/command.h"

extern const struct command gen_command;

#endif
