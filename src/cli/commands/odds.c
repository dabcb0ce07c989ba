#include "cli/commands/odds.h"

#include <inttypes.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/percent.h"
#include "cli/blackjack/deck_options.h"
#include "cli/blackjack/lookahead_option.h"
#include "cli/blackjack/odds_writer.h"
#include "cli/maxindex/array_options.h"
#include "cli/options.h"
#include "cli/output.h"
#include "games/blackjack/engine/policy.h"
#include "games/maxindex/analysis/bet_solver.h"
#include "games/maxindex/analysis/guarantee.h"
#include "games/maxindex/analysis/partial_order.h"
#include "games/maxindex/analysis/partial_order_text.h"

static struct {
    struct number_option size;
    struct number_option score;
    struct number_option lookahead;
    const char *known;
    bool rigged;
} option_values;

static const struct option_spec options[] = {
    SIZE_OPTION(&option_values.size),
    SCORE_OPTION(&option_values.score),
    {.name = "rigged",
     .help = "max-index: par, and the first bet that keeps it",
     .flag = &option_values.rigged},
    {.name = "known",
     .value = "FACTS",
     .help = "max-index: weighings, such as '0>1 2>3'",
     .text = &option_values.known},
    LOOKAHEAD_OPTION(&option_values.lookahead, "blackjack: the cards that you see ahead"),
    {},
};

static enum exit_status print_maxindex_odds(void)
{
    const size_t size = (size_t)option_values.size.value;
    const struct bet_state state = {size, size, (int64_t)option_values.score.value};

    struct buffer out = {};
    if (option_values.rigged) {
        const struct guarantee_advice advice = guarantee_compute_advice(state);
        buffer_format(&out, "Par: %" PRId64 "\nFirst bet: %" PRId64 "\n", advice.guarantee,
                      advice.bet);
        return output_write_and_free(&out);
    }
    if (size > BET_SOLVER_MAX_VALUES) {
        buffer_format(
            &out,
            "Chance that the first guess is right: 1 in %zu\n"
            "The chance to clear the array and the best bet are worked out only up to %d values.\n",
            size, BET_SOLVER_MAX_VALUES);
        return output_write_and_free(&out);
    }
    struct bet_solver *solver = bet_solver_create();
    const struct bet_solution solution = bet_solver_solve(solver, state);
    bet_solver_free(solver);
    buffer_append(&out, "Chance to clear the array: ");
    bet_solver_format_probability(&out, solution, PERCENT_OUTPUT_DIGITS);
    buffer_format(&out, "\nBest first bet: %" PRId64 "\n", solution.bet);
    return output_write_and_free(&out);
}

static enum exit_status print_index_probabilities(void)
{
    if (option_values.size.value > PARTIAL_ORDER_MAX_VALUES)
        return command_report_usage_error(odds_command.name, "--known is for a --size of up to %d",
                                          PARTIAL_ORDER_MAX_VALUES);
    struct partial_order order = partial_order_make_empty((size_t)option_values.size.value);
    struct error error;
    if (!partial_order_parse("--known", option_values.known, &order, &error))
        return output_report_error(&error);
    struct buffer out = {};
    partial_order_append_probabilities(&out, &order);
    return output_write_and_free(&out);
}

static enum exit_status run_odds(struct operands operands)
{
    const bool has_decks = operands.count > 0 || deck_options_specify_deck();
    const bool is_blackjack =
        has_decks || option_values.lookahead.is_given || deck_options_get_policy().rules != 0;
    if (option_values.rigged && !option_values.score.is_given)
        return command_report_usage_error(odds_command.name,
                                          "--rigged goes with --size and --score");
    if (!is_blackjack && option_values.size.is_given &&
        option_values.score.is_given != (option_values.known != nullptr))
        return option_values.score.is_given ? print_maxindex_odds() : print_index_probabilities();
    if (!has_decks || !option_values.lookahead.is_given || option_values.size.is_given ||
        option_values.score.is_given || option_values.known != nullptr)
        return command_report_usage_error(
            odds_command.name,
            "odds needs --size and --score, or --size and --known, or else decks and --sight");
    if (!deck_options_validate(odds_command.name, operands))
        return STATUS_USAGE;
    return odds_writer_print_decks(operands, (size_t)option_values.lookahead.value);
}

const struct command odds_command = {
    .name = "odds",
    .usage = "odds DECKS --sight N | --size N (--score N | --known FACTS)",
    .summary = "the exact odds of a blackjack hand, or of max-index",
    .details =
        "With decks, as files, --deck or --seed: prints the odds of standing and of hitting in "
        "each deck's first game, for a player who sees N cards ahead and knows which others are "
        "left. With --size and --score: prints an honest max-index player's best chance of "
        "clearing the array, and the first bet that gives it, exactly up to 65 values; with "
        "--rigged too, the score that can be guaranteed. "
        "With --size and --known: prints the chance that each index holds the maximum.",
    .example = "foresight odds --packs 1 --seed 7 --sight 1",
    .options = {options, deck_options, rule_options},
    .takes_operands = true,
    .run = run_odds,
};
