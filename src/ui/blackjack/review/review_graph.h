/* The bar graph of the review screen: one bar for the start, and one after each game. */
#ifndef UI_BLACKJACK_REVIEW_REVIEW_GRAPH_H
#define UI_BLACKJACK_REVIEW_REVIEW_GRAPH_H

#include <stddef.h>

#include "games/blackjack/play/move_review.h"
#include "games/blackjack/play/visible_state.h"
#include "ui/render/rect.h"

/* Scrolls to keep game `selected_index` visible. The value of a click is a game index. */
void review_graph_draw(struct rect area, const struct move_review *review,
                       const struct visible_state *visible, size_t selected_index);

#endif
