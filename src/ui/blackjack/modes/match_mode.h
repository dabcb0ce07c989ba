/* Plays a match against the prognosticator: packs, the user's own decks, and lessons. */
#ifndef UI_BLACKJACK_MODES_MATCH_MODE_H
#define UI_BLACKJACK_MODES_MATCH_MODE_H

#include "games/blackjack/play/match.h"
#include "storage/save_file.h"
#include "ui/blackjack/modes/play_state.h"

/* Takes ownership of `match` and `slot`. */
void match_mode_run(const struct play_frontend *frontend, struct match *match,
                    struct save_slot slot);

#endif
