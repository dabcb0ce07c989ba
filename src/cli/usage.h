/* Prints a command's --help. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "cli/command.h"
#include "cli/options.h"
#include "cli/output.h"

/* The shell completions parse this output, so the format of its lists must not change. */
enum exit_status usage_print(const struct command *command,
                             const struct option_spec *const tables[]);

#endif
