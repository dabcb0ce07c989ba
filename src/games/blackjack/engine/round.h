/*
 * One game in progress: deal, hit any number of times, stand. The functions are inline because they
 * form the solver's inner loop.
 */
#ifndef GAMES_BLACKJACK_ENGINE_ROUND_H
#define GAMES_BLACKJACK_ENGINE_ROUND_H

#include <stddef.h>
#include <stdint.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/rule_tables.h"

constexpr int INITIAL_DEAL_CARDS = 4;
constexpr int CARDS_DEALT_PER_HAND = INITIAL_DEAL_CARDS / 2;
constexpr int MAX_HAND_CARDS = 22; /* 22 aces, the last of which busts */
constexpr int MAX_CHOICES = MAX_HAND_CARDS - 1;

/* From worst to best. */
enum blackjack_result {
    RESULT_LOSS = -1,
    RESULT_TIE,
    RESULT_WIN,
};

/* A number of player draws, and the resulting totals. */
struct choice {
    unsigned draws;
    unsigned house_draws;
    int player_total;
    int house_total;
    enum blackjack_result result;
};

struct round {
    const struct rule_tables *tables;
    const uint8_t *next_card;
    hand_code player;
    hand_code house;
    unsigned draws;
};

static inline size_t choice_count_cards(struct choice choice)
{
    return (size_t)INITIAL_DEAL_CARDS + choice.draws + choice.house_draws;
}

/* Returns the offset (1 or 2) of the player's second card. The house's first has the other. */
static inline size_t round_get_second_card_offset(unsigned rules)
{
    return rules & RULE_DEAL_IN_PAIRS ? 1 : 2;
}

static inline struct round round_deal(const struct rule_tables *tables, const struct deck *deck,
                                      size_t start)
{
    const uint8_t *cards = deck->cards + start;
    const size_t second_offset = round_get_second_card_offset(tables->rules);
    return (struct round){
        .tables = tables,
        .next_card = cards + INITIAL_DEAL_CARDS,
        .player = hand_add_card(hand_add_card(HAND_EMPTY, cards[0]), cards[second_offset]),
        .house = hand_add_card(hand_add_card(HAND_EMPTY, cards[3 - second_offset]), cards[3]),
    };
}

static inline bool round_can_hit(const struct round *round)
{
    return round->tables->player_can_draw[round->player];
}

/* Requires round_can_hit(). */
static inline void round_hit(struct round *round)
{
    round->player = hand_add_card(round->player, *round->next_card++);
    round->draws++;
}

/* Deals the game at `start`, then hits `draws` times or as often as the rules allow. */
static inline struct round round_deal_and_hit(const struct rule_tables *tables,
                                              const struct deck *deck, size_t start, size_t draws)
{
    struct round round = round_deal(tables, deck, start);
    while (round.draws < draws && round_can_hit(&round))
        round_hit(&round);
    return round;
}

static inline enum blackjack_result round_compare_strengths(unsigned player_strength,
                                                            unsigned house_strength)
{
    /* Branchless, because the result is unpredictable. */
    return (enum blackjack_result)((player_strength > house_strength) -
                                   (player_strength < house_strength));
}

/* Returns the result of standing now. `round` is unchanged, so the caller may still hit. */
static inline struct choice round_stand(const struct round *round)
{
    /*
     * The house draws until it stands. That branch is unpredictable, so it is tested once per
     * UNROLL_COUNT cards; `next_house_hand` leaves a standing hand unchanged.
     */
    constexpr int UNROLL_COUNT = 3;
    const struct rule_tables *tables = round->tables;
    const bool is_immediate_loss = rule_tables_is_immediate_loss(tables, round->player);

    size_t house = round->house;
    unsigned house_draws = 0;
    for (const uint8_t *card = round->next_card; !is_immediate_loss; card += UNROLL_COUNT) {
#pragma GCC unroll 3
        for (int i = 0; i < UNROLL_COUNT; i++) {
            house_draws += tables->house_draws[house];
            house = tables->next_house_hand[card[i]][house];
        }
        if (!tables->house_draws[house])
            break;
    }

    return (struct choice){
        .draws = round->draws,
        .house_draws = house_draws,
        .player_total = tables->total[round->player],
        .house_total = tables->total[house],
        .result = round_compare_strengths(tables->strength[round->player], tables->strength[house]),
    };
}

#endif
