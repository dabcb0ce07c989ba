#include "ui/terminal/signals.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/macros.h"

constexpr int QUIT_TIMEOUT_SECONDS = 1;

static const int deferred_signals[] = {SIGWINCH, SIGCONT, SIGTSTP, SIGHUP,
                                       SIGINT,   SIGQUIT, SIGTERM};
static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

static void (*restore_terminal_callback)(void);
static void (*quit_hook)(void);
static volatile sig_atomic_t is_resized;
static volatile sig_atomic_t is_suspend_requested;
static volatile sig_atomic_t quit_signal;

static void set_handler(int signal_number, void (*handler)(int))
{
    sigaction(signal_number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART},
              nullptr);
}

[[noreturn]] void signals_terminate_with(int signal_number)
{
    sigset_t empty_mask;
    sigemptyset(&empty_mask);
    set_handler(signal_number, SIG_DFL);
    sigprocmask(SIG_SETMASK, &empty_mask, nullptr);
    raise(signal_number);
    _exit(EXIT_FAILURE);
}

static void terminate_immediately(int signal_number)
{
    /* If restoring the terminal blocks too, a second alarm terminates the process. */
    set_handler(SIGALRM, SIG_DFL);
    alarm(QUIT_TIMEOUT_SECONDS);
    sigset_t empty_mask;
    sigemptyset(&empty_mask);
    sigprocmask(SIG_SETMASK, &empty_mask, nullptr);
    restore_terminal_callback();
    signals_terminate_with(signal_number == SIGALRM && quit_signal != 0 ? quit_signal
                                                                        : signal_number);
}

static void record_signal(int signal_number)
{
    if (signal_number == SIGWINCH || signal_number == SIGCONT) {
        is_resized = 1;
    } else if (signal_number == SIGTSTP) {
        is_suspend_requested = 1;
    } else if (quit_signal == 0) {
        quit_signal = signal_number;
        alarm(QUIT_TIMEOUT_SECONDS);
    }
}

void signals_install_handlers(void (*restore_terminal)(void))
{
    restore_terminal_callback = restore_terminal;
    set_handler(SIGALRM, terminate_immediately);
    for (size_t i = 0; i < COUNT_OF(deferred_signals); i++)
        set_handler(deferred_signals[i], record_signal);
    for (size_t i = 0; i < COUNT_OF(crash_signals); i++) {
        struct sigaction current_action;
        sigaction(crash_signals[i], nullptr, &current_action);
        /* A sanitizer's handler is kept, because it prints a report. */
        if (current_action.sa_handler == SIG_DFL)
            set_handler(crash_signals[i], terminate_immediately);
    }
}

void signals_restore_defaults(void)
{
    for (size_t i = 0; i < COUNT_OF(deferred_signals); i++)
        set_handler(deferred_signals[i], SIG_DFL);
    if (quit_signal == 0)
        return;
    if (quit_hook != nullptr)
        quit_hook();
    signals_terminate_with(quit_signal);
}

void signals_set_quit_hook(void (*hook)(void))
{
    quit_hook = hook;
}

struct pending_signals signals_take_pending(void)
{
    const struct pending_signals signals = {quit_signal, is_suspend_requested != 0,
                                            is_resized != 0};
    if (signals.is_suspend_requested)
        is_suspend_requested = 0;
    if (signals.is_resized)
        is_resized = 0;
    return signals;
}

void signals_schedule_redraw([[maybe_unused]] time_t redraw_time)
{
#if _POSIX_TIMERS > 0 /* macOS has none */
    static timer_t timer;
    static bool is_created;
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGWINCH};
    is_created = is_created || timer_create(CLOCK_REALTIME, &event, &timer) == 0;
    if (is_created)
        timer_settime(timer, TIMER_ABSTIME, &(struct itimerspec){.it_value.tv_sec = redraw_time},
                      nullptr);
#endif
}

bool signals_wait_readable(int fd, double deadline)
{
    /* Block signals between the flag check and pselect(), so that none is missed. */
    sigset_t full_mask;
    sigset_t previous_mask;
    sigfillset(&full_mask);
    sigprocmask(SIG_BLOCK, &full_mask, &previous_mask);

    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(fd, &readable);
    const struct timespec timeout = clock_get_remaining_time(deadline);
    const bool can_read = !is_resized && !is_suspend_requested && quit_signal == 0 &&
                          pselect(fd + 1, &readable, nullptr, nullptr,
                                  deadline < 0 ? nullptr : &timeout, &previous_mask) > 0;
    sigprocmask(SIG_SETMASK, &previous_mask, nullptr);
    return can_read;
}
