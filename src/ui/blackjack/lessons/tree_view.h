/* Draws the tree of plans below its deck, at one stage of its explanation. */
#ifndef UI_BLACKJACK_LESSONS_TREE_VIEW_H
#define UI_BLACKJACK_LESSONS_TREE_VIEW_H

#include <stddef.h>

#include "games/blackjack/replay/plan_comparison.h"
#include "games/blackjack/replay/plan_tree.h"
#include "ui/core/screen_frame.h"

enum tree_stage {
    TREE_STAGE_EXPAND,
    TREE_STAGE_GREEDY,
    TREE_STAGE_OPTIMAL,
    TREE_STAGE_REPEAT,
    TREE_STAGE_REUSE, /* each repeated subtree is replaced by its value */
};

struct tree_view {
    const struct plan_tree *tree;
    const struct plan_comparison *comparison;
    enum tree_stage stage;
    size_t depth;     /* the number of games that are expanded */
    size_t focus_row; /* the row to scroll to */
};

void tree_view_draw(const struct tree_view *view, struct frame *frame);

#endif
