/* View model of a partly dealt game, which the deck strip and the hand widget draw. */
#ifndef UI_BLACKJACK_WIDGETS_DEAL_VIEW_MODEL_H
#define UI_BLACKJACK_WIDGETS_DEAL_VIEW_MODEL_H

#include <stddef.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_record.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"

/* The highlight that distinguishes the player's draws from the initial cards. */
enum emphasis {
    EMPHASIS_NONE,
    EMPHASIS_OPTIMAL,
    EMPHASIS_WHAT_IF,
    EMPHASIS_PREVIEW, /* marks only the draws that are not dealt yet */
};

struct deal_view_model {
    const struct deck *deck;
    struct game_record record;
    size_t dealt_count;
    enum emphasis emphasis;    /* also marks draws that are not dealt yet */
    size_t visible_end_index;  /* cards at or after this index are face down */
    bool shows_result;         /* once the cards have landed */
    bool previews_house_draws; /* outlines the house's draws that are not dealt yet */
    /* Where each of `record.cards` travels from. With an empty one, it appears in the hand. */
    struct rect card_origins[GAME_MAX_CARDS];
};

static inline enum background emphasis_get_background(enum emphasis emphasis)
{
    return emphasis == EMPHASIS_OPTIMAL   ? BG_HIGHLIGHT
           : emphasis == EMPHASIS_WHAT_IF ? BG_ALTERNATIVE
                                          : BG_CARD;
}

static inline style emphasis_get_style(enum emphasis emphasis)
{
    return emphasis == EMPHASIS_WHAT_IF ? STYLE_KEY : STYLE_OPTIMAL;
}

static inline const char *emphasis_get_marker(enum emphasis emphasis)
{
    return emphasis == EMPHASIS_OPTIMAL ? "★" : "?";
}

#endif
