/* The definition of a command. Each file in commands/ defines one, with its options. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/buffer.h"
#include "base/macros.h"
#include "cli/options.h"
#include "cli/output.h"

constexpr int COMMAND_MAX_OPTION_TABLES = 4;

struct command {
    const char *name; /* empty for the menu */
    const char *usage;
    const char *summary;
    const char *details;
    const char *example;
    /* The command's own option table, and any shared ones. */
    const struct option_spec *options[COMMAND_MAX_OPTION_TABLES];
    /* Appends a help entry for each valid first operand. May be nullptr. */
    void (*list_operands)(struct buffer *out);
    bool takes_operands;
    /* Called after the options are parsed. */
    enum exit_status (*run)(struct operands operands);
};

/* The menu, then the other commands, nullptr-terminated. Defined in registry.c. */
extern const struct command *const commands[];

/* Prints the message and a pointer to --help. Returns STATUS_USAGE. */
enum exit_status command_report_usage_error(const char *command_name, const char *format, ...)
    PRINTF_LIKE(2);

/* Stores the queued scores before exit. Reports a lost score, and then returns STATUS_FAILED. */
enum exit_status command_flush_scores(void);

#endif
