/* Draws the play screen: the scoreboard, the hands, the deck board and the panels. */
#ifndef UI_BLACKJACK_PLAY_PLAY_VIEW_H
#define UI_BLACKJACK_PLAY_PLAY_VIEW_H

#include "ui/blackjack/modes/play_state.h"
#include "ui/blackjack/play/play_scene.h"
#include "ui/core/screen_frame.h"

void play_view_draw(struct frame *frame, const struct play_state *play,
                    struct play_selection selection);

/* Reserves rows for the caption. A lesson's long text is shortened, and refers to the help. */
void play_view_fit_caption(struct frame *frame);

/* Appends the mode's status and any rule variants to the title bar. */
void play_view_append_status(struct frame *frame, const struct play_state *play);

#endif
