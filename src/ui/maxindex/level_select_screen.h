/* The new-game screen of max-index: selects a level of any kind, or a custom array. */
#ifndef UI_MAXINDEX_LEVEL_SELECT_SCREEN_H
#define UI_MAXINDEX_LEVEL_SELECT_SCREEN_H

#include "games/maxindex/engine/game_config.h"
#include "ui/core/screen.h"

/* Runs the screen and updates `*config`. Returns false, with `*config` unchanged, on cancel. */
bool maxindex_select_level(struct maxindex_config *config);

/* Like maxindex_select_level(), but preselects the first level of `kind` that has no star. */
bool maxindex_select_level_of_kind(struct maxindex_config *config, enum level_kind kind);

extern const struct screen maxindex_level_select_screen;

#endif
