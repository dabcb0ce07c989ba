#include "cli/dispatch.h"

#include <stddef.h>

#include "base/error.h"
#include "base/name_table.h"
#include "cli/command.h"
#include "cli/options.h"
#include "cli/usage.h"

static bool is_help_requested;
static bool is_version_requested;

static const struct option_spec common_options[] = {
    {.name = "help", .help = "show this help", .flag = &is_help_requested},
    {.name = "version", .help = "show the version", .flag = &is_version_requested},
    {},
};

static bool find_command(const char *name, const struct command **command, struct error *error)
{
    struct name_list names = {.category = "command"};
    for (size_t i = 1; commands[i] != nullptr; i++)
        name_list_append(&names, commands[i]->name);
    size_t index;
    if (!name_list_find(&names, name, &index, error))
        return false;
    *command = commands[index + 1];
    return true;
}

static enum exit_status run_command(const struct command *command, int argc, char *argv[])
{
    const struct option_spec *tables[COMMAND_MAX_OPTION_TABLES + 2] = {};
    size_t table_count = 0;
    for (; table_count < COMMAND_MAX_OPTION_TABLES && command->options[table_count] != nullptr;
         table_count++)
        tables[table_count] = command->options[table_count];
    tables[table_count] = common_options;

    struct operands operands;
    struct error error;
    if (!options_parse(argc, argv, tables, &operands, &error))
        return command_report_usage_error(command->name, "%s", error.cause);
    if (is_help_requested)
        return usage_print(command, tables);
    if (is_version_requested)
        return output_write_text("foresight " PACKAGE_VERSION "\n") ? STATUS_OK : STATUS_FAILED;
    if (operands.count > 0 && !command->takes_operands)
        return command_report_usage_error(command->name, "unexpected argument \"%s\"",
                                          operands.values[0]);
    return command->run(operands);
}

enum exit_status dispatch_command(int argc, char *argv[])
{
    /* The menu's options take no values, so the first non-option argument is the command name. */
    int name_index = 1;
    while (name_index < argc && argv[name_index][0] == '-')
        name_index++;
    if (name_index >= argc)
        return run_command(commands[0], argc, argv);

    const struct command *command;
    struct error error;
    if (!find_command(argv[name_index], &command, &error))
        return command_report_usage_error("", "%s", error.cause);
    for (; name_index > 0; name_index--) /* removes the command name from `argv` */
        argv[name_index] = argv[name_index - 1];
    return run_command(command, argc - 1, argv + 1);
}
