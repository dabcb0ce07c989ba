/* Draws a partial order as trees of small tiles that branch to the right. */
#ifndef UI_MAXINDEX_WIDGETS_PARTIAL_ORDER_TREE_H
#define UI_MAXINDEX_WIDGETS_PARTIAL_ORDER_TREE_H

#include "games/maxindex/analysis/partial_order.h"
#include "ui/render/rect.h"

/* Uses the largest size that fits `area`. */
void partial_order_tree_draw(struct rect area, const struct partial_order *order);

#endif
