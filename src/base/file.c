#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/rng.h"
#include "base/text.h"

bool file_read(const char *path, size_t max_bytes, struct buffer *out, struct error *error)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (fd < 0)
        return FAIL_IN(error, path, "cannot open it: %s", strerror(errno));
    char chunk[4096];
    size_t total_bytes = 0;
    ssize_t byte_count = 0;
    while (total_bytes <= max_bytes && (byte_count = read(fd, chunk, sizeof chunk)) > 0) {
        buffer_append_bytes(out, chunk, (size_t)byte_count);
        total_bytes += (size_t)byte_count;
    }
    const bool ok = byte_count >= 0 || FAIL_IN(error, path, "cannot read it: %s", strerror(errno));
    close(fd);
    return ok && (total_bytes <= max_bytes ||
                  FAIL_IN(error, path, "it is over %zu KiB long", max_bytes >> 10));
}

bool file_write(const char *path, const struct buffer *text, struct error *error)
{
    FILE *file = fopen(path, "w");
    if (file == nullptr)
        return FAIL_IN(error, path, "%s", strerror(errno));
    const bool is_written = fwrite(buffer_get_text(text), 1, text->length, file) == text->length;
    const bool is_closed = fclose(file) == 0;
    return (is_written && is_closed) || FAIL_IN(error, path, "%s", strerror(errno));
}

/* The path of `name` in the directory that contains `path`. The caller frees it. */
static char *make_sibling_path(const char *path, const char *name)
{
    struct buffer sibling = {};
    buffer_format(&sibling, "%.*s%s", (int)(path_get_basename(path) - path), path, name);
    return sibling.bytes;
}

/* Creates and locks a temporary file next to `path`, and sets `temporary_path`. */
static int create_temporary_file(const char *path, mode_t mode, struct buffer *temporary_path)
{
    for (;;) {
        buffer_truncate(temporary_path, 0);
        buffer_format(temporary_path, "%.*s.foresight-%010" PRIu64 "-%jd.tmp",
                      (int)(path_get_basename(path) - path), path, rng_generate_seed(),
                      (intmax_t)getpid());
        const int fd = open(temporary_path->bytes, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (fd < 0)
            return -1;
        /* Another process's file_remove_unlocked() can take the file between open and flock. */
        const bool is_contended = flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        if (!is_contended && access(temporary_path->bytes, F_OK) == 0)
            return fd;
        close(fd);
    }
}

static bool write_and_sync(int fd, const struct buffer *text)
{
    for (size_t offset = 0; offset < text->length;) {
        const ssize_t byte_count = write(fd, text->bytes + offset, text->length - offset);
        if (byte_count < 0)
            return false;
        offset += (size_t)byte_count;
    }
    return fsync(fd) == 0;
}

int file_replace(const char *path, const struct buffer *text, mode_t mode, struct error *error)
{
    struct buffer temporary_path = {};
    struct stat existing_status;
    int fd = create_temporary_file(path, mode, &temporary_path);
    if (fd >= 0 && stat(path, &existing_status) == 0 && S_ISREG(existing_status.st_mode))
        fchmod(fd, existing_status.st_mode & ACCESSPERMS);
    if (fd < 0 || !write_and_sync(fd, text) || rename(temporary_path.bytes, path) != 0) {
        error_set(error, path, (struct position){}, "%s", strerror(errno));
        if (fd >= 0) {
            unlink(temporary_path.bytes);
            close(fd);
        }
        fd = -1;
    }
    buffer_free(&temporary_path);
    return fd;
}

char *file_read_link(const char *path)
{
    char target[PATH_MAX];
    const ssize_t length = readlink(path, target, sizeof target);
    return length < 0 ? nullptr : alloc_check_result(strndup(target, (size_t)length));
}

/* Whether `path` is an entry of /dev/fd, which names an open file and not a directory entry. */
static bool is_descriptor_path(const char *path)
{
    struct stat entry;
    struct stat descriptors;
    return lstat(path, &entry) == 0 && stat("/dev/fd", &descriptors) == 0 &&
           entry.st_dev == descriptors.st_dev;
}

/* Unlike realpath(), accepts a dangling link. `path` must have no loop. The caller frees it. */
static char *follow_links(const char *path)
{
    char *target = is_descriptor_path(path) ? nullptr : file_read_link(path);
    if (target == nullptr)
        return alloc_copy_string(path);
    char *next_path = make_sibling_path(target[0] == '/' ? "" : path, target);
    char *resolved_path = follow_links(next_path);
    free(next_path);
    free(target);
    return resolved_path;
}

bool file_write_atomic(const char *path, const struct buffer *text, struct error *error)
{
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return FAIL_IN(error, path, "%s", strerror(errno));
    char *target = follow_links(path);
    struct stat status;
    bool ok;
    if (is_descriptor_path(target) || (stat(target, &status) == 0 && !S_ISREG(status.st_mode))) {
        ok = file_write(path, text, error);
    } else {
        const int fd = file_replace(target, text, DEFFILEMODE, error);
        ok = fd >= 0;
        if (ok)
            close(fd);
        file_remove_unlocked(dirname(target), FILE_TEMPORARY_PATTERN);
    }
    free(target);
    return ok;
}

void file_remove_unlocked(const char *directory, const char *pattern)
{
    glob_t matches = file_find(directory, pattern);
    for (size_t i = 0; i < matches.gl_pathc; i++) {
        const int fd = open(matches.gl_pathv[i], O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (fd < 0)
            continue;
        struct stat status;
        if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && flock(fd, LOCK_SH | LOCK_NB) == 0)
            unlink(matches.gl_pathv[i]);
        close(fd);
    }
    globfree(&matches);
}

glob_t file_find(const char *directory, const char *pattern)
{
    struct buffer full_pattern = {};
    glob_t matches = {};
    text_append_glob_literal(&full_pattern, directory);
    buffer_format(&full_pattern, "%s%s", *path_get_basename(directory) != '\0' ? "/" : "", pattern);
    glob(full_pattern.bytes, 0, nullptr, &matches);
    buffer_free(&full_pattern);
    return matches;
}

bool file_create_directories(const char *path, size_t existing_length, mode_t mode,
                             struct error *error)
{
    char *copy = alloc_copy_string(path);
    bool ok = true;
    for (char *slash = copy + existing_length; ok && (slash = strchr(slash + 1, '/')) != nullptr;) {
        *slash = '\0';
        ok = mkdir(copy, mode) == 0 || errno == EEXIST ||
             FAIL_IN(error, copy, "%s", strerror(errno));
        *slash = '/';
    }
    free(copy);
    return ok;
}

const char *path_get_basename(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != nullptr ? slash + 1 : path;
}

const char *path_get_extension(const char *path)
{
    const char *dot = strrchr(path_get_basename(path), '.');
    return dot != nullptr ? dot : path + strlen(path);
}

char *path_join(const char *directory, const char *name)
{
    struct buffer path = {};
    buffer_format(&path, "%s/%s", directory, name);
    return path.bytes;
}
