/* The tree of every plan for a short deck, and the number of plans for any deck. */
#ifndef GAMES_BLACKJACK_REPLAY_PLAN_TREE_H
#define GAMES_BLACKJACK_REPLAY_PLAN_TREE_H

#include <stddef.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/rule_tables.h"
#include "games/blackjack/engine/solver.h"
#include "games/blackjack/replay/plan_comparison.h"

constexpr size_t PLAN_TREE_MAX_PLANS = 200;
constexpr size_t PLAN_TREE_MAX_DEPTH = 5;

/* One choice in one game. Each plan has a row, and a subtree's rows are consecutive. */
struct plan_edge {
    struct blackjack_game game;
    size_t depth; /* the number of earlier games */
    size_t row;
    size_t row_count;
    long net; /* of this game and the earlier ones */
    bool is_last_choice;
    bool is_greedy;  /* on the path of the greedy plan */
    bool is_optimal; /* on the path of the whole-deck plan */
};

struct plan_tree {
    struct solver solver;
    struct plan_edge *edges; /* in preorder */
    size_t edge_count;
    size_t edge_capacity;
    size_t plan_count;
    size_t depth; /* the game count of the longest plan */
    size_t distinct_game_count;
    size_t repeated_start; /* where the most games start; deck->count if no start repeats */
};

/* Returns false if the tree exceeds either limit. Call plan_tree_free() in both cases. */
[[nodiscard]] bool plan_tree_init(struct plan_tree *tree, const struct deck *deck, unsigned rules,
                                  const struct plan_comparison *comparison);
void plan_tree_free(struct plan_tree *tree);

/* Returns the number of paths that lead to a game at position `start`. */
size_t plan_tree_count_visits(const struct plan_tree *tree, size_t start);

/* Takes O(deck->count) time. The result is exact up to 2^53. */
double plan_tree_count_plans(const struct rule_tables *tables, const struct deck *deck);
/* Returns the median plan count of a fixed sample of decks of `card_count` random ranks. */
double plan_tree_estimate_median_plans(const struct rule_tables *tables, size_t card_count);

#endif
