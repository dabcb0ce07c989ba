/* Previews of a choice in the current game, and of a game from any later card (a peek). They are
 * computed from the visible state, and stop at the first hidden card. */
#ifndef GAMES_BLACKJACK_PLAY_PREVIEW_H
#define GAMES_BLACKJACK_PLAY_PREVIEW_H

#include <stddef.h>

#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/play/visible_state.h"

struct game_preview {
    /* `record.card_count` counts the cards before the first hidden one. */
    struct game_record record;
    bool is_complete; /* if not, the result and the totals in `record.game` are not valid */
};

/* The game at `start_index`, if the player draws `draw_count` cards in all and stands. */
struct game_preview preview_game(const struct visible_state *state, size_t start_index,
                                 unsigned draw_count);

/* The current game, if the player draws `extra_draw_count` more cards and stands. */
struct game_preview preview_choice(const struct visible_state *state, size_t extra_draw_count);

/* The choices in the current game: to stand, and each draw up to a bust or a hidden card. */
size_t preview_count_choices(const struct visible_state *state);

/* Whether the first four cards are visible. */
bool preview_shows_deal(const struct game_preview *preview);

/* Whether the first four cards and all of the player's draws are visible. */
bool preview_shows_draws(const struct game_preview *preview);

/* The hand of `seat`, as far as it is visible. */
struct hand preview_get_hand(const struct game_preview *preview, enum seat seat);

/* The total of the two cards that `seat` is dealt. Requires preview_shows_deal(). */
int preview_get_dealt_points(const struct game_preview *preview, enum seat seat);

#endif
