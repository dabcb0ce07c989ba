/* State of the replay screen, which its action handlers modify and its views draw. */
#ifndef UI_BLACKJACK_REPLAY_REPLAY_STATE_H
#define UI_BLACKJACK_REPLAY_REPLAY_STATE_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/lesson.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/replay/plan_comparison.h"
#include "games/blackjack/replay/replay_session.h"
#include "ui/blackjack/replay/vote_panel.h"
#include "ui/blackjack/screen_options.h"

struct replay_state {
    struct blackjack_screen_options options;
    size_t first_deck_index; /* stepping back stops at this deck */
    struct deck deck;        /* shallow copy, whose address is stable when the deck list grows */
    struct replay_session session;

    bool is_previewing; /* a what-if is selected but not applied */
    struct blackjack_game preview_game;
    struct tally preview_tally;

    struct plan_comparison comparison; /* computed on first use */
    size_t summary_row;
    bool is_at_conclusion;
    size_t page_index; /* of the opening or the conclusion; a larger value selects the last page */

    bool is_voting_enabled;
    struct vote vote;

    bool is_autoplaying;
    size_t speed_index;
};

void replay_open_deck(struct replay_state *replay, size_t index);

/* Appends a copy of `deck` to the deck list, and opens the copy. */
void replay_add_deck(struct replay_state *replay, const struct deck *deck);

/* Whether `section`, which is between the games and the conclusion, follows the summary. A lesson
 * has the sections that it requests. Needs `replay->comparison`. */
bool replay_has_section(const struct replay_state *replay, enum lesson_section section);

/* Whether the current step is the opening of a lesson. */
bool replay_is_at_opening(const struct replay_state *replay);

struct page_position {
    size_t index;
    size_t count;
};

/* Appends the opening or the conclusion, if the current step is one of them. */
void replay_append_lesson_text(struct buffer *out, const struct replay_state *replay);
/* The page of that text at the current terminal size. Any other step has one page. */
struct page_position replay_get_page(const struct replay_state *replay);

size_t replay_count_choices(const struct replay_state *replay);
/* Whether the current step is a vote whose optimal choice is not yet marked. */
bool replay_is_vote_open(const struct replay_state *replay);

#endif
