#include "games/blackjack/replay/plan_tree.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "base/rng.h"
#include "games/blackjack/engine/round.h"

double plan_tree_count_plans(const struct rule_tables *tables, const struct deck *deck)
{
    double *counts = alloc_zeroed(deck->count + 1, sizeof *counts);
    counts[deck->count] = 1;
    for (size_t start = deck->count; start-- > 0;) {
        struct blackjack_game choices[MAX_CHOICES];
        const size_t choice_count = game_list_choices(tables, deck, start, choices);
        for (size_t draws = 0; draws < choice_count; draws++)
            counts[start] += counts[MIN(game_get_end(choices[draws]), deck->count)];
    }
    const double plan_count = counts[0];
    free(counts);
    return plan_count;
}

static int compare_doubles(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double plan_tree_estimate_median_plans(const struct rule_tables *tables, size_t card_count)
{
    constexpr size_t SAMPLE_COUNT = 201;
    double counts[SAMPLE_COUNT];
    struct deck deck = {};
    deck_resize(&deck, card_count);
    for (size_t seed = 0; seed < SAMPLE_COUNT; seed++) {
        struct rng rng = {seed};
        for (size_t i = 0; i < card_count; i++)
            deck_set_card(
                &deck, i,
                (struct card){.rank = (uint8_t)rng_next_in_range(&rng, CARD_ACE, RANK_KING)});
        deck_fill_padding(&deck);
        counts[seed] = plan_tree_count_plans(tables, &deck);
    }
    deck_free(&deck);
    qsort(counts, SAMPLE_COUNT, sizeof counts[0], compare_doubles);
    return counts[SAMPLE_COUNT / 2];
}

static bool is_in_plan(const struct plan *plan, size_t depth, struct blackjack_game game)
{
    return depth < plan->count && plan->games[depth].choice.draws == game.choice.draws;
}

size_t plan_tree_count_visits(const struct plan_tree *tree, size_t start)
{
    size_t visit_count = 0;
    for (size_t i = 0; i < tree->edge_count; i++)
        visit_count += tree->edges[i].game.start == start && tree->edges[i].game.choice.draws == 0;
    return visit_count;
}

/* Adds the choices of the game after `parent`, and their subtrees. Returns false at a limit. */
static bool add_subtree(struct plan_tree *tree, const struct plan_comparison *comparison,
                        struct plan_edge parent, size_t start, size_t depth)
{
    if (start >= tree->solver.deck->count)
        return ++tree->plan_count <= PLAN_TREE_MAX_PLANS;
    if (depth == PLAN_TREE_MAX_DEPTH)
        return false;
    tree->depth = MAX(tree->depth, depth + 1);
    tree->distinct_game_count += plan_tree_count_visits(tree, start) == 0;
    struct blackjack_game choices[MAX_CHOICES];
    const size_t choice_count =
        game_list_choices(&tree->solver.tables, tree->solver.deck, start, choices);
    for (size_t draws = 0; draws < choice_count; draws++) {
        const struct blackjack_game game = choices[draws];
        struct plan_edge edge = {
            .game = game,
            .depth = depth,
            .row = tree->plan_count,
            .net = parent.net + game_get_net(game),
            .is_last_choice = draws + 1 == choice_count,
            .is_greedy = parent.is_greedy && is_in_plan(&comparison->contest, depth, game),
            .is_optimal = parent.is_optimal && is_in_plan(&comparison->whole_deck, depth, game),
        };
        const size_t edge_index = tree->edge_count++;
        tree->edges =
            alloc_grow(tree->edges, &tree->edge_capacity, tree->edge_count, sizeof *tree->edges);
        tree->edges[edge_index] = edge;
        if (!add_subtree(tree, comparison, edge, game_get_end(game), depth + 1))
            return false;
        tree->edges[edge_index].row_count = tree->plan_count - edge.row;
    }
    return true;
}

bool plan_tree_init(struct plan_tree *tree, const struct deck *deck, unsigned rules,
                    const struct plan_comparison *comparison)
{
    *tree = (struct plan_tree){.repeated_start = deck->count};
    solver_init(&tree->solver, (struct policy){STRATEGY_WHOLE_DECK, rules});
    solver_load_deck(&tree->solver, deck);
    if (!add_subtree(tree, comparison, (struct plan_edge){.is_greedy = true, .is_optimal = true}, 0,
                     0))
        return false;
    for (size_t start = 0, max_visit_count = 1; start < deck->count; start++) {
        const size_t visit_count = plan_tree_count_visits(tree, start);
        if (visit_count > max_visit_count) {
            max_visit_count = visit_count;
            tree->repeated_start = start;
        }
    }
    return true;
}

void plan_tree_free(struct plan_tree *tree)
{
    solver_free(&tree->solver);
    free(tree->edges);
}
