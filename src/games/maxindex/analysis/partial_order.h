/* The partial order of the array's values that the weighings imply, and the exact probability that
 * each index holds the maximum. */
#ifndef GAMES_MAXINDEX_ANALYSIS_PARTIAL_ORDER_H
#define GAMES_MAXINDEX_ANALYSIS_PARTIAL_ORDER_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

constexpr int PARTIAL_ORDER_MAX_VALUES = 16;

/* A bitset of array indices. */
typedef uint32_t index_set;

static inline index_set index_set_from_index(size_t index)
{
    return (index_set)1 << index;
}

static inline bool index_set_contains(index_set set, size_t index)
{
    return (set & index_set_from_index(index)) != 0;
}

static inline size_t index_set_get_size(index_set set)
{
    return (size_t)__builtin_popcount(set);
}

struct partial_order {
    size_t count;
    index_set present;   /* not removed */
    index_set ruled_out; /* by an incorrect guess */
    /* For each index, those known to be smaller. Transitively closed. */
    index_set smaller[PARTIAL_ORDER_MAX_VALUES];
};

struct partial_order partial_order_make_empty(size_t count);
/* Records `larger` > `smaller`. The opposite relation must not be in `order`. */
void partial_order_add_relation(struct partial_order *order, size_t larger, size_t smaller);

/* Returns the indices that may hold the maximum. */
index_set partial_order_find_candidates(const struct partial_order *order);

/* A spanning forest of the order's Hasse diagram. Each parent is larger than its children. */
struct partial_order_forest {
    index_set roots;
    index_set children[PARTIAL_ORDER_MAX_VALUES];
    /* The Hasse diagram's edges whose smaller index already has another parent. */
    struct partial_order_edge {
        uint8_t larger;
        uint8_t smaller;
    } extra_edges[PARTIAL_ORDER_MAX_VALUES * PARTIAL_ORDER_MAX_VALUES / 2];
    size_t extra_edge_count;
};

struct partial_order_forest partial_order_build_forest(const struct partial_order *order);

/* Counts of the total orders that are consistent with a partial order and its ruled-out indices. */
struct order_counts {
    uint64_t total;
    uint64_t with_maximum_at[PARTIAL_ORDER_MAX_VALUES];
    size_t likeliest_index; /* ties go to the lowest index */
};

struct order_counts partial_order_count_orders(const struct partial_order *order);

/* Appends the probability that `index` holds the maximum, as a percentage. */
void order_counts_format(struct buffer *out, const struct order_counts *counts, size_t index,
                         int digits);

#endif
