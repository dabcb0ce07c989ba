/* Formats a partial order as text, and parses one from relations such as "0>1". */
#ifndef GAMES_MAXINDEX_ANALYSIS_PARTIAL_ORDER_TEXT_H
#define GAMES_MAXINDEX_ANALYSIS_PARTIAL_ORDER_TEXT_H

#include "base/buffer.h"
#include "base/error.h"
#include "games/maxindex/analysis/partial_order.h"

/*
 * Appends lines such as these, in which each index is to the right of a larger one:
 *
 *     0 > 2 > 3
 *       > 1, 5
 *     4, 6
 *
 * Edges that are not in the forest follow, after "also".
 */
void partial_order_append_diagram(struct buffer *out, const struct partial_order *order);

/* Appends a line for each index that is not removed: "0: 80%". */
void partial_order_append_probabilities(struct buffer *out, const struct partial_order *order);

/* Adds relations such as "0>1 3<2 4>5>6" to `order`. `source` labels errors. */
[[nodiscard]] bool partial_order_parse(const char *source, const char *text,
                                       struct partial_order *order, struct error *error);

#endif
