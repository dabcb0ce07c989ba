#include "storage/score_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/parse/scanner.h"
#include "storage/pending_scores.h"
#include "storage/state_directory.h"

constexpr int MAX_FILES = 9;

/* Another instance holds the lock for only a few milliseconds. */
constexpr double LOCK_TIMEOUT_SECONDS = 0.3;
constexpr long LOCK_POLL_NANOSECONDS = 2'000'000;

enum file_state {
    FILE_ABSENT,
    FILE_VALID,
    FILE_UNREADABLE,
};

/* Sets `path` to the path of score file `file_number`, and appends its scores to `list`. */
static enum file_state read_file(int file_number, struct buffer *path, struct score_list *list,
                                 struct error *error)
{
    buffer_truncate(path, 0);
    if (!state_directory_get_path(path, "scores"))
        return FILE_ABSENT;
    if (file_number > 1)
        buffer_format(path, "-%d", file_number);
    const int fd = state_file_open(path->bytes, O_RDONLY, error);
    if (fd < 0)
        return errno == ENOENT || errno == ENOTDIR ? FILE_ABSENT : FILE_UNREADABLE;

    struct scanner scanner;
    scanner_open_fd(&scanner, path->bytes, fd);
    const bool is_valid = score_list_parse(&scanner, list, error);
    scanner_close(&scanner);
    close(fd);
    return is_valid ? FILE_VALID : FILE_UNREADABLE;
}

struct score_list score_file_load(struct buffer *errors)
{
    struct score_list list = {};
    struct buffer path = {};
    for (int file_number = 1; file_number <= MAX_FILES; file_number++) {
        struct error error;
        if (read_file(file_number, &path, &list, &error) == FILE_UNREADABLE) {
            error_format(&error, errors);
            buffer_append(errors, "\n");
        }
    }
    buffer_free(&path);

    glob_t pending = state_directory_find_files(PENDING_SCORE_PATTERN);
    for (size_t i = 0; i < pending.gl_pathc; i++)
        pending_score_read(pending.gl_pathv[i], &list);
    globfree(&pending);
    score_list_sort(&list);
    return list;
}

bool score_file_find_best(const struct score *key, int64_t *points)
{
    struct buffer errors = {};
    struct score_list list = score_file_load(&errors);
    const struct score_table table = score_list_find_table(&list, key);
    const bool found = table.count > 0;
    if (found)
        *points = list.scores[table.start_index].points;
    score_list_free(&list);
    buffer_free(&errors);
    return found;
}

/* Rewrites the score file with the pending scores added, and `score` unless it is nullptr. */
static bool rewrite_locked_file(const struct score *score, struct error *error)
{
    struct score_list list = {};
    struct buffer path = {};
    struct buffer text = {};
    int file_number = 1;
    while (file_number <= MAX_FILES &&
           read_file(file_number, &path, &list, error) == FILE_UNREADABLE) {
        list.count = 0;
        file_number++;
    }
    glob_t pending = state_directory_find_files(PENDING_SCORE_PATTERN);
    bool *is_merged = alloc_zeroed(pending.gl_pathc, sizeof *is_merged);
    for (size_t i = 0; i < pending.gl_pathc; i++)
        is_merged[i] = pending_score_read(pending.gl_pathv[i], &list);
    if (score != nullptr)
        score_list_append(&list, score);

    score_list_format(&text, &list);
    const int fd = file_number <= MAX_FILES ? state_file_replace(path.bytes, &text, error) : -1;
    for (size_t i = 0; fd >= 0 && i < pending.gl_pathc; i++) {
        if (is_merged[i])
            unlink(pending.gl_pathv[i]);
    }
    if (fd >= 0)
        close(fd);
    free(is_merged);
    globfree(&pending);
    buffer_free(&text);
    buffer_free(&path);
    score_list_free(&list);
    return fd >= 0;
}

static bool lock_with_timeout(double timeout_seconds, int fd, const char *path, struct error *error)
{
    const double deadline = clock_get_seconds() + timeout_seconds;
    enum lock_result result;
    while ((result = state_file_lock(fd, LOCK_EX, path, error)) == LOCK_BUSY &&
           clock_get_seconds() < deadline)
        nanosleep(&(struct timespec){.tv_nsec = LOCK_POLL_NANOSECONDS}, nullptr);
    return result == LOCK_ACQUIRED;
}

static bool append_score(const struct score *score, double lock_timeout_seconds,
                         struct error *error)
{
    struct buffer path = {};
    const int lock_fd = state_directory_prepare_path(&path, "scores.lock", error)
                            ? state_file_open(path.bytes, O_RDWR | O_CREAT, error)
                            : -1;
    const bool ok = lock_fd >= 0 &&
                    lock_with_timeout(lock_timeout_seconds, lock_fd, path.bytes, error) &&
                    rewrite_locked_file(score, error);
    if (lock_fd >= 0)
        close(lock_fd);
    buffer_free(&path);
    return ok;
}

bool score_file_append(const struct score *score, struct error *error)
{
    return append_score(score, LOCK_TIMEOUT_SECONDS, error);
}

bool score_file_merge_pending(struct error *error)
{
    return append_score(nullptr, 0, error);
}
