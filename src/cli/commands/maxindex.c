#include "cli/commands/maxindex.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/parse/scanner.h"
#include "base/rng.h"
#include "cli/maxindex/array_options.h"
#include "cli/maxindex/console_frontend.h"
#include "cli/maxindex/walk_command.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/tui_launcher.h"
#include "games/maxindex/analysis/partial_order.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/array_parser.h"
#include "games/maxindex/engine/game_config.h"
#include "games/maxindex/engine/game_state.h"
#include "storage/save_file.h"
#include "ui/maxindex/board/board_frontend.h"

static struct {
    const char *array;
    struct number_option size;
    struct number_option seed;
    struct number_option score;
    struct number_option weighings;
    const struct maxindex_level *level;
    enum removal removal;
    bool rigged;
    bool plain;
    bool echo;
    bool trace;
} option_values = {.level = &levels[LEVEL_DEFAULT]};

static bool parse_level(const char *text, void *level, struct error *error)
{
    return level_find(text, level, error);
}

static bool parse_removal(const char *text, void *removal, struct error *error)
{
    return removal_find(text, removal, error);
}

static void list_levels(struct buffer *out)
{
    for (size_t i = 0; i < LEVEL_COUNT; i++) {
        char description[80];
        if (levels[i].weighing_limit > 0)
            snprintf(description, sizeof description, "%zu values, 1 point and %zu weighings",
                     levels[i].size, levels[i].weighing_limit);
        else
            snprintf(description, sizeof description, "%zu values and %" PRId64 " points%s",
                     levels[i].size, levels[i].initial_score,
                     i == LEVEL_DEFAULT                    ? " (the default)"
                     : levels[i].kind == LEVEL_KIND_RIGGED ? ", rigged"
                                                           : "");
        option_append_help_entry(out, levels[i].name, description);
    }
}

static void list_removals(struct buffer *out)
{
    for (enum removal removal = 0; removal < REMOVAL_COUNT; removal++)
        option_append_help_entry(out, removal_names[removal], removal_descriptions[removal]);
}

static const struct option_spec options[] = {
    {.name = "array",
     .value = "VALUES",
     .help = "the array's values",
     .text = &option_values.array},
    SIZE_OPTION(&option_values.size),
    SEED_OPTION(&option_values.seed),
    SCORE_OPTION(&option_values.score),
    {.name = "weighings",
     .value = "N",
     .help = "how often you may ask which of two values is larger",
     .number = &option_values.weighings,
     .high = MAX_WEIGHINGS},
    {.name = "rigged",
     .help = "the house gives each guess its worse outcome",
     .flag = &option_values.rigged},
    {.name = "level",
     .value = "NAME",
     .help = "the size, the score and the kind of game (see below)",
     .read = parse_level,
     .target = &option_values.level,
     .list_names = list_levels},
    {.name = "removal",
     .value = "NAME",
     .help = "what happens to a value that is found (default mark)",
     .read = parse_removal,
     .target = &option_values.removal,
     .list_names = list_removals},
    {.name = "plain",
     .help = "lines of text: the lab's console, or the walk",
     .flag = &option_values.plain},
    {.name = "echo",
     .help = "with --plain, print piped answers as if typed",
     .flag = &option_values.echo},
    {.name = "trace",
     .help = "with --plain, print each turn's calls on standard error",
     .flag = &option_values.trace},
    {},
};

static bool read_array_file(const char *path, struct maxindex_array *array, struct error *error)
{
    struct scanner scanner;
    if (!scanner_open_file(&scanner, path, error))
        return false;
    const bool ok = array_read(&scanner, array, error);
    scanner_close(&scanner);
    return ok;
}

static bool build_config(struct operands operands, struct maxindex_config *config,
                         struct error *error)
{
    *config = (struct maxindex_config){
        .initial_score = (int64_t)option_get_or_default(
            option_values.score, (uint64_t)option_values.level->initial_score),
        .weighing_limit = (size_t)option_get_or_default(option_values.weighings,
                                                        option_values.level->weighing_limit),
        .removal = option_values.removal,
        .is_rigged = option_values.rigged || option_values.level->kind == LEVEL_KIND_RIGGED,
        .is_custom_array = operands.count > 0 || option_values.array != nullptr,
        .is_fresh =
            operands.count == 0 && option_values.array == nullptr && !option_values.seed.is_given,
    };
    if (operands.count > 0)
        return read_array_file(operands.values[0], &config->array, error);
    if (option_values.array != nullptr)
        return array_parse("--array", option_values.array, &config->array, error);
    array_generate_random(
        &config->array, option_get_or_default(option_values.seed, rng_generate_seed()),
        (size_t)option_get_or_default(option_values.size, option_values.level->size));
    return true;
}

static enum exit_status run_maxindex(struct operands operands)
{
    const size_t source_count = operands.count + (option_values.array != nullptr ? 1 : 0) +
                                (option_values.size.is_given ? 1 : 0);
    if (source_count > 1)
        return command_report_usage_error(maxindex_command.name,
                                          "give one file, or --array, or --size, but only one "
                                          "of them (the values of --array go in quotes)");
    if (!walk_is_requested() && walk_find_dependent_option() != nullptr)
        return command_report_usage_error(maxindex_command.name, "--%s goes with --walk",
                                          walk_find_dependent_option());
    struct error terminal_error;
    const bool uses_full_screen =
        !option_values.plain && tui_is_available(operands, &terminal_error);
    if ((option_values.echo || option_values.trace) && uses_full_screen)
        return command_report_usage_error(maxindex_command.name,
                                          "--echo and --trace go with --plain");

    struct maxindex_config config;
    struct error error;
    if (!build_config(operands, &config, &error))
        return output_report_error(&error);
    if (config.is_rigged && (config.weighing_limit > 0 || walk_is_requested()))
        return command_report_usage_error(
            maxindex_command.name,
            "the rigged house takes no %s: it decides each guess only when the bet is made",
            walk_is_requested() ? "--walk" : "weighings");
    if (config.weighing_limit > 0 && config.array.count > PARTIAL_ORDER_MAX_VALUES)
        return command_report_usage_error(
            maxindex_command.name, "weighings are for up to %d values, and this array has %zu",
            PARTIAL_ORDER_MAX_VALUES, config.array.count);
    if (walk_is_requested() && config.weighing_limit > 0)
        return command_report_usage_error(maxindex_command.name, "--walk takes no weighings");
    if (walk_is_requested())
        return walk_command_run(source_count > 0 || option_values.seed.is_given ? &config.array
                                                                                : nullptr,
                                config.initial_score, option_values.plain, operands);
    if (uses_full_screen) {
        tui_open();
        board_frontend_run(maxindex_create(&config), (struct save_slot){});
        return tui_close();
    }
    if (!option_values.plain)
        tui_report_fallback(&terminal_error);
    console_frontend_play(&config, option_values.echo, option_values.trace);
    return STATUS_OK;
}

const struct command maxindex_command = {
    .name = "maxindex",
    .usage = "maxindex [FILE | --array VALUES | --size N] [OPTION...]",
    .summary = "bet on where the largest value of an array hides",
    .details = "Bet points on the index of the largest value, until the array is cleared or your "
               "points are gone. The array has 1 to 1000 different values from 1 to 2147483647. "
               "Without a full-screen terminal, runs as --plain.",
    .example = "foresight maxindex --array '44 21' --plain --trace",
    .options = {options, walk_options, tui_options},
    .takes_operands = true,
    .run = run_maxindex,
};
