#include "cli/commands/solve.h"

#include <stddef.h>

#include "base/error.h"
#include "cli/blackjack/deck_options.h"
#include "cli/blackjack/interactive_input.h"
#include "cli/blackjack/solution_writer.h"
#include "cli/options.h"
#include "cli/output.h"
#include "games/blackjack/deck/deck_list.h"

static struct {
    bool explain;
    bool json;
    bool worksheet;
} option_values;

static const struct option_spec options[] = {
    {.name = "explain",
     .help = "print every game with all its choices",
     .flag = &option_values.explain},
    {.name = "json", .help = "print one JSON object a deck", .flag = &option_values.json},
    {.name = "worksheet",
     .help = "print the questions to which --explain is the key",
     .flag = &option_values.worksheet},
    {},
};

static bool solve_operand(struct solution_writer *writer, const char *path, bool any_size)
{
    if (!interactive_input_is_requested(path))
        return solution_writer_print_file(writer, path, any_size);

    struct deck_list decks = {};
    struct error error;
    const bool is_complete = interactive_input_read_decks(&decks, any_size, &error);
    const bool is_written = solution_writer_print_list(writer, &decks);
    if (!is_complete)
        output_report_error(&error);
    deck_list_free(&decks);
    return is_complete && is_written;
}

static bool solve_option_deck(struct solution_writer *writer)
{
    struct deck_list decks = {};
    struct error error;
    const bool is_loaded = deck_options_add_deck(&decks, &error);
    if (!is_loaded)
        output_report_error(&error);
    const bool ok = is_loaded && solution_writer_print_list(writer, &decks);
    deck_list_free(&decks);
    return ok;
}

static enum solution_format get_requested_format(void)
{
    if (option_values.json)
        return option_values.explain ? SOLUTION_EXPLAINED_JSON : SOLUTION_JSON;
    if (option_values.worksheet)
        return SOLUTION_WORKSHEET;
    return option_values.explain ? SOLUTION_EXPLAIN : SOLUTION_LINE;
}

static enum exit_status run_solve(struct operands operands)
{
    const bool any_size = deck_options_allow_any_size();
    if (option_values.worksheet && (option_values.explain || option_values.json))
        return command_report_usage_error(solve_command.name,
                                          "--worksheet takes no --explain and no --json");
    if (!deck_options_validate(solve_command.name, operands))
        return STATUS_USAGE;

    struct solution_writer writer;
    output_enlarge_buffer();
    solution_writer_open(&writer, get_requested_format(), deck_options_get_policy());
    bool ok = true;
    if (deck_options_specify_deck())
        ok = solve_option_deck(&writer);
    else if (operands.count == 0)
        ok = solve_operand(&writer, "-", any_size);
    for (size_t i = 0; ok && i < operands.count; i++)
        ok = solve_operand(&writer, operands.values[i], any_size);
    solution_writer_close(&writer);
    return ok ? STATUS_OK : STATUS_FAILED;
}

const struct command solve_command = {
    .name = "solve",
    .usage = "solve " DECKS_USAGE " [OPTION...]",
    .summary = "print the wins, losses and ties of blackjack decks",
    .details = "Solves each deck and prints a line for it. A file holds a count, that many cards, "
               "and so on, then 0. With no deck given, reads standard input.",
    .example = "foresight solve --deck '6 10 7 A 2' --strategy whole-deck --explain",
    .options = {deck_options, policy_options, options},
    .takes_operands = true,
    .run = run_solve,
};
