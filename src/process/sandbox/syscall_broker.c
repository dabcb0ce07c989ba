#include "process/sandbox/syscall_broker.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <seccomp.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "process/resource_usage.h"
#include "process/sandbox/paths.h"

constexpr int MAX_PROC_PATH_LENGTH = 64;
constexpr int NO_ARGUMENT = -1;
constexpr int RESPONSE_CONTINUE = 1;

/* The indices of a call's arguments. */
static const struct file_syscall {
    int number;
    int fd_index;
    int path_index;
    int value_index; /* the mode, or the address of the timestamps */
} file_syscalls[] = {
    {SCMP_SYS(chmod), NO_ARGUMENT, 0, 1},
    {SCMP_SYS(fchmod), 0, NO_ARGUMENT, 1},
    {SCMP_SYS(fchmodat), 0, 1, 2},
    {SCMP_SYS(utimensat), 0, 1, 2},
};

static ssize_t read_caller_memory(const struct seccomp_notif *request, uint64_t address,
                                  void *bytes, size_t size)
{
    char path[MAX_PROC_PATH_LENGTH];
    snprintf(path, sizeof path, "/proc/%u/mem", request->pid);
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return -1;
    const ssize_t count = pread(fd, bytes, size, (off_t)address);
    close(fd);
    return count;
}

/* Returns an O_PATH descriptor of the file that the call names, or -1 with errno set. */
static int open_target(const struct seccomp_notif *request, const struct file_syscall *call)
{
    const int fd =
        call->fd_index != NO_ARGUMENT ? (int)request->data.args[call->fd_index] : AT_FDCWD;
    const uint64_t address =
        call->path_index != NO_ARGUMENT ? request->data.args[call->path_index] : 0;
    char name[PATH_MAX] = "";
    if (address != 0 && read_caller_memory(request, address, name, sizeof name - 1) <= 0)
        return -1;

    struct buffer path = {};
    if (*name != '/' && fd == AT_FDCWD)
        buffer_format(&path, "/proc/%u/cwd/", request->pid);
    else if (*name != '/')
        buffer_format(&path, "/proc/%u/fd/%d%s", request->pid, fd, *name != '\0' ? "/" : "");
    buffer_append(&path, name);
    const int target_fd = open(path.bytes, O_PATH | O_CLOEXEC);
    buffer_free(&path);
    return target_fd;
}

/* `link` is the target's entry in /proc/self/fd. Returns 0 or an errno value. */
static int change_metadata(const struct seccomp_notif *request, uint64_t value, const char *link,
                           const char *writable_directory)
{
    char path[PATH_MAX] = "";
    if (readlink(link, path, sizeof path - 1) < 0 || !path_is_below(path, writable_directory))
        return EPERM;
    if (request->data.nr != SCMP_SYS(utimensat))
        return chmod(link, (mode_t)value & ACCESSPERMS) == 0 ? 0 : errno;
    struct timespec times[2];
    if (value != 0 && read_caller_memory(request, value, times, sizeof times) != sizeof times)
        return EFAULT;
    return utimensat(AT_FDCWD, link, value != 0 ? times : nullptr, 0) == 0 ? 0 : errno;
}

/* The broker makes the call itself: the caller could replace the path after a mere check. */
static int emulate_file_syscall(const struct seccomp_notif *request,
                                const struct file_syscall *call, const char *writable_directory)
{
    const int fd = open_target(request, call);
    if (fd < 0)
        return errno;
    char link[MAX_PROC_PATH_LENGTH];
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    const int error_number =
        change_metadata(request, request->data.args[call->value_index], link, writable_directory);
    close(fd);
    return error_number;
}

/* A negative id names a process group by its leader. The program has a session of its own, so such
 * a group has no member outside the sandbox. -1, for every process, maps to init and is denied. */
static int check_target_process(const struct seccomp_notif *request)
{
    const long id = (pid_t)request->data.args[0];
    return process_is_descendant(id < 0 ? -id : id, getpid()) ? 0 : EPERM;
}

/* tmpfile() ignores TMPDIR, so the broker creates each unnamed file in `writable_directory`.
 * Returns the caller's new descriptor, or -1 with errno set. */
static int create_unnamed_file(int listener_fd, const struct seccomp_notif *request,
                               const char *writable_directory)
{
    /* struct seccomp_notif_addfd, which conda's kernel headers lack. */
    struct descriptor_request {
        uint64_t request_id;
        uint32_t flags, source_fd, target_fd, target_flags;
    };
    const int fd = open(writable_directory, O_TMPFILE | O_RDWR | O_EXCL, S_IRUSR | S_IWUSR);
    if (fd < 0)
        return -1;
    const struct descriptor_request descriptor = {request->id, .source_fd = (uint32_t)fd,
                                                  .target_flags =
                                                      (uint32_t)request->data.args[2] & O_CLOEXEC};
    const int new_fd = ioctl(listener_fd, _IOW('!', 3, struct descriptor_request), &descriptor);
    close(fd);
    return new_fd;
}

static struct seccomp_notif_resp create_response(int listener_fd,
                                                 const struct seccomp_notif *request,
                                                 const char *writable_directory)
{
    struct seccomp_notif_resp response = {.id = request->id};
    if (request->data.nr == SCMP_SYS(openat)) {
        response.val = create_unnamed_file(listener_fd, request, writable_directory);
        response.error = response.val < 0 ? -errno : 0;
        return response;
    }
    for (size_t i = 0; i < COUNT_OF(file_syscalls); i++) {
        if (file_syscalls[i].number == request->data.nr) {
            response.error = -emulate_file_syscall(request, &file_syscalls[i], writable_directory);
            return response;
        }
    }
    response.error = -check_target_process(request);
    response.flags = response.error == 0 ? RESPONSE_CONTINUE : 0;
    return response;
}

bool syscall_broker_handle_request(int listener_fd, const char *writable_directory)
{
    /* The descriptor is also ready once every process has exited, and a receive would block. */
    struct pollfd listener = {listener_fd, POLLIN, 0};
    struct seccomp_notif *request;
    struct seccomp_notif_resp *response;
    if (poll(&listener, 1, 0) <= 0 || (listener.revents & POLLIN) == 0 ||
        seccomp_notify_alloc(&request, &response) != 0)
        return (listener.revents & POLLHUP) == 0;
    if (seccomp_notify_receive(listener_fd, request) == 0) {
        *response = create_response(listener_fd, request, writable_directory);
        seccomp_notify_respond(listener_fd, response);
    }
    seccomp_notify_free(request, response);
    return true;
}
