#include "cli/output_directory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"

#define LOCK_NAME ".foresight/lock"
#define MANIFEST_NAME ".foresight/manifest"
#define STAGING_PREFIX ".foresight/staging-"

/* Removes this run's staging directory, and those of runs that were killed. Needs the lock. */
static void remove_staging_directories(const struct output_directory *directory)
{
    static const char *const patterns[] = {
        STAGING_PREFIX "*/*", STAGING_PREFIX "*/" FILE_TEMPORARY_PATTERN, STAGING_PREFIX "*"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        glob_t matches = file_find(directory->path, patterns[i]);
        for (size_t j = 0; j < matches.gl_pathc; j++)
            remove(matches.gl_pathv[j]);
        globfree(&matches);
    }
}

/* Unlike flock(), lockf() is not inherited, so workers that outlive a kill do not hold the lock. */
static bool acquire_lock(struct output_directory *directory, struct error *error)
{
    char *path = path_join(directory->path, LOCK_NAME);
    bool ok = file_create_directories(path, 0, ACCESSPERMS, error);
    if (ok) {
        directory->lock_fd = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, DEFFILEMODE);
        ok = (directory->lock_fd >= 0 && access(directory->path, W_OK) == 0) ||
             FAIL_IN(error, directory->path, "cannot write there: %s", strerror(errno));
    }
    free(path);
    /* Any other errno means that the file system has no locks. */
    if (ok && lockf(directory->lock_fd, F_TLOCK, 0) != 0 && (errno == EACCES || errno == EAGAIN))
        return FAIL_IN(error, directory->path,
                       "another Foresight process is writing to this directory");
    return ok;
}

bool output_directory_open(struct output_directory *directory, const char *path,
                           struct error *error)
{
    *directory = (struct output_directory){.path = path, .lock_fd = -1};
    if (!acquire_lock(directory, error))
        return false;
    char *manifest_path = path_join(path, MANIFEST_NAME);
    directory->previous_manifest = manifest_read(manifest_path);
    free(manifest_path);
    directory->staging_path = path_join(path, STAGING_PREFIX "XXXXXX");
    return mkdtemp(directory->staging_path) != nullptr ||
           FAIL_IN(error, path, "cannot write there: %s", strerror(errno));
}

void output_directory_close(struct output_directory *directory)
{
    if (directory->staging_path != nullptr)
        remove_staging_directories(directory);
    if (directory->lock_fd >= 0)
        close(directory->lock_fd);
    free(directory->staging_path);
    manifest_free(&directory->previous_manifest);
    manifest_free(&directory->next_manifest);
    string_list_free(&directory->selected_names);
    buffer_free(&directory->kept_path);
    string_list_free(&directory->kept_names);
}

bool output_directory_stage(const struct output_directory *directory, const char *name,
                            const struct buffer *text, struct error *error)
{
    char *staged_path = path_join(directory->staging_path, name);
    const int fd = file_replace(staged_path, text, DEFFILEMODE, error);
    if (fd >= 0)
        close(fd);
    else
        snprintf(error->source, sizeof error->source, "%s/%s", directory->path, name);
    free(staged_path);
    return fd >= 0;
}

bool output_directory_select(struct output_directory *directory, struct string_list file_names,
                             struct error *error)
{
    directory->selected_names = file_names;
    bool ok = true;
    for (size_t i = 0; ok && i < file_names.count; i++) {
        char *staged_path = path_join(directory->staging_path, file_names.items[i]);
        uint64_t content_hash;
        ok = manifest_hash_file(staged_path, &content_hash) ||
             FAIL_IN(error, staged_path, "cannot read the staged file");
        manifest_add(&directory->next_manifest, file_names.items[i], content_hash);
        free(staged_path);
    }
    char *manifest_path = path_join(directory->staging_path, path_get_basename(MANIFEST_NAME));
    ok = ok && manifest_write(&directory->next_manifest, manifest_path, error);
    free(manifest_path);
    return ok;
}

