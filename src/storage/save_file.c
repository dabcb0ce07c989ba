/*
 * A save is never modified: a new file is written, locked, and renamed over it. The process that
 * plays a game therefore always holds the lock on the file at its path.
 */
#include "storage/save_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "base/parse/scanner.h"
#include "base/rng.h"
#include "storage/save_format.h"
#include "storage/state_directory.h"

static bool generate_path(struct buffer *path, struct saved_game game, struct error *error)
{
    if (!state_directory_prepare_path(path, game.kind->name, error))
        return false;
    buffer_format(path, "-%jd-%" PRIu64 ".save", (intmax_t)time(nullptr), rng_generate_seed());
    return true;
}

bool save_write(struct save_slot *slot, struct saved_game game, struct error *error)
{
    struct buffer path = {};
    struct buffer text = {};
    int lock_fd = -1;

    if (slot->path != nullptr)
        buffer_append(&path, slot->path);
    if (slot->path != nullptr || generate_path(&path, game, error)) {
        saved_game_format(&text, game);
        lock_fd = state_file_replace(path.bytes, &text, error);
    }
    if (lock_fd >= 0) {
        save_release(slot);
        *slot = (struct save_slot){alloc_copy_string(path.bytes), lock_fd};
    }
    buffer_free(&path);
    buffer_free(&text);
    return lock_fd >= 0;
}

/* False if another process has replaced or deleted `path` since `fd` was opened. */
static bool is_file_at_path(int fd, const char *path)
{
    struct stat fd_status;
    struct stat path_status;
    return fstat(fd, &fd_status) == 0 && stat(path, &path_status) == 0 &&
           fd_status.st_ino == path_status.st_ino;
}

static enum lock_result lock_save(struct save_slot *slot, const char *path, int mode,
                                  struct error *error)
{
    int fd = state_file_open(path, mode == LOCK_EX ? O_RDWR : O_RDONLY, error);
    if (fd < 0 && (errno == EACCES || errno == EROFS)) /* a read-only save can still be played */
        fd = state_file_open(path, O_RDONLY, error);
    if (fd < 0)
        return LOCK_FAILED;

    const enum lock_result result = state_file_lock(fd, mode, path, error);
    if (result == LOCK_ACQUIRED && is_file_at_path(fd, path)) {
        *slot = (struct save_slot){alloc_copy_string(path), fd};
        return LOCK_ACQUIRED;
    }
    close(fd);
    if (result == LOCK_FAILED)
        return LOCK_FAILED;
    error_set(error, "", (struct position){}, "another copy of Foresight has this game open");
    return LOCK_BUSY;
}

static bool load_game(const struct save_slot *slot, struct saved_game *game, struct error *error)
{
    struct scanner scanner;
    scanner_open_fd(&scanner, slot->path, slot->lock_fd);
    const bool ok = saved_game_parse(&scanner, game, error);
    scanner_close(&scanner);
    return ok;
}

bool save_resume(struct save_slot *slot, const char *path, struct saved_game *game,
                 struct error *error)
{
    if (lock_save(slot, path, LOCK_EX, error) == LOCK_ACQUIRED && load_game(slot, game, error))
        return true;
    save_release(slot);
    return false;
}

void *save_resume_matching(struct save_slot *slot, const struct save_kind *kind,
                           save_predicate *matches, const void *key)
{
    struct saved_game saved = {};
    struct save_list list = save_list_load();
    for (size_t i = 0; i < list.readable_count && saved.game == nullptr; i++) {
        struct error ignored; /* another process has locked the save since it was listed */
        if (list.entries[i].kind == kind &&
            save_resume(slot, list.entries[i].path, &saved, &ignored) &&
            !matches(saved.game, key)) {
            save_release(slot);
            saved_game_free(&saved);
        }
    }
    save_list_free(&list);
    return saved.game;
}

bool save_discard(const char *path, struct error *error)
{
    struct save_slot slot = {};
    const bool ok = lock_save(&slot, path, LOCK_EX, error) != LOCK_BUSY &&
                    (remove(path) == 0 || FAIL_IN(error, path, "%s", strerror(errno)));
    save_release(&slot);
    return ok;
}

void save_release(struct save_slot *slot)
{
    if (slot->path != nullptr)
        close(slot->lock_fd);
    free(slot->path);
    *slot = (struct save_slot){};
}

void save_delete(struct save_slot *slot)
{
    if (slot->path != nullptr)
        unlink(slot->path);
    save_release(slot);
}

/* Fills `entry`. Returns false if another process has locked or deleted the save. */
static bool read_entry(const char *path, struct save_entry *entry)
{
    struct save_slot slot = {};
    struct stat status;
    struct error error;
    const enum lock_result result = lock_save(&slot, path, LOCK_SH, &error);
    if (result == LOCK_BUSY || lstat(path, &status) != 0) {
        save_release(&slot);
        return false;
    }

    struct saved_game game = {};
    struct buffer description = {};
    const bool is_readable = result == LOCK_ACQUIRED && load_game(&slot, &game, &error);
    if (is_readable)
        game.kind->describe(&description, game.game);
    else
        error_format(&error, &description);
    *entry = (struct save_entry){alloc_copy_string(path), status.st_mtim,
                                 is_readable ? game.kind : nullptr, description.bytes};
    saved_game_free(&game);
    save_release(&slot);
    return true;
}

static int compare_entries(const void *first, const void *second)
{
    const struct save_entry *a = first;
    const struct save_entry *b = second;
    if ((a->kind == nullptr) != (b->kind == nullptr))
        return a->kind != nullptr ? -1 : 1;
    if (a->saved_at.tv_sec != b->saved_at.tv_sec)
        return a->saved_at.tv_sec > b->saved_at.tv_sec ? -1 : 1;
    return (a->saved_at.tv_nsec < b->saved_at.tv_nsec) -
           (a->saved_at.tv_nsec > b->saved_at.tv_nsec);
}

struct save_list save_list_load(void)
{
    state_directory_remove_temporary_files();
    glob_t paths = state_directory_find_files("*.save");
    struct save_list list = {.entries = alloc_zeroed(paths.gl_pathc, sizeof *list.entries)};
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        struct save_entry *entry = &list.entries[list.count];
        if (!read_entry(paths.gl_pathv[i], entry))
            continue;
        list.count++;
        if (entry->kind != nullptr)
            list.readable_count++;
    }
    globfree(&paths);
    qsort(list.entries, list.count, sizeof *list.entries, compare_entries);
    return list;
}

void save_list_free(struct save_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->entries[i].path);
        free(list->entries[i].description);
    }
    free(list->entries);
    *list = (struct save_list){};
}
