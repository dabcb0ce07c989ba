#include "games/blackjack/engine/policy.h"

#include <string.h>

#include "base/macros.h"
#include "base/name_table.h"

/* The strategies come first, in the order of their enum. */
const struct variant variants[] = {
    {
        .name = "contest",
        .label = "greedy",
        .kind = VARIANT_STRATEGY,
        .strategy = STRATEGY_CONTEST,
        .description = "each game's best result, with the fewest draws",
    },
    {
        .name = "whole-deck",
        .kind = VARIANT_STRATEGY,
        .strategy = STRATEGY_WHOLE_DECK,
        .description = "plans across games for the most wins minus losses",
    },
    {
        .name = "most-draws",
        .kind = VARIANT_STRATEGY,
        .strategy = STRATEGY_MOST_DRAWS,
        .description = "of equal results, takes the most draws",
    },
    {
        .name = "fewest-cards",
        .kind = VARIANT_STRATEGY,
        .strategy = STRATEGY_FEWEST_CARDS,
        .description = "of equal results, the fewest cards in both hands",
    },
    {
        .name = "hit-soft-17",
        .kind = VARIANT_RULE,
        .rule = RULE_HIT_SOFT_17,
        .description = "the house draws on soft 17",
    },
    {
        .name = "bust-loses",
        .kind = VARIANT_RULE,
        .rule = RULE_BUST_LOSES,
        .description = "your bust loses at once; the house draws nothing",
    },
    {
        .name = "stop-at-21",
        .kind = VARIANT_RULE,
        .rule = RULE_STOP_AT_21,
        .description = "you may not draw at 21",
    },
    {
        .name = "ace-low",
        .kind = VARIANT_RULE,
        .rule = RULE_ACE_LOW,
        .description = "an ace always counts 1",
    },
    {
        .name = "deal-in-pairs",
        .kind = VARIANT_RULE,
        .rule = RULE_DEAL_IN_PAIRS,
        .description = "you get the first two cards, the house the next two",
    },
    {
        .name = "skip-wrapped",
        .kind = VARIANT_RULE,
        .rule = RULE_SKIP_WRAPPED,
        .description = "a game that reuses the deck is not counted",
    },
};

const size_t variant_count = COUNT_OF(variants);

const char *variant_get_kind_name(enum variant_kind kind)
{
    return kind == VARIANT_RULE ? "rule" : "strategy";
}

struct policy policy_apply_variant(struct policy policy, const struct variant *variant)
{
    if (variant->kind == VARIANT_RULE)
        policy.rules |= variant->rule;
    else
        policy.strategy = variant->strategy;
    return policy;
}

bool policy_has_variant(struct policy policy, const struct variant *variant)
{
    if (variant->kind == VARIANT_RULE)
        return (policy.rules & variant->rule) != 0;
    return policy.strategy == variant->strategy;
}

bool policy_parse_variant(struct policy *policy, enum variant_kind kind, const char *name,
                          struct error *error)
{
    struct name_list names = {.category = variant_get_kind_name(kind)};
    for (size_t i = 0; i < variant_count; i++) {
        if (variants[i].kind != kind)
            continue;
        if (strcmp(name, variants[i].name) == 0 ||
            strcmp(name, variant_get_label(&variants[i])) == 0) {
            *policy = policy_apply_variant(*policy, &variants[i]);
            return true;
        }
        name_list_append(&names, variants[i].name);
    }
    size_t unused;
    return name_list_find(&names, name, &unused, error); /* always fails, listing the valid names */
}

const char *variant_get_label(const struct variant *variant)
{
    return variant->label != nullptr ? variant->label : variant->name;
}

const char *strategy_get_label(enum strategy strategy)
{
    return variant_get_label(&variants[strategy]);
}

bool policy_has_non_default_variant(struct policy policy, const struct variant *variant)
{
    return policy_has_variant(policy, variant) && !policy_has_variant(POLICY_CONTEST, variant);
}

void policy_format_flags(struct buffer *out, struct policy policy)
{
    for (size_t i = 0; i < variant_count; i++) {
        if (policy_has_non_default_variant(policy, &variants[i]))
            buffer_format(out, " --%s %s", variant_get_kind_name(variants[i].kind),
                          variants[i].name);
    }
}

void policy_format_names(struct buffer *out, struct policy policy)
{
    for (size_t i = 0; i < variant_count; i++) {
        if (policy_has_variant(policy, &variants[i]))
            buffer_format(out, "%s%s", variants[i].kind == VARIANT_RULE ? " + " : "",
                          variant_get_label(&variants[i]));
    }
}