bool output_directory_matches(const struct output_directory *directory,
                              const struct manifest *manifest, const char *name)
{
    char *path = path_join(directory->path, name);
    uint64_t expected_hash;
    uint64_t actual_hash;
    const bool matches = manifest_find(manifest, name, &expected_hash) &&
                         manifest_hash_file(path, &actual_hash) && actual_hash == expected_hash;
    free(path);
    return matches;
}

static bool create_kept_directory(struct output_directory *directory, struct error *error)
{
    for (int number = 1;; number++) {
        buffer_truncate(&directory->kept_path, 0);
        buffer_format(&directory->kept_path, "%s/kept-%d", directory->path, number);
        if (mkdir(directory->kept_path.bytes, ACCESSPERMS) == 0)
            return true;
        if (errno != EEXIST)
            return FAIL_IN(error, directory->kept_path.bytes, "%s", strerror(errno));
    }
}

/* As rename(), one directory level down. A relative symbolic link keeps its referent. */
static bool move_to_subdirectory(const char *source, const char *destination, struct error *error)
{
    char *target = file_read_link(source);
    char *adjusted_target =
        target != nullptr && target[0] != '/' ? path_join("..", target) : nullptr;
    const bool is_moved = adjusted_target != nullptr
                              ? symlink(adjusted_target, destination) == 0 && unlink(source) == 0
                              : rename(source, destination) == 0;
    const bool ok =
        is_moved || FAIL_IN(error, source, "cannot move to %s: %s", destination, strerror(errno));
    free(adjusted_target);
    free(target);
    return ok;
}

bool output_directory_keep(struct output_directory *directory, const char *name,
                           struct error *error)
{
    if (directory->kept_path.length == 0 && !create_kept_directory(directory, error))
        return false;
    char *source = path_join(directory->path, name);
    char *destination = path_join(directory->kept_path.bytes, name);
    const bool ok = move_to_subdirectory(source, destination, error);
    if (ok)
        string_list_append(&directory->kept_names, "%s", name);
    free(destination);
    free(source);
    return ok;
}

/* Removes or keeps the entry `name`, unless it already has the staged content. */
static bool retire_file(struct output_directory *directory, const char *name, struct error *error)
{
    char *path = path_join(directory->path, name);
    char *staged_path = path_join(directory->staging_path, name);
    struct stat status;
    bool ok = true;
    if (lstat(path, &status) == 0) {
        if (S_ISREG(status.st_mode))
            chmod(staged_path, (status.st_mode & DEFFILEMODE) | S_IRUSR);
        if (output_directory_matches(directory, &directory->next_manifest, name))
            ok = true;
        else if (output_directory_matches(directory, &directory->previous_manifest, name))
            ok = unlink(path) == 0 || FAIL_IN(error, path, "%s", strerror(errno));
        else
            ok = output_directory_keep(directory, name, error);
    }
    free(staged_path);
    free(path);
    return ok;
}

static bool install_file(const struct output_directory *directory, const char *name,
                         struct error *error)
{
    char *path = path_join(directory->path, name);
    char *staged_path = path_join(directory->staging_path, path_get_basename(name));
    const bool ok = rename(staged_path, path) == 0 || FAIL_IN(error, path, "%s", strerror(errno));
    free(staged_path);
    free(path);
    return ok;
}

/* Every old file is retired before any new one is installed, so a kill never mixes two runs. */
bool output_directory_commit(struct output_directory *directory, struct error *error)
{
    const struct string_list *file_names = &directory->selected_names;
    bool ok = true;
    for (size_t i = 0; ok && i < file_names->count; i++)
        ok = retire_file(directory, file_names->items[i], error);
    ok = ok && install_file(directory, MANIFEST_NAME, error);
    for (size_t i = 0; ok && i < file_names->count; i++)
        ok = install_file(directory, file_names->items[i], error);
    return ok;
}
