/*
 * An allowlist, so that a system call which a later kernel adds is denied. An unlisted call fails
 * with ENOSYS, on which libraries fall back to an older call: openat2 to openat, clone3 to clone.
 */
#include "process/sandbox/syscall_filter.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <sched.h>
#include <seccomp.h>
#include <stdint.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/macros.h"
#include "base/string_list.h"
#include "process/sandbox/syscall_broker.h"

/* These affect only the caller and its open files, or Landlock checks them. */
static const char allowed_syscalls[] =
    /* descriptors */
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close "
    "close_range dup dup2 dup3 pipe pipe2 sendfile splice tee copy_file_range fsync fdatasync "
    "ftruncate fadvise64 flock poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl "
    "epoll_wait epoll_pwait epoll_pwait2 eventfd eventfd2 signalfd signalfd4 timerfd_create "
    "timerfd_settime timerfd_gettime "
    /* the two ends of a socketpair */
    "sendto recvfrom sendmsg recvmsg shutdown getsockname getpeername getsockopt setsockopt "
    /* paths */
    "creat stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink "
    "readlinkat getdents getdents64 getcwd chdir fchdir umask mkdir mkdirat mknod mknodat rmdir "
    "unlink unlinkat rename renameat renameat2 link linkat symlink symlinkat "
    /* memory */
    "brk mmap munmap mremap mprotect madvise msync mincore mlock munlock membarrier get_mempolicy "
    /* processes and threads */
    "execve execveat fork vfork exit exit_group wait4 waitid ptrace prctl arch_prctl personality "
    "futex set_tid_address set_robust_list rseq sched_yield sched_getaffinity sched_getparam "
    "sched_getscheduler sched_get_priority_min sched_get_priority_max getpriority getcpu setsid "
    "setpgid getsid getpgid getpgrp getpid getppid gettid getrlimit setrlimit getrusage "
    /* credentials, which cannot be raised without capabilities */
    "getuid geteuid getgid getegid getresuid getresgid getgroups setuid setgid setreuid setregid "
    "setresuid setresgid capget "
    /* signals to the caller, and time */
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait "
    "sigaltstack restart_syscall pause alarm getitimer setitimer timer_create timer_settime "
    "timer_gettime timer_getoverrun timer_delete nanosleep clock_nanosleep clock_gettime "
    "clock_getres gettimeofday time times "
    /* the machine */
    "uname sysinfo getrandom";

/* These fail with EPERM, since ENOSYS would hide that the sandbox denied them. */
static const char denied_syscalls[] = "socket connect bind truncate chown lchown fchown fchownat";

/* With ENOTSUP, a program that copies a file skips its extended attributes. */
static const char attribute_syscalls[] =
    "getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr setxattr lsetxattr fsetxattr";

constexpr int NAMESPACE_FLAGS = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET |
                                CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP;
constexpr int SOCKET_TYPE_MASK = 0xf;
constexpr int TMPFILE_BIT = O_TMPFILE & ~O_DIRECTORY;

/* TCGETS2, which isatty() uses from glibc 2.42. Its header conflicts with the C library's. */
#define TERMIOS2_GET 0x802c542aU

/* Allows a call if the bits of one argument under `mask` equal `value`. */
static const struct argument_rule {
    int syscall;
    unsigned argument_index;
    uint32_t mask;
    uint32_t value;
} argument_rules[] = {
    /* Before ABI 3, Landlock lets O_TRUNC empty a file that is not opened for writing. */
    {SCMP_SYS(open), 1, O_ACCMODE | O_TRUNC, O_RDONLY},
    {SCMP_SYS(open), 1, O_ACCMODE, O_WRONLY},
    {SCMP_SYS(open), 1, O_ACCMODE, O_RDWR},
    {SCMP_SYS(openat), 2, O_ACCMODE | O_TRUNC, O_RDONLY},
    {SCMP_SYS(openat), 2, O_ACCMODE, O_WRONLY},
    {SCMP_SYS(openat), 2, O_ACCMODE | TMPFILE_BIT, O_RDWR},
    {SCMP_SYS(clone), 0, NAMESPACE_FLAGS, 0},
    /* One end of a datagram pair could send to any named socket. */
    {SCMP_SYS(socketpair), 1, SOCKET_TYPE_MASK, SOCK_STREAM},
    {SCMP_SYS(socketpair), 1, SOCKET_TYPE_MASK, SOCK_SEQPACKET},
};

/* Not F_SETOWN, which directs SIGIO at any process. */
static const uint32_t fcntl_commands[] = {
    F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD,  F_SETFD,     F_GETFL,     F_SETFL,      F_GETLK,
    F_SETLK, F_SETLKW,        F_GETOWN, F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW, F_GETPIPE_SZ,
};

