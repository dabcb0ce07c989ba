/* Plays one card at a time, as a student's program does, and applies each enabled defect. */
#include "grader/blackjack/diagnosis/bug_simulator.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/engine/round.h"

constexpr int HIGH_ACE = 11;
constexpr int RESULT_WEIGHT = DECK_ANY_SIZE_MAX_CARDS;

static void apply_variant(struct bug_simulator *simulator, struct bug_variant variant)
{
    const struct known_bug *bug = variant.bug;
    simulator->defects |= bug->defect;
    if (bug->policy.strategy != STRATEGY_CONTEST)
        simulator->strategy = bug->policy.strategy;
    if (bug->defect == DEFECT_DRAW_LIMIT)
        simulator->draw_limit = variant.index;
    if (bug->defect == DEFECT_BUST_CAN_WIN)
        simulator->double_bust_rule = (enum double_bust_rule)variant.index;
}

bool bug_simulator_init(struct bug_simulator *simulator, struct bug_variant first,
                        struct bug_variant second)
{
    *simulator = (struct bug_simulator){.draw_limit = MAX_HAND_CARDS};
    apply_variant(simulator, first);
    apply_variant(simulator, second);
    struct rule_tables *tables = &simulator->rule_tables;
    rule_tables_init(tables, first.bug->policy.rules | second.bug->policy.rules);
    for (size_t hand = 0; hand < HAND_CODE_COUNT; hand++) {
        if ((simulator->defects & DEFECT_HOUSE_STANDS_ON_16) &&
            tables->total[hand] == HOUSE_STAND_TOTAL - 1)
            tables->house_draws[hand] = false;
        if ((simulator->defects & DEFECT_HOUSE_DRAWS_ON_17) &&
            tables->total[hand] == HOUSE_STAND_TOTAL)
            tables->house_draws[hand] = true;
    }
    if (first.bug == second.bug)
        return first.index == second.index;
    return first.bug->policy.strategy == STRATEGY_CONTEST ||
           second.bug->policy.strategy == STRATEGY_CONTEST;
}

struct simulated_hand {
    hand_code code;
    int ace_count;
};

static void draw_card(const struct bug_simulator *simulator, struct simulated_hand *hand,
                      const struct deck *deck, size_t position)
{
    const size_t wrap_offset = simulator->defects & DEFECT_WRAPS_TO_SECOND_CARD ? 1 : 0;
    while (position >= deck->count)
        position -= MAX(deck->count - wrap_offset, 1U);
    const uint8_t card = deck->cards[position];

    hand->ace_count += card == CARD_ACE;
    if (card == CARD_ACE && (simulator->defects & DEFECT_ACE_NEVER_DROPS))
        hand->code = (hand_code)(hand->code +
                                 (hand->code + HIGH_ACE <= BLACKJACK_TOTAL ? HIGH_ACE : CARD_ACE));
    else
        hand->code = hand_add_card(hand->code, card);
    if (hand->ace_count > 1 && (simulator->defects & DEFECT_ALL_ACES_ALIKE))
        hand->code = (hand_code)hand_get_hard_total(hand->code); /* two aces at 11 would bust */
}

static enum blackjack_result compare_hands(const struct bug_simulator *simulator, hand_code player,
                                           hand_code house)
{
    const struct rule_tables *tables = &simulator->rule_tables;
    if ((simulator->defects & DEFECT_BUST_CAN_WIN) && rule_tables_is_bust(tables, player)) {
        if (!rule_tables_is_bust(tables, house) || simulator->double_bust_rule == DOUBLE_BUST_WIN)
            return RESULT_WIN;
        if (simulator->double_bust_rule == DOUBLE_BUST_COMPARE)
            return round_compare_strengths(tables->total[player], tables->total[house]);
    }
    return round_compare_strengths(tables->strength[player], tables->strength[house]);
}

/* `future_values[i]` is the best objective value from position i; nullptr except for whole-deck. */
static int64_t compute_objective(const struct bug_simulator *simulator, struct blackjack_game game,
                                 const int64_t *future_values)
{
    const int result = game.choice.result * RESULT_WEIGHT;
    if (future_values != nullptr)
        return (game.counted ? result + (result > 0) : 0) + future_values[game_get_end(game)];
    if (simulator->strategy == STRATEGY_FEWEST_CARDS)
        return result - (int)choice_count_cards(game.choice);
    return result + (simulator->strategy == STRATEGY_MOST_DRAWS ? (int)game.choice.draws : 0);
}

