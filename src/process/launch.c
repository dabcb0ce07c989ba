#include "process/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "process/limit_monitor.h"
#include "process/sandbox/paths.h"

/* A message from the child to its parent before exec(). A descriptor may be attached. */
struct status_message {
    int error_number;
    int sandbox_failed;
};

union descriptor_buffer {
    char bytes[CMSG_SPACE(sizeof(int))];
    struct cmsghdr alignment;
};

/* `attached_fd` may be -1. */
static void send_status(int socket_fd, struct status_message status, int attached_fd)
{
    union descriptor_buffer control_buffer = {};
    struct iovec data = {&status, sizeof status};
    struct msghdr message = {.msg_iov = &data, .msg_iovlen = 1};
    if (attached_fd >= 0) {
        message.msg_control = control_buffer.bytes;
        message.msg_controllen = sizeof control_buffer.bytes;
        struct cmsghdr *header = CMSG_FIRSTHDR(&message);
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        header->cmsg_len = CMSG_LEN(sizeof attached_fd);
        memcpy(CMSG_DATA(header), &attached_fd, sizeof attached_fd);
    }
    sendmsg(socket_fd, &message, 0);
}

/* False once exec() or exit() has closed the socket. */
static bool receive_status(int socket_fd, struct child_process *child)
{
    union descriptor_buffer control_buffer = {};
    struct status_message status;
    struct iovec data = {&status, sizeof status};
    struct msghdr message = {.msg_iov = &data,
                             .msg_iovlen = 1,
                             .msg_control = control_buffer.bytes,
                             .msg_controllen = sizeof control_buffer.bytes};
    if (recvmsg(socket_fd, &message, 0) != sizeof status)
        return false;
    child->error_number = status.error_number;
    child->sandbox_failed = status.sandbox_failed;
    if (CMSG_FIRSTHDR(&message) != nullptr)
        memcpy(&child->broker_fd, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof child->broker_fd);
    return true;
}

static void reset_signals(void)
{
    for (int signal_number = 1; signal_number < NSIG; signal_number++)
        signal(signal_number, SIG_DFL);
    sigset_t empty_set;
    sigemptyset(&empty_set);
    sigprocmask(SIG_SETMASK, &empty_set, nullptr);
}

static void set_limits(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* tests may trigger a crash many times */
    const rlim_t max_file_size = (rlim_t)DISK_LIMIT_MIB << 20;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){max_file_size, max_file_size});
}

[[noreturn]] static void exec_program(const struct launch_options *options, const char *executable,
                                      int socket_fd)
{
    setsid(); /* prevents joining, and then signalling, the parent's process group */
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(options->streams[fd], fd);
    set_limits();
    reset_signals();

    int broker_fd = -1;
    const bool sandbox_failed =
        options->sandbox != nullptr && !sandbox_enter(options->sandbox, &broker_fd);
    if (broker_fd >= 0)
        send_status(socket_fd, (struct status_message){}, broker_fd);
    if (!sandbox_failed)
        execv(executable, options->command);
    send_status(socket_fd, (struct status_message){errno, sandbox_failed}, -1);
    _exit(EXIT_FAILURE);
}

static void set_environment(const struct launch_options *options)
{
    if (options->sandbox != nullptr)
        sandbox_set_environment(options->sandbox);
    setenv("TERM", "dumb", 1); /* stdout is a terminal, but must have no colour */
    setenv("NO_COLOR", "1", 1);
    for (char *const *variable = options->environment; variable != nullptr && *variable != nullptr;
         variable++)
        putenv(*variable);
}

struct child_process launch_program(const struct launch_options *options)
{
    struct child_process child = {.broker_fd = -1};
    int socket_fds[2];
    if ((options->directory != nullptr && chdir(options->directory) != 0) ||
        socketpair(AF_UNIX, SOCK_STREAM, 0, socket_fds) != 0)
        return (struct child_process){.broker_fd = -1, .error_number = errno};
    fcntl(socket_fds[0], F_SETFD, FD_CLOEXEC);
    fcntl(socket_fds[1], F_SETFD, FD_CLOEXEC);
    set_environment(options);

    /* Not execvp(), which skips a program that the sandbox denies and runs the next in PATH. */
    char *executable = path_find_program(options->command[0]);
    child.pid = executable != nullptr ? fork() : -1;
    if (child.pid == 0)
        exec_program(options, executable, socket_fds[1]);
    if (child.pid < 0)
        child.error_number = executable != nullptr ? errno : ENOENT;
    free(executable);
    close(socket_fds[1]);
    while (receive_status(socket_fds[0], &child))
        continue;
    close(socket_fds[0]);
    if (child.pid > 0 && child.error_number != 0)
        waitpid(child.pid, nullptr, 0);
    return child;
}
