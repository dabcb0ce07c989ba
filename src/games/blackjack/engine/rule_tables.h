/* The blackjack rules as lookup tables, indexed by a one-byte encoding of a hand. */
#ifndef GAMES_BLACKJACK_ENGINE_RULE_TABLES_H
#define GAMES_BLACKJACK_ENGINE_RULE_TABLES_H

#include <stdint.h>

#include "games/blackjack/deck/card.h"
#include "games/blackjack/engine/policy.h"

constexpr int BLACKJACK_TOTAL = 21;
constexpr int HOUSE_STAND_TOTAL = 17;
constexpr int SOFT_ACE_VALUE = 11;

/* The sum of a hand's cards (at most 31), plus HAND_HAS_ACE if it contains an ace. */
typedef uint8_t hand_code;

constexpr int HAND_EMPTY = 0;
constexpr int HAND_HAS_ACE = 32;
constexpr int HAND_CODE_COUNT = 64;

static inline hand_code hand_add_card(hand_code hand, uint8_t card)
{
    return (hand_code)((hand + card) | (card == CARD_ACE ? HAND_HAS_ACE : 0));
}

/* Returns the total with every ace counted as 1. */
static inline int hand_get_hard_total(hand_code hand)
{
    return hand % HAND_HAS_ACE;
}

struct rule_tables {
    unsigned rules; /* bitmask of enum rule */
    uint8_t total[HAND_CODE_COUNT];
    uint8_t strength[HAND_CODE_COUNT]; /* the total, but 0 for every bust: two busts tie */
    bool soft[HAND_CODE_COUNT];        /* an ace counts 11 */
    bool player_can_draw[HAND_CODE_COUNT];
    bool house_draws[HAND_CODE_COUNT];
    /* The house's hand after the next card, by [card][hand]. A standing hand is unchanged. */
    hand_code next_house_hand[CARD_TEN + 1][HAND_CODE_COUNT];
};

void rule_tables_init(struct rule_tables *tables, unsigned rules);

/* Whether the player's `hand` loses before the house draws. */
static inline bool rule_tables_is_immediate_loss(const struct rule_tables *tables, hand_code hand)
{
    return (tables->rules & RULE_BUST_LOSES) && tables->strength[hand] == 0;
}

static inline bool rule_tables_is_bust(const struct rule_tables *tables, hand_code hand)
{
    return tables->total[hand] > BLACKJACK_TOTAL;
}

#endif
