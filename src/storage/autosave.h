/*
 * Saves each move and stores each score. A failed write never stops a game: it is recorded here,
 * for the screens to report, and retried.
 */
#ifndef STORAGE_AUTOSAVE_H
#define STORAGE_AUTOSAVE_H

#include "base/error.h"
#include "games/saved_game.h"
#include "games/score.h"
#include "storage/save_file.h"

/* Saves `game`. On success, also retries the scores that are not stored yet. */
[[nodiscard]] bool autosave_write_game(struct save_slot *slot, struct saved_game game,
                                       struct error *error);
/* Whether the latest write of the current game failed. */
bool autosave_has_unsaved_move(void);

/* Closes an unfinished game: retries a failed write once, and releases `slot` in either case. */
[[nodiscard]] bool autosave_release_game(struct save_slot *slot, struct saved_game game,
                                         struct error *error);
/* Replaces the save of a finished game with `score`, and zeroes `slot`. */
void autosave_finish_game(struct save_slot *slot, const struct score *score);
/*
 * Deletes the save at `path`. A game that could have been ranked is scored as given up, so that
 * deleting it does not erase a bad start.
 */
[[nodiscard]] bool autosave_abandon_game(const char *path, struct error *error);

/* Stores `score`, unless its table already has one. */
void autosave_store_once(const struct score *score);

/* Stores the completion of the lesson `title`, unless it is already stored. */
void autosave_complete_lesson(const char *title);

enum autosave_score_status {
    AUTOSAVE_SCORES_STORED,
    AUTOSAVE_SCORES_PENDING,   /* some score is in a pending file, which outlives the process */
    AUTOSAVE_SCORES_IN_MEMORY, /* some score will be lost on exit */
};

enum autosave_score_status autosave_get_score_status(void);
/* The latest failure to store a score. Valid unless the status is AUTOSAVE_SCORES_STORED. */
const struct error *autosave_get_score_error(void);
void autosave_retry_scores(void);

/* Retries the scores for the last time, before exit. Fails if a score is lost. */
[[nodiscard]] bool autosave_close(struct error *error);

#endif
