/*
 * An expectimax search. It tries every value of the next hidden card, weighted by the number of
 * hidden cards of that value, and takes the better move at each choice. Many card orders reach the
 * same position, so the result of each position is cached.
 *
 * The cache also makes the search resumable: each step restarts at the root, and skips the cached
 * positions.
 */
#include "games/blackjack/play/odds.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/hash_table.h"
#include "base/macros.h"
#include "base/rng.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/engine/rule_tables.h"

constexpr size_t MAX_UPCOMING_CARDS = GAME_MAX_CARDS;
constexpr size_t POSITIONS_PER_STEP = 2000;
/* From this sum on, recomputing is faster than a cache lookup. */
constexpr int MIN_UNCACHED_HOUSE_SUM = 13;
/* The highest hard totals: a ten drawn on 21, and on 16. */
constexpr int MAX_PLAYER_POINTS = BLACKJACK_TOTAL + CARD_TEN;
constexpr int MAX_HOUSE_POINTS = HOUSE_STAND_TOTAL - 1 + CARD_TEN;
/* In `upcoming`: the same hidden card as `deck_count` entries earlier. */
constexpr uint8_t CARD_REPEATED = CARD_TEN + 1;

/* The outcomes of the house hand. Its totals from 17 to 21 start at HOUSE_FIRST_TOTAL. */
enum { HOUSE_UNCOUNTED, HOUSE_BUST, HOUSE_FIRST_TOTAL };
constexpr int HOUSE_OUTCOME_COUNT = HOUSE_FIRST_TOTAL + BLACKJACK_TOTAL - HOUSE_STAND_TOTAL + 1;

union cache_entry {
    double outcomes[HOUSE_OUTCOME_COUNT]; /* the probability of each house outcome */
    struct outcome_probabilities probabilities;
};

struct odds_search {
    struct rule_tables tables;
    hand_code player_hand;
    hand_code house_hand;
    size_t lookahead;
    size_t deck_count;
    size_t cards_before_wrap; /* the upcoming cards before the deck is reused */
    bool has_wrapped;
    size_t max_points;                /* the total that both hands can still draw */
    bool order_matters;               /* whether a hidden card can be drawn twice in this game */
    uint64_t card_keys[CARD_TEN + 1]; /* used unless `order_matters` */

    /* The current position. */
    uint8_t upcoming[MAX_UPCOMING_CARDS];
    size_t hidden_counts[CARD_TEN + 1];
    size_t hidden_total;
    uint64_t revealed_key; /* the hash of the cards that the search has revealed */

    struct hash_table cache;
    size_t step_limit; /* the cache size at which the current step stops */
};

double odds_compute_expected_net(struct outcome_probabilities probabilities)
{
    return probabilities.win - probabilities.loss;
}

double odds_get_move_net(struct odds odds, bool is_hit)
{
    return odds_compute_expected_net(is_hit ? odds.hit : odds.stand);
}

/*
 * Zobrist hashing: the key of a position is the sum of a pseudorandom number for each of its
 * components. Two positions collide with probability 2^-64.
 */
enum key_component { KEY_REVEALED_CARD = 1, KEY_VISIBLE_CARD, KEY_PLAYER_HAND, KEY_HOUSE_HAND };

static uint64_t compute_key(enum key_component component, size_t offset, unsigned value)
{
    return rng_next(&(struct rng){(uint64_t)component << 32 | offset << 8 | value});
}

static uint64_t get_reveal_key(const struct odds_search *search, size_t offset, uint8_t card)
{
    return search->order_matters ? compute_key(KEY_REVEALED_CARD, offset, card)
                                 : search->card_keys[card];
}

static void reveal_card(struct odds_search *search, size_t offset, uint8_t card)
{
    search->upcoming[offset] = card;
    search->hidden_counts[card]--;
    search->hidden_total--;
    search->revealed_key += get_reveal_key(search, offset, card);
}

static void hide_card(struct odds_search *search, size_t offset, uint8_t card)
{
    search->upcoming[offset] = CARD_HIDDEN;
    search->hidden_counts[card]++;
    search->hidden_total++;
    search->revealed_key -= get_reveal_key(search, offset, card);
}