/* Not FS_IOC_SETFLAGS or similar requests, which change a file through a read-only descriptor. */
static const uint32_t ioctl_requests[] = {
    TCGETS,  TERMIOS2_GET, TCSETS,  TCSETSW,  TCSETSF,    TCFLSH,    TCSBRK,
    FIONBIO, FIONREAD,     FIOCLEX, FIONCLEX, TIOCGWINSZ, TIOCGPGRP,
};

static bool add_named_rules(scmp_filter_ctx context, uint32_t action, const char *names)
{
    struct string_list list = {};
    string_list_append_words(&list, names);
    bool ok = true;
    for (size_t i = 0; ok && i < list.count; i++)
        ok = seccomp_rule_add(context, action, seccomp_syscall_resolve_name(list.items[i]), 0) == 0;
    string_list_free(&list);
    return ok;
}

static bool add_argument_rule(scmp_filter_ctx context, struct argument_rule rule)
{
    return seccomp_rule_add(
               context, SCMP_ACT_ALLOW, rule.syscall, 1,
               SCMP_CMP(rule.argument_index, SCMP_CMP_MASKED_EQ, rule.mask, rule.value)) == 0;
}

/* The broker checks a call on another process. Process id 0 is the caller, or its group. */
static bool add_broker_rules(scmp_filter_ctx context)
{
    bool ok = add_named_rules(context, SCMP_ACT_NOTIFY, BROKERED_FILE_SYSCALLS) &&
              seccomp_rule_add(
                  context, SCMP_ACT_NOTIFY, SCMP_SYS(openat), 1,
                  SCMP_A2(SCMP_CMP_MASKED_EQ, O_ACCMODE | TMPFILE_BIT, O_RDWR | TMPFILE_BIT)) == 0;
    struct string_list names = {};
    string_list_append_words(&names, BROKERED_PROCESS_SYSCALLS);
    for (size_t i = 0; ok && i < names.count; i++) {
        const int number = seccomp_syscall_resolve_name(names.items[i]);
        ok =
            seccomp_rule_add(context, SCMP_ACT_ALLOW, number, 1, SCMP_A0(SCMP_CMP_EQ, 0, 0)) == 0 &&
            seccomp_rule_add(context, SCMP_ACT_NOTIFY, number, 1, SCMP_A0(SCMP_CMP_NE, 0, 0)) == 0;
    }
    string_list_free(&names);
    return ok;
}

static bool add_rules(scmp_filter_ctx context)
{
    bool ok = seccomp_attr_set(context, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS) == 0 &&
              add_named_rules(context, SCMP_ACT_ALLOW, allowed_syscalls) &&
              add_named_rules(context, SCMP_ACT_ERRNO(EPERM), denied_syscalls) &&
              add_named_rules(context, SCMP_ACT_ERRNO(ENOTSUP), attribute_syscalls) &&
              add_broker_rules(context);
    for (size_t i = 0; ok && i < COUNT_OF(argument_rules); i++)
        ok = add_argument_rule(context, argument_rules[i]);
    for (size_t i = 0; ok && i < COUNT_OF(fcntl_commands); i++)
        ok = add_argument_rule(
            context, (struct argument_rule){SCMP_SYS(fcntl), 1, UINT32_MAX, fcntl_commands[i]});
    for (size_t i = 0; ok && i < COUNT_OF(ioctl_requests); i++)
        ok = add_argument_rule(
            context, (struct argument_rule){SCMP_SYS(ioctl), 1, UINT32_MAX, ioctl_requests[i]});
    return ok;
}

/* seccomp_load() would compile the filter again for every process. */
static bool export_filter(scmp_filter_ctx context, struct buffer *filter)
{
    int pipe_fds[2];
    if (pipe(pipe_fds) != 0)
        return false;
    const bool ok = seccomp_export_bpf(context, pipe_fds[1]) == 0;
    close(pipe_fds[1]);
    char chunk[4096];
    for (ssize_t count; (count = read(pipe_fds[0], chunk, sizeof chunk)) > 0;)
        buffer_append_bytes(filter, chunk, (size_t)count);
    close(pipe_fds[0]);
    return ok;
}

bool syscall_filter_compile(struct buffer *filter, struct error *error)
{
    scmp_filter_ctx context = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
    const bool ok = context != nullptr && add_rules(context) && export_filter(context, filter);
    seccomp_release(context);
    return ok || FAIL(error, "this kernel has no seccomp filters with user notification");
}

int syscall_filter_enforce(const struct buffer *filter)
{
    constexpr int SET_MODE_FILTER = 1;
    constexpr int FLAG_SPECULATION_ALLOWED = 1 << 2;
    constexpr int FLAG_NEW_LISTENER = 1 << 3;
    const struct sock_fprog program = {
        .len = (unsigned short)(filter->length / sizeof(struct sock_filter)),
        .filter = (void *)filter->bytes,
    };
    /* Before Linux 5.16, a filter would otherwise turn on mitigations that slow the program. */
    return (int)syscall(SYS_seccomp, (long)SET_MODE_FILTER,
                        (long)(FLAG_SPECULATION_ALLOWED | FLAG_NEW_LISTENER), &program);
}
