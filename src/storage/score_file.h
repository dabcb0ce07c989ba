/*
 * The scores on disk, in the file "scores". If that file is damaged or has a newer version, it is
 * left unchanged and "scores-2" is used, and so on. Loading reads all of these files and the
 * pending scores.
 */
#ifndef STORAGE_SCORE_FILE_H
#define STORAGE_SCORE_FILE_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "games/score.h"
#include "storage/score_list.h"

/* Returns a sorted list. Appends a line to `errors` for each file that was not fully read. */
struct score_list score_file_load(struct buffer *errors);

/* Sets `*points` to the best in the table of `key`. Returns false if that table is empty. */
bool score_file_find_best(const struct score *key, int64_t *points);

/* Both functions lock the score file, and merge the pending scores into it. */
[[nodiscard]] bool score_file_append(const struct score *score, struct error *error);
[[nodiscard]] bool score_file_merge_pending(struct error *error);

#endif
