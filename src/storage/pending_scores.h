/*
 * Scores that cannot be written to the score file yet, because the disk is full or the file is
 * locked. Each is encoded in a file name, which needs no data block.
 */
#ifndef STORAGE_PENDING_SCORES_H
#define STORAGE_PENDING_SCORES_H

#include "games/score.h"
#include "storage/save_file.h"
#include "storage/score_list.h"

/* Renames the save in `slot`, if any, which atomically stores `score` and removes the save. */
bool pending_score_write(const struct score *score, struct save_slot *slot);

/* Appends the score encoded in `path` to `list`. Returns false if `path` encodes none. */
bool pending_score_read(const char *path, struct score_list *list);

#define PENDING_SCORE_PATTERN "*.waiting"

#endif