static uint8_t get_card(const struct odds_search *search, size_t offset)
{
    while (search->upcoming[offset] == CARD_REPEATED)
        offset -= search->deck_count;
    return search->upcoming[offset];
}

static double get_card_probability(const struct odds_search *search, uint8_t card)
{
    return (double)search->hidden_counts[card] / (double)search->hidden_total;
}

static bool is_step_limit_reached(const struct odds_search *search)
{
    return search->cache.count >= search->step_limit;
}

static bool is_game_uncounted(const struct odds_search *search, size_t drawn_count)
{
    return (search->tables.rules & RULE_SKIP_WRAPPED) &&
           (search->has_wrapped || drawn_count > search->cards_before_wrap);
}

/* The outcome of a final `house_hand`, after `drawn_count` upcoming cards are drawn. */
static int get_house_outcome(const struct odds_search *search, hand_code house_hand,
                             size_t drawn_count)
{
    if (is_game_uncounted(search, drawn_count))
        return HOUSE_UNCOUNTED;
    return rule_tables_is_bust(&search->tables, house_hand)
               ? HOUSE_BUST
               : HOUSE_FIRST_TOTAL + search->tables.total[house_hand] - HOUSE_STAND_TOTAL;
}

static void accumulate_house_outcomes(struct odds_search *search, hand_code house_hand,
                                      size_t offset, double weight,
                                      double outcomes[HOUSE_OUTCOME_COUNT]);

/* Branches on the hidden card at `offset`, which the house must draw. */
static void accumulate_house_draws(struct odds_search *search, hand_code house_hand, size_t offset,
                                   double weight, double outcomes[HOUSE_OUTCOME_COUNT])
{
    const double weight_per_card = weight / (double)search->hidden_total;
    for (uint8_t card = CARD_ACE; card <= (uint8_t)CARD_TEN; card++) {
        const hand_code next_hand = hand_add_card(house_hand, card);
        const double card_weight = weight_per_card * (double)search->hidden_counts[card];
        if (!search->tables.house_draws[next_hand]) {
            outcomes[get_house_outcome(search, next_hand, offset + 1)] += card_weight;
        } else if (search->hidden_counts[card] > 0 && !is_step_limit_reached(search)) {
            reveal_card(search, offset, card);
            accumulate_house_outcomes(search, next_hand, offset + 1, card_weight, outcomes);
            hide_card(search, offset, card);
        }
    }
}

/* Adds `weight` times each probability to `outcomes`. The house draws from `offset` on. */
static void accumulate_house_outcomes(struct odds_search *search, hand_code house_hand,
                                      size_t offset, double weight,
                                      double outcomes[HOUSE_OUTCOME_COUNT])
{
    const struct rule_tables *tables = &search->tables;
    for (; tables->house_draws[house_hand] && get_card(search, offset) != CARD_HIDDEN; offset++)
        house_hand = hand_add_card(house_hand, get_card(search, offset));
    if (!tables->house_draws[house_hand]) {
        outcomes[get_house_outcome(search, house_hand, offset)] += weight;
        return;
    }
    if (hand_get_hard_total(house_hand) >= MIN_UNCACHED_HOUSE_SUM) {
        accumulate_house_draws(search, house_hand, offset, weight, outcomes);
        return;
    }

    const uint64_t key = search->revealed_key + compute_key(KEY_HOUSE_HAND, 0, house_hand);
    union cache_entry entry = {};
    if (!hash_table_find(&search->cache, key, &entry)) {
        accumulate_house_draws(search, house_hand, offset, 1, entry.outcomes);
        if (!is_step_limit_reached(search))
            hash_table_insert(&search->cache, key, &entry);
    }
    for (int outcome = 0; outcome < HOUSE_OUTCOME_COUNT; outcome++)
        outcomes[outcome] += weight * entry.outcomes[outcome];
}

