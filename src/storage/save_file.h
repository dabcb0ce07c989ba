/* The files of games in progress. Each game has one, locked by the process that plays it. */
#ifndef STORAGE_SAVE_FILE_H
#define STORAGE_SAVE_FILE_H

#include <time.h>

#include "base/error.h"
#include "games/saved_game.h"

/* The path and lock of a game's save. A zeroed slot has no file yet. */
struct save_slot {
    char *path;
    int lock_fd;
};

/* On failure, the file keeps its previous contents. */
[[nodiscard]] bool save_write(struct save_slot *slot, struct saved_game game, struct error *error);

/* Locks and loads the save at `path`. */
[[nodiscard]] bool save_resume(struct save_slot *slot, const char *path, struct saved_game *game,
                               struct error *error);

typedef bool save_predicate(const void *game, const void *key);

/* Locks and loads the newest save of `kind` that matches `key`. Returns nullptr if none does. */
void *save_resume_matching(struct save_slot *slot, const struct save_kind *kind,
                           save_predicate *matches, const void *key);

/* Deletes the save at `path`, readable or not, unless another process has locked it. */
[[nodiscard]] bool save_discard(const char *path, struct error *error);

/* Unlocks the file and keeps it. */
void save_release(struct save_slot *slot);
void save_delete(struct save_slot *slot);

struct save_entry {
    char *path;
    struct timespec saved_at;
    const struct save_kind *kind; /* nullptr if it is not readable */
    char *description;            /* of the game, or of the error in the file */
};

/* Readable saves first, then newest first. Omits saves that another process has locked. */
struct save_list {
    struct save_entry *entries;
    size_t count;
    size_t readable_count;
};

struct save_list save_list_load(void);
void save_list_free(struct save_list *list);

#endif
