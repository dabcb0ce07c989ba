/* The entry point of the command-line interface. */
#ifndef CLI_DISPATCH_H
#define CLI_DISPATCH_H

#include "cli/output.h"

/* Finds the command that `argv` names, parses its options, and runs it. */
enum exit_status dispatch_command(int argc, char *argv[]);

#endif