static struct outcome_probabilities evaluate_stand(struct odds_search *search,
                                                   hand_code player_hand, size_t draw_count)
{
    const struct rule_tables *tables = &search->tables;
    if (rule_tables_is_immediate_loss(tables, player_hand))
        return is_game_uncounted(search, draw_count) ? (struct outcome_probabilities){.tie = 1}
                                                     : (struct outcome_probabilities){.loss = 1};

    double outcomes[HOUSE_OUTCOME_COUNT] = {};
    accumulate_house_outcomes(search, search->house_hand, draw_count, 1, outcomes);
    struct outcome_probabilities probabilities = {.tie = outcomes[HOUSE_UNCOUNTED]};
    for (int outcome = HOUSE_BUST; outcome < HOUSE_OUTCOME_COUNT; outcome++) {
        const unsigned house_strength =
            outcome == HOUSE_BUST ? 0 : (unsigned)(HOUSE_STAND_TOTAL + outcome - HOUSE_FIRST_TOTAL);
        const enum blackjack_result result =
            round_compare_strengths(tables->strength[player_hand], house_strength);
        if (result == RESULT_WIN)
            probabilities.win += outcomes[outcome];
        else if (result == RESULT_TIE)
            probabilities.tie += outcomes[outcome];
        else
            probabilities.loss += outcomes[outcome];
    }
    return probabilities;
}

static struct outcome_probabilities evaluate_hit(struct odds_search *search, hand_code player_hand,
                                                 size_t draw_count);

static bool is_hit_better(struct outcome_probabilities hit, struct outcome_probabilities stand)
{
    const double tolerance = 1e-12; /* exceeds the rounding error of the sums */
    return odds_compute_expected_net(hit) > odds_compute_expected_net(stand) + tolerance;
}

static struct outcome_probabilities evaluate_best_move(struct odds_search *search,
                                                       hand_code player_hand, size_t draw_count)
{
    uint64_t key = search->revealed_key + compute_key(KEY_PLAYER_HAND, draw_count, player_hand);
    for (size_t offset = draw_count;
         offset < MIN(draw_count + search->lookahead, MAX_UPCOMING_CARDS); offset++)
        key += compute_key(KEY_VISIBLE_CARD, offset, search->upcoming[offset]);

    union cache_entry entry;
    if (hash_table_find(&search->cache, key, &entry))
        return entry.probabilities;
    entry.probabilities = evaluate_stand(search, player_hand, draw_count);
    if (search->tables.player_can_draw[player_hand]) {
        const struct outcome_probabilities hit = evaluate_hit(search, player_hand, draw_count);
        if (is_hit_better(hit, entry.probabilities))
            entry.probabilities = hit;
    }
    if (!is_step_limit_reached(search))
        hash_table_insert(&search->cache, key, &entry);
    return entry.probabilities;
}

/* Whether the card that a hit makes visible is hidden now, and can change a later choice. */
static bool is_next_reveal_relevant(const struct odds_search *search, hand_code player_hand,
                                    size_t draw_count)
{
    const size_t offset = draw_count + search->lookahead;
    if (offset >= MAX_UPCOMING_CARDS || search->upcoming[offset] != CARD_HIDDEN)
        return false;
    size_t preceding_points = 0;
    for (size_t i = 0; i < offset; i++)
        preceding_points += get_card(search, i);
    const bool ends_player_turn =
        search->lookahead > 0 &&
        !search->tables.player_can_draw[hand_add_card(player_hand, get_card(search, draw_count))];
    return preceding_points < search->max_points && !ends_player_turn;
}

static struct outcome_probabilities evaluate_hit(struct odds_search *search, hand_code player_hand,
                                                 size_t draw_count)
{
    if (!is_next_reveal_relevant(search, player_hand, draw_count))
        return evaluate_best_move(search, hand_add_card(player_hand, get_card(search, draw_count)),
                                  draw_count + 1);

    struct outcome_probabilities sum = {};
    const size_t offset = draw_count + search->lookahead;
    for (uint8_t card = CARD_ACE; card <= CARD_TEN && !is_step_limit_reached(search); card++) {
        if (search->hidden_counts[card] == 0)
            continue;
        const double probability = get_card_probability(search, card);
        reveal_card(search, offset, card);
        const struct outcome_probabilities subtree = evaluate_best_move(
            search, hand_add_card(player_hand, get_card(search, draw_count)), draw_count + 1);
        hide_card(search, offset, card);
        sum.win += probability * subtree.win;
        sum.tie += probability * subtree.tie;
        sum.loss += probability * subtree.loss;
    }
    return sum;
}

