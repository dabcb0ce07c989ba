/*
 * An LD_PRELOAD library that gives flock(2) the semantics of NFS and SMB. While a file named
 * "disk-is-full" exists, writes to regular files fail with ENOSPC.
 */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static int locked_fd = -1;

int flock(int fd, int operation)
{
    if ((operation & LOCK_EX) && (fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDONLY) {
        errno = EBADF;
        return -1;
    }
    int (*real_function)(int, int);
    *(void **)&real_function = dlsym(RTLD_NEXT, "flock");
    locked_fd = fd;
    return real_function(fd, operation);
}

static bool is_locked_by_other_fd(int fd)
{
    struct stat locked_status;
    struct stat status;
    return fd != locked_fd && fstat(locked_fd, &locked_status) == 0 && fstat(fd, &status) == 0 &&
           S_ISREG(locked_status.st_mode) && locked_status.st_ino == status.st_ino;
}

ssize_t read(int fd, void *buf, size_t nbytes)
{
    if (is_locked_by_other_fd(fd)) {
        errno = EACCES;
        return -1;
    }
    ssize_t (*real_function)(int, void *, size_t);
    *(void **)&real_function = dlsym(RTLD_NEXT, "read");
    return real_function(fd, buf, nbytes);
}

ssize_t write(int fd, const void *buf, size_t n)
{
    struct stat status;
    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && access("disk-is-full", F_OK) == 0) {
        errno = ENOSPC;
        return -1;
    }
    ssize_t (*real_function)(int, const void *, size_t);
    *(void **)&real_function = dlsym(RTLD_NEXT, "write");
    return real_function(fd, buf, n);
}
