/* Draws the hands: for each seat, its name, its total, its cards and its previewed draws. */
#ifndef UI_BLACKJACK_WIDGETS_HAND_WIDGET_H
#define UI_BLACKJACK_WIDGETS_HAND_WIDGET_H

#include "games/blackjack/engine/game_record.h"
#include "ui/blackjack/widgets/card_widget.h"
#include "ui/blackjack/widgets/deal_view_model.h"
#include "ui/render/rect.h"

enum hand_arrangement {
    HANDS_SIDE_BY_SIDE, /* the player's on the left */
    HANDS_STACKED,      /* the house's on top */
};

struct hand_layout {
    struct rect areas[2]; /* indexed by seat; a hand with an empty area is not drawn */
    enum card_size card_size;
};

/* The sizes of both hands together. A variant's index is its `enum card_size`. Each width is a
 * minimum: with more columns, the cards of a long hand overlap less. */
struct size_variants hand_widget_get_variants(enum hand_arrangement arrangement);

/* Lays out both hands in `area`, at the largest variant that fits. */
struct hand_layout hand_widget_compute_layout(struct rect area, enum hand_arrangement arrangement);

/* Call this after drawing everything that a card can travel over. */
void hand_widget_draw(struct hand_layout layout, const struct deal_view_model *deal);
void hand_widget_draw_side_by_side(struct rect area, const struct deal_view_model *deal);

/* The number of dealt cards that have landed in a hand. Both can be called before drawing. */
size_t hand_widget_count_landed_cards(const struct deal_view_model *deal);
bool hand_widget_has_landed(const struct deal_view_model *deal);

#endif
