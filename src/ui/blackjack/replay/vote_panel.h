/* The audience vote on a decision: lettered choices, their results, and the verdict on a vote. */
#ifndef UI_BLACKJACK_REPLAY_VOTE_PANEL_H
#define UI_BLACKJACK_REPLAY_VOTE_PANEL_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/engine/game_record.h"
#include "ui/render/rect.h"

/* Choices after this many have no key, and are chosen by a click. */
constexpr size_t VOTE_KEY_COUNT = 6;

/* A zeroed vote is open, with nothing revealed. */
struct vote {
    size_t revealed_count; /* the first choices, which show their results */
    bool is_cast;
    size_t draws;   /* the choice that was cast or revealed last */
    bool is_closed; /* by a what-if */
};

char vote_panel_get_letter(size_t draws);

/* The value of a click is a draw count. */
void vote_panel_draw(struct rect area, const struct decision *decision, struct vote vote);
/* Once a choice is revealed, `record` must describe choice `vote.draws`. */
void vote_panel_append_caption(struct buffer *out, const struct game_record *record,
                               struct vote vote);

#endif
