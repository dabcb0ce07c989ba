#include "cli/usage.h"

#include <stdio.h>

#include "base/buffer.h"
#include "base/text.h"

static void append_commands(struct buffer *out)
{
    buffer_append(out, "\nCommands, each with its own --help:\n");
    for (size_t i = 1; commands[i] != nullptr; i++)
        option_append_help_entry(out, commands[i]->name, commands[i]->summary);
}

static void append_option(struct buffer *out, const struct option_spec *spec)
{
    char term[32];
    snprintf(term, sizeof term, "--%s %s", spec->name, spec->value != nullptr ? spec->value : "");
    option_append_help_entry(out, term, spec->help);
}

static void append_value_names(struct buffer *out, const struct option_spec *spec)
{
    if (spec->list_names != nullptr) {
        buffer_format(out, "\nNames for --%s:\n", spec->name);
        spec->list_names(out);
    }
}

static void append_for_each_option(struct buffer *out, const struct option_spec *const tables[],
                                   void (*append)(struct buffer *out,
                                                  const struct option_spec *spec))
{
    for (; *tables != nullptr; tables++) {
        for (const struct option_spec *spec = *tables; spec->name != nullptr; spec++)
            append(out, spec);
    }
}

enum exit_status usage_print(const struct command *command,
                             const struct option_spec *const tables[])
{
    struct buffer out = {};
    buffer_format(&out, "Usage: foresight %s\n\n", command->usage);
    text_append_paragraph(&out, 0, command->details);
    if (command == commands[0])
        append_commands(&out);
    if (command->list_operands != nullptr) {
        buffer_format(&out, "\nNames for %s:\n", command->name);
        command->list_operands(&out);
    }
    buffer_append(&out, "\nOptions:\n");
    append_for_each_option(&out, tables, append_option);
    append_for_each_option(&out, tables, append_value_names);
    buffer_format(&out, "\nExample:\n  %s\n", command->example);
    return output_write_and_free(&out);
}
