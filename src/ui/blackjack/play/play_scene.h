/* The view model of the play screen: the games that one frame shows, built from the visible state.
 */
#ifndef UI_BLACKJACK_PLAY_PLAY_SCENE_H
#define UI_BLACKJACK_PLAY_PLAY_SCENE_H

#include <stddef.h>

#include "games/blackjack/play/preview.h"
#include "ui/blackjack/modes/play_state.h"
#include "ui/blackjack/widgets/deal_view_model.h"
#include "ui/core/key_bindings.h"

enum {
    PLAY_HIT = ACTION_CUSTOM_BASE,
    PLAY_STAND,
    PLAY_HINT,
    PLAY_UNDO,
    PLAY_RETRY,
    PLAY_SKIP,
    PLAY_PEEK_LEFT,
    PLAY_PEEK_RIGHT,
    PLAY_PEEK_AT, /* a click on the card whose index is `value` */
};

/* What the user has selected on the screen. It is not part of the game. */
struct play_selection {
    size_t draw_count;     /* the previewed choice: the draws from now */
    size_t max_draw_count; /* the largest that has been previewed in this position */
    bool has_peek;
    size_t peek_index;
    bool is_peek_focused; /* it moved last, so the board and the caption follow it */
    bool shows_odds;      /* for the current position, after a hint */
};

struct play_scene {
    const struct play_state *play;
    struct play_selection selection;

    struct deal_view_model deal;
    size_t landed_count; /* the cards of `deal` that have reached a hand */
    size_t game_count;   /* the finished games whose cards have landed */

    /* The previewed choice or the finished game. */
    struct game_preview current;
    bool shows_current; /* false during a notice, and until the cards have landed */

    struct game_preview next; /* the game after `current`, if the player stands in it */
    bool has_next;

    struct game_preview peek; /* valid if `selection.has_peek` */
};

void play_scene_build(struct play_scene *scene, const struct play_state *play,
                      struct play_selection selection);

/* Whether `game`, as the game on the table, is followed by another. */
bool play_scene_has_game_after(const struct play_state *play, const struct game_preview *game);

/* The cards at which the user can peek, from `start_index` up to but excluding `end_index`. */
struct peek_range {
    size_t start_index;
    size_t end_index;
};

struct peek_range play_scene_get_peek_range(const struct play_state *play);

#endif
