/* Reports the failures of storage/autosave.h: as a message, in the title bar and as a warning. */
#ifndef UI_WIDGETS_AUTOSAVE_H
#define UI_WIDGETS_AUTOSAVE_H

#include "games/saved_game.h"
#include "storage/autosave.h"
#include "storage/save_file.h"
#include "ui/core/screen_frame.h"

/* Calls autosave_write_game(), and shows the first of consecutive failures. */
void autosave_ui_write_game(struct save_slot *slot, struct saved_game game);
/* Calls autosave_release_game(), and shows a failure. */
void autosave_ui_release_game(struct save_slot *slot, struct saved_game game);

/* Appends "not saved" to the title bar while the latest move is unsaved. */
void autosave_ui_append_status(struct frame *frame);

/* A sentence that says why a score is not stored, or nullptr if all scores are stored. */
const char *autosave_ui_get_score_warning(void);

/* The timer callbacks of a screen that shows that warning. They retry once a second. */
double autosave_ui_get_retry_delay(const void *state);
bool autosave_ui_retry_scores(void *state);

#endif
