/* Plays survival runs, and saves and scores them. */
#ifndef UI_BLACKJACK_MODES_SURVIVAL_MODE_H
#define UI_BLACKJACK_MODES_SURVIVAL_MODE_H

#include "games/blackjack/survival/survival_run.h"
#include "storage/save_file.h"
#include "ui/blackjack/modes/play_state.h"

/* Takes ownership of `run` and `slot`. Any later run is fresh. */
void survival_mode_resume(const struct play_frontend *frontend, struct survival_run *run,
                          struct save_slot slot);

/* Resumes the newest fresh run, so that leaving cannot erase a bad start, or begins one. */
void survival_mode_run(const struct play_frontend *frontend);

#endif
