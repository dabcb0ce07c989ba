#include "storage/state_directory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"

static const char *get_xdg_state_home(void)
{
    const char *directory = getenv("XDG_STATE_HOME");
    return directory != nullptr && directory[0] == '/' ? directory : nullptr;
}

static const char *get_home_directory(void)
{
    const char *directory = getenv("HOME");
    return directory != nullptr ? directory : "";
}

bool state_directory_get_path(struct buffer *path, const char *name)
{
    if (get_xdg_state_home() != nullptr)
        buffer_format(path, "%s/foresight/%s", get_xdg_state_home(), name);
    else if (get_home_directory()[0] != '\0')
        buffer_format(path, "%s/.local/state/foresight/%s", get_home_directory(), name);
    return path->length > 0;
}

bool state_directory_prepare_path(struct buffer *path, const char *name, struct error *error)
{
    if (!state_directory_get_path(path, name))
        return FAIL(error, "HOME is not set");
    /* Never creates the home directory itself. */
    return file_create_directories(
        path->bytes, get_xdg_state_home() != nullptr ? 0 : strlen(get_home_directory()), S_IRWXU,
        error);
}

glob_t state_directory_find_files(const char *pattern)
{
    struct buffer directory = {};
    const glob_t paths =
        state_directory_get_path(&directory, "") ? file_find(directory.bytes, pattern) : (glob_t){};
    buffer_free(&directory);
    return paths;
}

void state_directory_remove_temporary_files(void)
{
    /* Releases up to 2.2 appended ".tmp" to the name of the file being replaced. */
    static const char *const patterns[] = {FILE_TEMPORARY_PATTERN, "*.save.tmp", "scores.tmp",
                                           "scores-[2-9].tmp"};
    struct buffer directory = {};
    if (state_directory_get_path(&directory, "")) {
        for (size_t i = 0; i < COUNT_OF(patterns); i++)
            file_remove_unlocked(directory.bytes, patterns[i]);
    }
    buffer_free(&directory);
}

int state_file_open(const char *path, int flags, struct error *error)
{
    struct stat status;
    const int fd = open(path, flags | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (fd >= 0 && fstat(fd, &status) == 0 && S_ISREG(status.st_mode))
        return fd;
    const int saved_errno = fd < 0 ? errno : EINVAL;
    error_set(error, path, (struct position){}, "%s",
              fd < 0 ? strerror(saved_errno) : "not an ordinary file");
    if (fd >= 0)
        close(fd);
    errno = saved_errno;
    return -1;
}

enum lock_result state_file_lock(int fd, int mode, const char *path, struct error *error)
{
    /* On a file system without locks, proceeds unlocked. */
    if (flock(fd, mode | LOCK_NB) == 0 || errno == ENOLCK || errno == ENOSYS || errno == ENOTSUP)
        return LOCK_ACQUIRED;
    const bool is_busy = errno == EWOULDBLOCK || errno == EACCES; /* SMB reports EACCES */
    error_set(error, path, (struct position){}, "%s",
              is_busy ? "another program holds the lock" : strerror(errno));
    return is_busy ? LOCK_BUSY : LOCK_FAILED;
}

int state_file_replace(const char *path, const struct buffer *text, struct error *error)
{
    state_directory_remove_temporary_files();
    return file_replace(path, text, S_IRUSR | S_IWUSR, error);
}
