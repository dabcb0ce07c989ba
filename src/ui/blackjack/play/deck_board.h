/* Draws the coming cards of the play screen in one row, which scrolls. Each card that the preview
 * or the peek uses is marked with its seat, and a bracket spans each of those games. */
#ifndef UI_BLACKJACK_PLAY_DECK_BOARD_H
#define UI_BLACKJACK_PLAY_DECK_BOARD_H

#include <stddef.h>

#include "games/blackjack/play/visible_state.h"
#include "ui/blackjack/play/play_scene.h"
#include "ui/render/layout.h"
#include "ui/render/rect.h"

constexpr size_t DECK_BOARD_SIZE_COUNT = 8;

/* Fills `extents`, which the result points to. A wider area shows more cards. */
struct size_variants deck_board_get_variants(const struct visible_state *visible,
                                             struct extent extents[static DECK_BOARD_SIZE_COUNT]);

/* Also sets `scene->deal.card_origins`, from which the cards travel to the hands. */
void deck_board_draw(struct rect area, struct play_scene *scene);

#endif
