#include "games/maxindex/analysis/partial_order.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/percent.h"

struct partial_order partial_order_make_empty(size_t count)
{
    return (struct partial_order){.count = count, .present = index_set_from_index(count) - 1};
}

void partial_order_add_relation(struct partial_order *order, size_t larger, size_t smaller)
{
    const index_set below = index_set_from_index(smaller) | order->smaller[smaller];
    for (size_t i = 0; i < order->count; i++) {
        if (i == larger || index_set_contains(order->smaller[i], larger))
            order->smaller[i] |= below;
    }
}

/* Returns the indices in `set` that are not known to be smaller than another in `set`. */
static index_set find_maximal_indices(const struct partial_order *order, index_set set)
{
    index_set dominated = 0;
    for (size_t i = 0; i < order->count; i++)
        dominated |= index_set_contains(set, i) ? order->smaller[i] : 0;
    return set & ~dominated;
}

index_set partial_order_find_candidates(const struct partial_order *order)
{
    return find_maximal_indices(order, order->present) & ~order->ruled_out;
}

/* A total order of `set` is a maximal index followed by a total order of the remainder. */
static uint64_t count_orders(const struct partial_order *order, index_set set, uint64_t memo[])
{
    if (set == 0)
        return 1;
    if (memo[set] == 0) {
        for (index_set maximal = find_maximal_indices(order, set); maximal != 0;
             maximal &= maximal - 1)
            memo[set] += count_orders(
                order, set & ~index_set_from_index((size_t)__builtin_ctz(maximal)), memo);
    }
    return memo[set];
}

struct order_counts partial_order_count_orders(const struct partial_order *order)
{
    uint64_t *memo = alloc_zeroed(index_set_from_index(order->count), sizeof *memo);
    const index_set candidates = partial_order_find_candidates(order);
    struct order_counts counts = {};
    for (size_t i = 0; i < order->count; i++) {
        if (index_set_contains(candidates, i))
            counts.with_maximum_at[i] =
                count_orders(order, order->present & ~index_set_from_index(i), memo);
        counts.total += counts.with_maximum_at[i];
        if (counts.with_maximum_at[i] > counts.with_maximum_at[counts.likeliest_index])
            counts.likeliest_index = i;
    }
    free(memo);
    return counts;
}

void order_counts_format(struct buffer *out, const struct order_counts *counts, size_t index,
                         int digits)
{
    const uint64_t orders = counts->with_maximum_at[index];
    percent_format(out, (double)orders / (double)counts->total, orders == counts->total, digits);
}

/* Returns the indices smaller than `index` with no known index in between. */
static index_set find_direct_children(const struct partial_order *order, size_t index)
{
    index_set set = order->smaller[index];
    for (size_t i = 0; i < order->count; i++) {
        if (index_set_contains(order->smaller[index], i))
            set &= ~order->smaller[i];
    }
    return set;
}

struct partial_order_forest partial_order_build_forest(const struct partial_order *order)
{
    struct partial_order_forest forest = {};
    index_set attached = 0;
    for (size_t i = 0; i < order->count; i++) {
        const index_set below = find_direct_children(order, i);
        forest.children[i] = below & ~attached;
        for (size_t j = 0; j < order->count; j++) {
            if (index_set_contains(below & attached, j))
                forest.extra_edges[forest.extra_edge_count++] =
                    (struct partial_order_edge){(uint8_t)i, (uint8_t)j};
        }
        attached |= below;
    }
    forest.roots = order->present & ~attached;
    return forest;
}
