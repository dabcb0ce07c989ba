/* Rejection sampling: shuffles decks from the id's seed until one meets the level's definition. */
#include "games/blackjack/puzzle/puzzle_generator.h"

#include <stdint.h>

#include "base/macros.h"
#include "base/rng.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/engine/solver.h"

constexpr unsigned UNREACHABLE = 1000; /* exceeds any real count */

/* 2027-02-01. From this date on, a daily puzzle cannot be solved by a fixed rule. */
constexpr long FIRST_FILTERED_DATE = 20850;

static const struct puzzle_level levels[PUZZLE_LEVEL_COUNT] = {
    {10, 14, "A nudge", "Draw more or fewer cards than you need, for a better next deal."},
    {12, 18, "A sacrifice", "One game needs a worse result, for better deals later."},
    {18, 26, "Two steps", "In two games or more, the best move is not the obvious one."},
    {26, 36, "Three steps", "In three games or more, the best move is not the obvious one."},
    {36, 52, "The long haul", "In four games or more, the best move is not the obvious one."},
};

/*
 * The minimum counts over all plans that make par. A deviation is a game not played greedily, and a
 * sacrifice is a deviation with a worse result.
 */
struct par_requirements {
    unsigned deviations;
    unsigned sacrifices;
    unsigned deviations_without_sacrifice;
};

const struct puzzle_level *puzzle_get_level(unsigned level)
{
    return &levels[level - 1];
}

static void update_minimum(unsigned *minimum, unsigned value)
{
    *minimum = MIN(*minimum, value);
}

/* Propagates the requirements at `start_index` along each choice that still makes par. */
static void relax_choices(const struct solver *optimal, const struct solver *greedy,
                          size_t start_index, struct par_requirements requirements[])
{
    const struct choice greedy_choice = solver_play_game(greedy, start_index, 0).choice;
    struct blackjack_game choices[MAX_CHOICES];
    const size_t count = game_list_choices(&optimal->tables, optimal->deck, start_index, choices);
    for (size_t draw_count = 0; draw_count < count; draw_count++) {
        if (solver_evaluate_game(optimal, choices[draw_count]).net <
            solver_get_best_value(optimal, start_index).net)
            continue;
        const bool is_deviation = draw_count != greedy_choice.draws;
        const bool is_sacrifice = choices[draw_count].choice.result < greedy_choice.result;
        struct par_requirements *next =
            &requirements[MIN(game_get_end(choices[draw_count]), optimal->deck->count)];
        update_minimum(&next->deviations, requirements[start_index].deviations + is_deviation);
        update_minimum(&next->sacrifices, requirements[start_index].sacrifices + is_sacrifice);
        if (!is_sacrifice)
            update_minimum(&next->deviations_without_sacrifice,
                           requirements[start_index].deviations_without_sacrifice + is_deviation);
    }
}

static struct par_requirements compute_requirements(const struct deck *deck, struct solver *optimal,
                                                    struct solver *greedy)
{
    solver_load_deck(optimal, deck);
    solver_load_deck(greedy, deck);
    struct par_requirements requirements[CARDS_PER_PACK + 1] = {{0}}; /* to reach each card index */
    for (size_t index = 1; index <= deck->count; index++)
        requirements[index] = (struct par_requirements){UNREACHABLE, UNREACHABLE, UNREACHABLE};
    for (size_t start_index = 0; start_index < deck->count; start_index++) {
        if (requirements[start_index].deviations != UNREACHABLE)
            relax_choices(optimal, greedy, start_index, requirements);
    }
    return requirements[deck->count];
}

static bool meets_level(struct par_requirements requirements, unsigned level)
{
    if (level == 1)
        return requirements.deviations_without_sacrifice == 1;
    return level == 2 ? requirements.sacrifices >= 1 : requirements.deviations >= level - 1;
}

/* The net of a player who always stands, or who draws as the house does. */
static long compute_fixed_rule_net(const struct solver *solver, bool draws_as_house)
{
    long net = 0;
    for (size_t start_index = 0; start_index < solver->deck->count;) {
        struct round round = round_deal(&solver->tables, solver->deck, start_index);
        while (draws_as_house && solver->tables.house_draws[round.player])
            round_hit(&round);
        const struct choice choice = round_stand(&round);
        net += choice.result;
        start_index += choice_count_cards(choice);
    }
    return net;
}

static bool can_fixed_rule_win(const struct solver *greedy)
{
    return MAX(compute_fixed_rule_net(greedy, false), compute_fixed_rule_net(greedy, true)) >
           tally_get_net(solver_compute_tally(greedy, 0));
}

void puzzle_generate_deck(struct deck *deck, struct puzzle_id id)
{
    const struct puzzle_level *level = puzzle_get_level(id.level);
    struct rng rng = {(uint64_t)(id.is_daily ? 0 : id.level) << 32 | (uint64_t)id.number};
    const bool rejects_fixed_rules = id.is_daily && id.number >= FIRST_FILTERED_DATE;
    struct solver optimal;
    struct solver greedy;
    solver_init(&optimal, (struct policy){STRATEGY_WHOLE_DECK, 0});
    solver_init(&greedy, POLICY_CONTEST);
    do
        deck_shuffle_packs(deck, &rng, 1,
                           rng_next_in_range(&rng, level->min_card_count, level->max_card_count));
    while (!meets_level(compute_requirements(deck, &optimal, &greedy), id.level) ||
           (rejects_fixed_rules && can_fixed_rule_win(&greedy)));
    solver_free(&optimal);
    solver_free(&greedy);
}
