/* Draws a range of the deck as one line of upright cards, which scrolls. Each card of the current
 * game shows its seat, and the rows below have markers or a bracket for each game. */
#ifndef UI_BLACKJACK_WIDGETS_DECK_STRIP_H
#define UI_BLACKJACK_WIDGETS_DECK_STRIP_H

#include <stddef.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "ui/blackjack/widgets/card_widget.h"
#include "ui/blackjack/widgets/deal_view_model.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"

constexpr size_t DECK_STRIP_SIZE_COUNT = THUMBNAIL_SIZE_COUNT;

struct deck_strip_plan {
    const char *label;
    const struct plan *plan;
    size_t selected_index; /* a game index, or SIZE_MAX */
};

struct deck_strip {
    const struct deck *deck;
    /* Adds the seat row, and the strip scrolls to it. May be nullptr. */
    const struct deal_view_model *deal;
    size_t focus_position; /* the card to scroll to, if there is no `deal` */
    /* A row of brackets for each. With none, `deal` has one row of markers. */
    const struct deck_strip_plan *plans;
    int plan_count;
};

/* Fills `extents`, which the result points to. A wider area shows more cards. */
struct size_variants deck_strip_get_variants(const struct deck_strip *strip,
                                             struct extent extents[static DECK_STRIP_SIZE_COUNT]);

/* Draws `strip` at the largest variant that fits in `area`. */
void deck_strip_draw(struct rect area, const struct deck_strip *strip);
/* Draws `title`, the first card's number and the seat legend in `row`, for `strip` in `area`. */
void deck_strip_draw_heading(struct rect row, const char *title, struct rect area,
                             const struct deck_strip *strip);

/* Sets `deal->card_origins` to the rectangles of its cards. */
void deck_strip_set_card_origins(struct rect area, const struct deck_strip *strip,
                                 struct deal_view_model *deal);

#endif
