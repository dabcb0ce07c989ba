/*
 * Defines the rules. Each is evaluated once per hand code, so the engine needs only table lookups.
 */
#include "games/blackjack/engine/rule_tables.h"

constexpr int ACE_BONUS = SOFT_ACE_VALUE - CARD_ACE;

void rule_tables_init(struct rule_tables *tables, unsigned rules)
{
    tables->rules = rules;
    for (unsigned code = 0; code < HAND_CODE_COUNT; code++) {
        const hand_code hand = (hand_code)code;
        const int sum = hand_get_hard_total(hand);
        const bool soft =
            (hand & HAND_HAS_ACE) && sum + ACE_BONUS <= BLACKJACK_TOTAL && !(rules & RULE_ACE_LOW);
        const int total = soft ? sum + ACE_BONUS : sum;
        const bool house_draws = total < HOUSE_STAND_TOTAL ||
                                 (total == HOUSE_STAND_TOTAL && soft && (rules & RULE_HIT_SOFT_17));

        tables->total[hand] = (uint8_t)total;
        tables->strength[hand] = total > BLACKJACK_TOTAL ? 0 : (uint8_t)total;
        tables->soft[hand] = soft;
        tables->player_can_draw[hand] =
            rules & RULE_STOP_AT_21 ? total < BLACKJACK_TOTAL : total <= BLACKJACK_TOTAL;
        tables->house_draws[hand] = house_draws;
        for (unsigned card = 0; card <= CARD_TEN; card++)
            tables->next_house_hand[card][hand] =
                house_draws ? hand_add_card(hand, (uint8_t)card) : hand;
    }
}