struct simulated_round {
    size_t start;
    struct simulated_hand player;
    struct simulated_hand house;
    unsigned draws;
};

static struct simulated_round deal_round(const struct bug_simulator *simulator,
                                         const struct deck *deck, size_t start)
{
    const size_t second_offset = round_get_second_card_offset(simulator->rule_tables.rules);
    struct simulated_round round = {.start = start};
    for (size_t i = 0; i < INITIAL_DEAL_CARDS; i++)
        draw_card(simulator, i == 0 || i == second_offset ? &round.player : &round.house, deck,
                  start + i);
    return round;
}

static void hit_round(const struct bug_simulator *simulator, const struct deck *deck,
                      struct simulated_round *round)
{
    draw_card(simulator, &round->player, deck, round->start + INITIAL_DEAL_CARDS + round->draws++);
}

static struct blackjack_game finish_round(const struct bug_simulator *simulator,
                                          const struct deck *deck, struct simulated_round round)
{
    const struct rule_tables *tables = &simulator->rule_tables;
    const bool is_immediate_loss = rule_tables_is_immediate_loss(tables, round.player.code);
    struct choice choice = {.draws = round.draws, .player_total = tables->total[round.player.code]};
    for (; tables->house_draws[round.house.code] && !is_immediate_loss; choice.house_draws++)
        draw_card(simulator, &round.house, deck, round.start + choice_count_cards(choice));
    choice.house_total = tables->total[round.house.code];
    choice.result = is_immediate_loss
                        ? RESULT_LOSS
                        : compare_hands(simulator, round.player.code, round.house.code);
    return game_from_choice(tables, deck, round.start, choice);
}

static struct blackjack_game simulate_game(const struct bug_simulator *simulator,
                                           const struct deck *deck, size_t start,
                                           const int64_t *future_values)
{
    struct blackjack_game best = {};
    for (struct simulated_round round = deal_round(simulator, deck, start);;
         hit_round(simulator, deck, &round)) {
        const struct blackjack_game game = finish_round(simulator, deck, round);
        if (round.draws == 0 || compute_objective(simulator, game, future_values) >
                                    compute_objective(simulator, best, future_values))
            best = game;
        const bool stops_searching =
            (simulator->defects & DEFECT_STOPS_AT_A_TIE) && game.choice.result != RESULT_LOSS;
        if (stops_searching || !simulator->rule_tables.player_can_draw[round.player.code] ||
            (int)round.draws == simulator->draw_limit)
            return best;
    }
}

struct blackjack_game bug_simulator_choose_game(const struct bug_simulator *simulator,
                                                const struct deck *deck, size_t start)
{
    return simulate_game(simulator, deck, start, nullptr);
}

struct blackjack_game bug_simulator_play_draws(const struct bug_simulator *simulator,
                                               const struct deck *deck, size_t start,
                                               unsigned draws)
{
    struct simulated_round round = deal_round(simulator, deck, start);
    while (round.draws < draws && simulator->rule_tables.player_can_draw[round.player.code])
        hit_round(simulator, deck, &round);
    return finish_round(simulator, deck, round);
}

size_t bug_simulator_get_start_limit(const struct bug_simulator *simulator, const struct deck *deck)
{
    const size_t limit = deck->count + (simulator->defects & DEFECT_EXTRA_GAME ? 1 : 0);
    return simulator->defects & DEFECT_NEEDS_FOUR_CARDS
               ? limit - MIN(limit, (size_t)INITIAL_DEAL_CARDS - 1)
               : limit;
}

struct tally bug_simulator_predict_answer(const struct bug_simulator *simulator,
                                          const struct deck *deck)
{
    const size_t end = bug_simulator_get_start_limit(simulator, deck);
    int64_t *future_values = simulator->strategy == STRATEGY_WHOLE_DECK
                                 ? alloc_zeroed(deck->count + DECK_PADDING, sizeof *future_values)
                                 : nullptr;
    for (size_t start = end; future_values != nullptr && start-- > 0;)
        future_values[start] = compute_objective(
            simulator, simulate_game(simulator, deck, start, future_values), future_values);

    struct tally tally = {};
    for (size_t start = 0; start < end;) {
        const struct blackjack_game game = simulate_game(simulator, deck, start, future_values);
        tally_add(&tally, game);
        start = game_get_end(game);
    }
    free(future_values);
    if (simulator->defects & DEFECT_SWAPS_LOSSES_AND_TIES)
        return (struct tally){.wins = tally.wins, .losses = tally.ties, .ties = tally.losses};
    return tally;
}
