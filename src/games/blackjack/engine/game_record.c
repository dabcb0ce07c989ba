#include "games/blackjack/engine/game_record.h"

static enum seat get_seat(const struct rule_tables *tables, struct blackjack_game game,
                          size_t offset)
{
    if (offset < INITIAL_DEAL_CARDS)
        return offset == 0 || offset == round_get_second_card_offset(tables->rules) ? SEAT_PLAYER
                                                                                    : SEAT_HOUSE;
    return offset - INITIAL_DEAL_CARDS < game.choice.draws ? SEAT_PLAYER : SEAT_HOUSE;
}

void game_record_init(struct game_record *record, const struct rule_tables *tables,
                      const struct deck *deck, struct blackjack_game game)
{
    hand_code hands[] = {[SEAT_PLAYER] = HAND_EMPTY, [SEAT_HOUSE] = HAND_EMPTY};
    record->game = game;
    record->card_count = choice_count_cards(game.choice);
    record->decision.count = 0;
    for (size_t offset = 0; offset < record->card_count; offset++) {
        const size_t position = game.start + offset;
        const enum seat seat = get_seat(tables, game, offset);
        const hand_code hand = hand_add_card(hands[seat], deck->cards[position]);
        hands[seat] = hand;
        record->cards[offset] = (struct dealt_card){
            .card = deck_get_card(deck, position),
            .seat = seat,
            .total = {tables->total[hand], tables->soft[hand], rule_tables_is_bust(tables, hand)},
            .wraps_deck = deck_wraps_at(deck, position),
        };
    }
    record->house_stands =
        !tables->house_draws[hands[SEAT_HOUSE]] && !rule_tables_is_bust(tables, hands[SEAT_HOUSE]);
}

struct hand game_record_get_hand(const struct game_record *record, enum seat seat,
                                 size_t dealt_count)
{
    struct hand hand = {};
    for (size_t offset = 0; offset < dealt_count; offset++) {
        if (record->cards[offset].seat == seat) {
            hand.cards[hand.count++] = record->cards[offset].card;
            hand.total = record->cards[offset].total;
        }
    }
    /* Only a soft hand's first ace counts 11. */
    bool has_eleven = hand.total.soft;
    for (size_t i = 0; i < hand.count; i++) {
        if (hand.cards[i].rank == CARD_ACE) {
            hand.ace_values[i] = has_eleven ? SOFT_ACE_VALUE : 1;
            has_eleven = false;
        }
    }
    return hand;
}
