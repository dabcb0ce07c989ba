/* The layout of a game on the replay screen: the deck strip, the hands, and two panels. */
#ifndef UI_BLACKJACK_REPLAY_TABLE_LAYOUT_H
#define UI_BLACKJACK_REPLAY_TABLE_LAYOUT_H

#include "ui/blackjack/widgets/deck_strip.h"
#include "ui/blackjack/widgets/hand_widget.h"
#include "ui/render/rect.h"

struct table_layout {
    struct rect strip_heading; /* may be empty */
    struct rect strip;
    struct hand_layout hands;
    struct rect panels; /* contains the next two */
    struct rect choice_panel;
    struct rect score_panel;
};

/* `strip->deal` must not be nullptr. */
struct table_layout table_layout_compute(struct rect area, const struct deck_strip *strip);

#endif
