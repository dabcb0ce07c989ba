#include "cli/blackjack/deck_options.h"

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/rng.h"
#include "cli/blackjack/interactive_input.h"
#include "cli/command.h"
#include "games/blackjack/deck/deck_parser.h"

static struct {
    const char *deck;
    struct number_option cards;
    struct number_option packs;
    struct number_option seed;
    bool any_size;
    struct policy policy;
} option_values;

const struct option_spec deck_options[] = {
    {.name = "deck",
     .value = "CARDS",
     .help = "one deck: its cards alone, with no count",
     .text = &option_values.deck},
    CARDS_OPTION(&option_values.cards),
    PACKS_OPTION(&option_values.packs),
    SEED_OPTION(&option_values.seed),
    {.name = "any-size",
     .help = "allow 1 to 1000000 cards, not only 4 to 500",
     .flag = &option_values.any_size},
    {},
};

static bool parse_strategy(const char *text, void *policy, struct error *error)
{
    return policy_parse_variant(policy, VARIANT_STRATEGY, text, error);
}

static bool parse_rule(const char *text, void *policy, struct error *error)
{
    return policy_parse_variant(policy, VARIANT_RULE, text, error);
}

static void list_variants(struct buffer *out, enum variant_kind kind)
{
    for (size_t i = 0; i < variant_count; i++) {
        if (variants[i].kind == kind)
            option_append_help_entry(out, variants[i].name, variants[i].description);
    }
}

static void list_strategies(struct buffer *out)
{
    list_variants(out, VARIANT_STRATEGY);
}

static void list_rules(struct buffer *out)
{
    list_variants(out, VARIANT_RULE);
}

#define RULE_OPTION                                                                                \
    {.name = "rule",                                                                               \
     .value = "NAME",                                                                              \
     .help = "change a rule (see below); may be repeated",                                         \
     .read = parse_rule,                                                                           \
     .target = &option_values.policy,                                                              \
     .list_names = list_rules}

const struct option_spec policy_options[] = {
    {.name = "strategy",
     .value = "NAME",
     .help = "how to choose each draw (see below)",
     .read = parse_strategy,
     .target = &option_values.policy,
     .list_names = list_strategies},
    RULE_OPTION,
    {},
};

const struct option_spec rule_options[] = {RULE_OPTION, {}};

bool deck_options_allow_any_size(void)
{
    return option_values.any_size;
}

struct policy deck_options_get_policy(void)
{
    return option_values.policy;
}

struct number_option deck_options_get_seed(void)
{
    return option_values.seed;
}

bool deck_options_has_only_seed(void)
{
    return option_values.deck == nullptr && !option_values.cards.is_given &&
           !option_values.packs.is_given && !option_values.any_size &&
           option_values.policy.strategy == STRATEGY_CONTEST && option_values.policy.rules == 0;
}

static bool requests_random_deck(void)
{
    return option_values.seed.is_given || option_values.cards.is_given ||
           option_values.packs.is_given;
}

bool deck_options_specify_deck(void)
{
    return option_values.deck != nullptr || requests_random_deck();
}

bool deck_options_validate(const char *command_name, struct operands operands)
{
    if (option_values.cards.is_given && option_values.packs.is_given) {
        command_report_usage_error(command_name, "give --cards or --packs, but not both");
        return false;
    }
    const bool has_single_source = operands.count > 0
                                       ? !deck_options_specify_deck()
                                       : option_values.deck == nullptr || !requests_random_deck();
    if (!has_single_source)
        command_report_usage_error(
            command_name, "give files, or --deck, or --seed and --packs, but only one of them "
                          "(the cards of --deck go in quotes)");
    return has_single_source;
}

bool deck_options_add_deck(struct deck_list *list, struct error *error)
{
    const uint64_t card_count = option_get_or_default(option_values.cards, CARDS_PER_PACK);
    struct deck deck = {};
    bool ok = true;
    if (option_values.deck != nullptr) {
        ok = deck_parse_cards("--deck", option_values.deck, option_values.any_size, &deck, error);
    } else if (option_values.packs.is_given) {
        deck_generate_packs(&deck, option_get_or_default(option_values.seed, rng_generate_seed()),
                            (size_t)option_values.packs.value);
    } else {
        ok = deck_check_size(card_count, option_values.any_size, error);
        deck_generate_random(&deck, option_get_or_default(option_values.seed, rng_generate_seed()),
                             (size_t)card_count);
    }
    deck.is_fresh = deck.is_random && !option_values.seed.is_given;
    if (ok)
        deck_list_add(list, &deck);
    deck_free(&deck);
    return ok;
}

bool deck_options_load(struct operands operands, struct deck_list *decks, struct error *error)
{
    if (deck_options_specify_deck())
        return deck_options_add_deck(decks, error);
    if (operands.count == 0)
        deck_list_add_samples(decks);
    const bool any_size = deck_options_allow_any_size();
    for (char **path = operands.values; *path != nullptr; path++) {
        if (!(interactive_input_is_requested(*path)
                  ? interactive_input_read_decks(decks, any_size, error)
                  : deck_list_add_file(decks, *path, any_size, error)))
            return false;
    }
    return decks->count > 0 || FAIL(error, "no deck was typed");
}
