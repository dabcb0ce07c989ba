/* A policy: one strategy and a set of rule variants. Zero-initialized, it is POLICY_CONTEST. */
#ifndef GAMES_BLACKJACK_ENGINE_POLICY_H
#define GAMES_BLACKJACK_ENGINE_POLICY_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"

enum strategy {
    STRATEGY_CONTEST,
    STRATEGY_WHOLE_DECK,
    STRATEGY_MOST_DRAWS,
    STRATEGY_FEWEST_CARDS,
    STRATEGY_COUNT,
};

enum rule {
    RULE_HIT_SOFT_17 = 1 << 0,
    RULE_BUST_LOSES = 1 << 1,
    RULE_STOP_AT_21 = 1 << 2,
    RULE_ACE_LOW = 1 << 3,
    RULE_DEAL_IN_PAIRS = 1 << 4,
    RULE_SKIP_WRAPPED = 1 << 5,
};

struct policy {
    enum strategy strategy;
    unsigned rules; /* bitmask of enum rule */
};

#define POLICY_CONTEST ((struct policy){.strategy = STRATEGY_CONTEST})

enum variant_kind {
    VARIANT_STRATEGY,
    VARIANT_RULE,
};

/* A named strategy or rule. */
struct variant {
    const char *name;  /* in flags and files */
    const char *label; /* display name, also accepted as input; nullptr means `name` */
    enum variant_kind kind;
    enum strategy strategy;
    enum rule rule;
    const char *description; /* one line */
};

/* The flags, the help, the rules screen and saved games all read this table. */
extern const struct variant variants[];
extern const size_t variant_count;

/* Returns "strategy" or "rule", as used in flags and saved games. */
const char *variant_get_kind_name(enum variant_kind kind);

/* Returns `policy` with its strategy replaced by `variant`, or with that rule added. */
struct policy policy_apply_variant(struct policy policy, const struct variant *variant);
bool policy_has_variant(struct policy policy, const struct variant *variant);
[[nodiscard]] bool policy_parse_variant(struct policy *policy, enum variant_kind kind,
                                        const char *name, struct error *error);
const char *variant_get_label(const struct variant *variant);
const char *strategy_get_label(enum strategy strategy);

/* Whether `policy` has `variant` and POLICY_CONTEST does not. */
bool policy_has_non_default_variant(struct policy policy, const struct variant *variant);

/* Appends " --strategy NAME --rule NAME ..." for each difference from POLICY_CONTEST. */
void policy_format_flags(struct buffer *out, struct policy policy);

/* Appends the variants' labels, such as "greedy" or "whole-deck + ace-low". */
void policy_format_names(struct buffer *out, struct policy policy);

#endif
