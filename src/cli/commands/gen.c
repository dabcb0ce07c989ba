#include "cli/commands/gen.h"

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/name_table.h"
#include "base/rng.h"
#include "cli/blackjack/deck_options.h"
#include "cli/options.h"
#include "cli/output.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"
#include "grader/blackjack/diagnosis/known_bugs.h"
#include "grader/blackjack/test_generator.h"

constexpr int DEFAULT_DECK_COUNT = 10;
constexpr int DEFAULT_DECKS_PER_BUG = 3;
constexpr int MAX_DECKS_PER_BUG = 1000;

static struct {
    struct number_option deck_count;
    struct number_option card_count;
    struct number_option pack_count;
    struct number_option seed;
    const char *expose;
} option_values;

static void list_exposable_bugs(struct buffer *out)
{
    option_append_help_entry(out, "all", "a judge's file");
    for (size_t i = 0; i < known_bug_count; i++) {
        if (!known_bugs[i].is_exposed_by_any_deck)
            option_append_help_entry(out, known_bugs[i].name, known_bugs[i].explanation);
    }
}

static const struct option_spec options[] = {
    {.name = "count",
     .value = "N",
     .help = "how many decks",
     .number = &option_values.deck_count,
     .low = 1,
     .high = INT32_MAX},
    CARDS_OPTION(&option_values.card_count),
    PACKS_OPTION(&option_values.pack_count),
    SEED_OPTION(&option_values.seed),
    {.name = "expose",
     .value = "NAME",
     .help = "decks that a strategy or rule gets wrong, or all",
     .text = &option_values.expose,
     .list_names = list_exposable_bugs},
    {},
};

static bool write_deck(const struct deck *deck, struct buffer *out)
{
    deck_format(out, deck);
    return output_drain_buffer(out);
}

/* `bug` is nullptr for random decks. */
static bool write_decks(const struct known_bug *bug, struct rng *rng, struct buffer *out)
{
    const uint64_t deck_count = option_get_or_default(option_values.deck_count, DEFAULT_DECK_COUNT);
    const size_t card_count = (size_t)option_get_or_default(option_values.card_count,
                                                            bug != nullptr ? 0 : CARDS_PER_PACK);
    const size_t pack_count = (size_t)option_values.pack_count.value;
    struct deck deck = {};
    bool ok = true;
    for (uint64_t i = 0; ok && i < deck_count; i++) {
        if (pack_count > 0)
            deck_shuffle_packs(&deck, rng, pack_count, pack_count * CARDS_PER_PACK);
        else if (bug == nullptr)
            deck_fill_random(&deck, rng, card_count, CARD_TEN);
        else
            ok = generator_find_exposing_deck(&deck, rng, bug, card_count);
        if (!ok)
            output_print_diagnostic(
                "foresight: found no deck of %zu cards that exposes %s; try another "
                "--cards",
                card_count, bug->name);
        ok = ok && write_deck(&deck, out);
    }
    deck_free(&deck);
    return ok;
}

static bool write_judge_file(struct rng *rng, struct buffer *out)
{
    struct deck_list list = {};
    deck_list_add_samples(&list);
    generator_add_judge_decks(
        &list, rng, (size_t)option_get_or_default(option_values.deck_count, DEFAULT_DECKS_PER_BUG));
    bool ok = true;
    for (size_t i = 0; ok && i < list.count; i++)
        ok = write_deck(&list.decks[i], out);
    deck_list_free(&list);
    return ok;
}

/* Sets `*bug` to nullptr if `name` is "all". */
static bool find_exposable_bug(const char *name, const struct known_bug **bug, struct error *error)
{
    struct name_list names = {.category = "strategy or rule"};
    name_list_append(&names, "all");
    for (size_t i = 0; i < known_bug_count; i++) {
        if (!known_bugs[i].is_exposed_by_any_deck)
            name_list_append(&names, known_bugs[i].name);
    }
    size_t index;
    *bug = known_bug_find(name);
    return name_list_find(&names, name, &index, error);
}

static enum exit_status run_gen([[maybe_unused]] struct operands operands)
{
    const struct known_bug *bug = nullptr;
    struct error error;
    if (option_values.expose != nullptr && !find_exposable_bug(option_values.expose, &bug, &error))
        return command_report_usage_error(gen_command.name, "%s", error.cause);
    if (option_values.pack_count.is_given &&
        (option_values.card_count.is_given || option_values.expose != nullptr))
        return command_report_usage_error(gen_command.name,
                                          "--packs takes no --cards and no --expose");
    const bool is_judge_file = option_values.expose != nullptr && bug == nullptr;
    if (is_judge_file &&
        (option_values.card_count.is_given || option_values.deck_count.value > MAX_DECKS_PER_BUG))
        return command_report_usage_error(
            gen_command.name, "--expose all takes no --cards, and a --count of at most %d",
            MAX_DECKS_PER_BUG);

    struct rng rng = {option_get_or_default(option_values.seed, rng_generate_seed())};
    struct buffer out = {};
    const bool ok = is_judge_file ? write_judge_file(&rng, &out) : write_decks(bug, &rng, &out);
    buffer_free(&out);
    return ok && output_write_text("0\n") ? STATUS_OK : STATUS_FAILED;
}

const struct command gen_command = {
    .name = "gen",
    .usage = "gen [--cards N | --packs N | --expose NAME] [OPTION...]",
    .summary = "write test decks in the contest's format",
    .details = "Writes 10 random decks, or with --expose NAME, 10 small decks on which that "
               "strategy or rule gives a wrong answer. --expose all writes a judge's file: the "
               "samples, --count decks for each misreading (default 3), the size limits and the "
               "edge cases.",
    .example = "foresight gen --expose all --seed 1 > judge.in",
    .options = {options},
    .run = run_gen,
};
