#include "process/temp_directory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/macros.h"

constexpr int MAX_OPEN_DIRECTORIES = 16;
constexpr uint64_t MIN_ENTRY_BYTES = 4096;
constexpr uint64_t STAT_BLOCK_BYTES = 512;

char *temp_directory_create(struct error *error)
{
    const char *parent = getenv("TMPDIR");
    if (parent == nullptr || *parent == '\0')
        parent = "/tmp";
    char *pattern = path_join(parent, "foresight-XXXXXX");
    char *path = mkdtemp(pattern) != nullptr ? realpath(pattern, nullptr) : nullptr;
    if (path == nullptr)
        error_set(error, parent, (struct position){}, "cannot make a temporary directory there: %s",
                  strerror(errno));
    free(pattern);
    return path;
}

static uint64_t total_bytes; /* nftw() passes no context */

static int add_entry_size([[maybe_unused]] const char *path, const struct stat *status, int kind,
                          [[maybe_unused]] struct FTW *traversal)
{
    if (kind == FTW_DNR) /* an unreadable directory could hold any amount */
        total_bytes += UINT32_MAX;
    else if (kind != FTW_NS)
        total_bytes += MAX((uint64_t)status->st_blocks * STAT_BLOCK_BYTES, MIN_ENTRY_BYTES);
    return 0;
}

uint64_t temp_directory_measure_size(const char *path)
{
    total_bytes = 0;
    nftw(path, add_entry_size, MAX_OPEN_DIRECTORIES, FTW_PHYS);
    return total_bytes;
}

/* A program may have removed the permissions from its own directories. */
static void remove_entry(int parent_fd, const char *name)
{
    if (unlinkat(parent_fd, name, 0) == 0)
        return;
    fchmodat(parent_fd, name, S_IRWXU, 0);
    const int fd = openat(parent_fd, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *stream = fd >= 0 ? fdopendir(fd) : nullptr;
    if (stream == nullptr)
        return;
    for (const struct dirent *entry; (entry = readdir(stream)) != nullptr;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_entry(fd, entry->d_name);
    }
    closedir(stream);
    unlinkat(parent_fd, name, AT_REMOVEDIR);
}

void temp_directory_remove(char *path)
{
    if (path != nullptr)
        remove_entry(AT_FDCWD, path);
    free(path);
}
