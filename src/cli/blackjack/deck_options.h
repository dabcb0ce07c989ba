/* The shared options that select the decks, the strategy and the rules. */
#ifndef CLI_BLACKJACK_DECK_OPTIONS_H
#define CLI_BLACKJACK_DECK_OPTIONS_H

#include "base/error.h"
#include "cli/options.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/engine/policy.h"

#define DECKS_USAGE "[FILE... | - | --deck CARDS | --seed N]"

#define CARDS_OPTION(destination)                                                                  \
    {.name = "cards",                                                                              \
     .value = "N",                                                                                 \
     .help = "cards in a random deck (default 52)",                                                \
     .number = (destination),                                                                      \
     .low = 1,                                                                                     \
     .high = DECK_ANY_SIZE_MAX_CARDS}

#define PACKS_OPTION(destination)                                                                  \
    {.name = "packs",                                                                              \
     .value = "N",                                                                                 \
     .help = "shuffle that many real packs of 52",                                                 \
     .number = (destination),                                                                      \
     .low = 1,                                                                                     \
     .high = DECK_MAX_PACKS}

extern const struct option_spec deck_options[];
extern const struct option_spec policy_options[];
/* policy_options without --strategy. */
extern const struct option_spec rule_options[];

/* The parsed option values. */
bool deck_options_allow_any_size(void);
struct policy deck_options_get_policy(void);
struct number_option deck_options_get_seed(void);

/* Whether no deck option and no policy option is given, apart from --seed. */
bool deck_options_has_only_seed(void);

/* Reports a usage error and returns false if more than one source of decks is given. */
bool deck_options_validate(const char *command_name, struct operands operands);

/* Whether the options specify a deck, by its cards or as a random deck. */
bool deck_options_specify_deck(void);
[[nodiscard]] bool deck_options_add_deck(struct deck_list *list, struct error *error);

/* Appends the decks from the options or `operands`, or the samples if there are none. */
[[nodiscard]] bool deck_options_load(struct operands operands, struct deck_list *decks,
                                     struct error *error);

#endif
