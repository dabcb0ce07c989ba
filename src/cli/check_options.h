/* The options that the check and grade commands share. */
#ifndef CLI_CHECK_OPTIONS_H
#define CLI_CHECK_OPTIONS_H

#include "base/buffer.h"
#include "cli/options.h"
#include "grader/check.h"

extern const struct option_spec check_options[];

/* Appends a help entry for each assignment. */
void check_options_list_assignments(struct buffer *out);

/* For a command that has its own --no-sandbox. */
void check_options_disable_sandbox(void);

/* Fills `settings` from the options. `assignment_name` may be nullptr. Prints any error. */
bool check_options_build_settings(struct check_settings *settings, const char *command_name,
                                  const char *assignment_name);

#endif
