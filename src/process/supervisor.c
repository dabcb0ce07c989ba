#include "process/supervisor.h"

#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/error.h"
#include "base/macros.h"
#include "base/parse/scanner.h"

static void interrupt_wait([[maybe_unused]] int signal_number)
{
}

/* Returns false if `control_socket` is shut down first. Does not reap the child, so its process
 * group id stays reserved. */
static bool wait_for_exit(const struct child_process *child, const struct sandbox *sandbox,
                          int control_socket)
{
    sigset_t all_but_sigchld;
    sigfillset(&all_but_sigchld);
    sigdelset(&all_but_sigchld, SIGCHLD);
    for (bool is_broker_open = child->broker_fd >= 0;;) {
        siginfo_t info = {};
        if (waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
            info.si_pid != 0)
            return true;
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(control_socket, &readable);
        if (is_broker_open)
            FD_SET(child->broker_fd, &readable);
        const int fd_count = MAX(control_socket, child->broker_fd) + 1;
        if (pselect(fd_count, &readable, nullptr, nullptr, nullptr, &all_but_sigchld) <= 0)
            continue;
        if (FD_ISSET(control_socket, &readable))
            return false;
        is_broker_open = sandbox_handle_request(sandbox, child->broker_fd);
    }
}

/* Kills the orphans that this process has adopted. Returns false if there are none. */
static bool kill_orphans(void)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/self/task/%ld/children", (long)getpid());
    struct scanner scanner;
    struct token child;
    struct error ignored;
    bool has_killed = false;
    if (!scanner_open_file(&scanner, path, &ignored))
        return false;
    while (scanner_read_token(&scanner, &child, &ignored) &&
           token_is_in_range(&child, 2, INT32_MAX))
        has_killed = kill((pid_t)child.value, SIGKILL) == 0 || has_killed;
    scanner_close(&scanner);
    return has_killed;
}

/* Returns whether any process other than the program itself had to be killed. */
static bool kill_process_tree(pid_t program_pid, int *wait_status)
{
    kill(-program_pid, SIGKILL);
    kill(program_pid, SIGKILL); /* in case it left its group */
    waitpid(program_pid, wait_status, 0);

    /* Killing a process can orphan its children, so repeat until none is left. */
    bool has_killed = false;
    int orphan_status;
    while (kill_orphans() && wait(&orphan_status) > 0) {
        do
            has_killed = has_killed || WIFSIGNALED(orphan_status);
        while (waitpid(-1, &orphan_status, WNOHANG) > 0);
    }
    while (waitpid(-program_pid, &orphan_status, 0) > 0)
        has_killed = has_killed || WIFSIGNALED(orphan_status);
    return has_killed;
}

[[noreturn]] void supervisor_run(const struct launch_options *options, int control_socket)
{
    /* Blocks signals and leaves the session, so that Ctrl-C cannot prevent the cleanup. */
    sigset_t all_signals;
    sigfillset(&all_signals);
    sigprocmask(SIG_SETMASK, &all_signals, nullptr);
    setsid();
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = interrupt_wait}, nullptr);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* adopt even the processes that leave the program's group */
#endif

    const struct child_process child = launch_program(options);
    struct supervisor_report report = {child.error_number, child.sandbox_failed, 0, false};
    if (report.start_error == 0) {
        const bool has_exited = wait_for_exit(&child, options->sandbox, control_socket);
        report.left_children = kill_process_tree(child.pid, &report.wait_status) && has_exited;
    }
    _exit(write(control_socket, &report, sizeof report) < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}