/* Cards that became visible after card `next_index` was next are treated as hidden again. */
static void init_upcoming_cards(struct odds_search *search, const struct visible_state *state,
                                size_t next_index)
{
    const struct deck *deck = &state->deck;
    const size_t visible_end_index = visible_state_get_end_index(state, next_index);
    memcpy(search->hidden_counts, state->hidden_counts, sizeof search->hidden_counts);
    for (size_t index = visible_end_index; index < state->visible_count; index++)
        search->hidden_counts[deck->cards[index]]++;
    search->hidden_total = deck->count - visible_end_index;

    for (size_t offset = 0; offset < MAX_UPCOMING_CARDS; offset++) {
        const size_t index = (next_index + offset) % deck->count;
        if (index < visible_end_index)
            search->upcoming[offset] = deck->cards[index];
        else
            search->upcoming[offset] =
                next_index + offset < deck->count ? CARD_HIDDEN : CARD_REPEATED;
    }

    /* A hidden card is drawn twice only if one game can use the whole deck. */
    size_t deck_points = 0;
    for (size_t index = 0; index < MIN(visible_end_index, search->max_points); index++)
        deck_points += deck->cards[index];
    for (size_t card = CARD_ACE; card <= CARD_TEN; card++)
        deck_points += card * search->hidden_counts[card];
    search->order_matters = deck_points < search->max_points;
}

struct odds_search *odds_search_create(const struct visible_state *state, size_t start_index,
                                       unsigned draw_count)
{
    const struct round round =
        round_deal_and_hit(&state->tables, &state->deck, start_index, draw_count);
    const size_t next_index = start_index + INITIAL_DEAL_CARDS + draw_count;
    struct odds_search *search = alloc_zeroed(1, sizeof *search);
    *search = (struct odds_search){
        .tables = state->tables,
        .player_hand = round.player,
        .house_hand = round.house,
        .lookahead = state->lookahead,
        .deck_count = state->deck.count,
        .cards_before_wrap = deck_count_remaining(&state->deck, next_index),
        .has_wrapped = next_index > state->deck.count,
        .max_points = (size_t)(MAX_PLAYER_POINTS - hand_get_hard_total(round.player) +
                               MAX_HOUSE_POINTS - hand_get_hard_total(round.house)),
        .cache = {.value_size = sizeof(union cache_entry)},
    };
    for (unsigned card = CARD_ACE; card <= CARD_TEN; card++)
        search->card_keys[card] = compute_key(KEY_REVEALED_CARD, 0, card);
    init_upcoming_cards(search, state, next_index);
    return search;
}

void odds_search_free(struct odds_search *search)
{
    if (search != nullptr)
        hash_table_free(&search->cache);
    free(search);
}

struct odds odds_search_step(struct odds_search *search)
{
    search->step_limit = search->cache.count + POSITIONS_PER_STEP;
    struct odds odds = {
        .status = ODDS_KNOWN,
        .stand = evaluate_stand(search, search->player_hand, 0),
        .may_hit = search->tables.player_can_draw[search->player_hand],
    };
    if (odds.may_hit)
        odds.hit = evaluate_hit(search, search->player_hand, 0);
    odds.should_hit = odds.may_hit && is_hit_better(odds.hit, odds.stand);
    if (!is_step_limit_reached(search))
        return odds;
    return (struct odds){.status = search->cache.count < ODDS_MAX_POSITIONS ? ODDS_UNFINISHED
                                                                            : ODDS_LIMIT_EXCEEDED};
}

struct odds odds_compute(const struct visible_state *state, size_t start_index, unsigned draw_count)
{
    struct odds_search *search = odds_search_create(state, start_index, draw_count);
    struct odds odds;
    do
        odds = odds_search_step(search);
    while (odds.status == ODDS_UNFINISHED);
    odds_search_free(search);
    return odds;
}
