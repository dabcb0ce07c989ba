/*
 * Signal handling for the full-screen UI. Handlers only set flags, which the event loop reads.
 * After a crash, or if the loop does not respond, a handler restores the terminal and exits.
 */
#ifndef UI_TERMINAL_SIGNALS_H
#define UI_TERMINAL_SIGNALS_H

#include <time.h>

struct pending_signals {
    int quit_signal; /* signal number, or 0 */
    bool is_suspend_requested;
    bool is_resized;
};

/* `restore_terminal` is called from signal handlers, so it must be async-signal-safe. */
void signals_install_handlers(void (*restore_terminal)(void));

/* Restores the default handlers. If a quit signal is pending, runs the quit hook and terminates. */
void signals_restore_defaults(void);
/* `hook` runs after a quit signal, with the terminal restored and a timeout of one second. */
void signals_set_quit_hook(void (*hook)(void));

/* Returns the signals received since the last call. */
struct pending_signals signals_take_pending(void);

/* Blocks until `fd` is readable (returns true), a signal arrives or `deadline` passes. A negative
 * `deadline` means no timeout. */
bool signals_wait_readable(int fd, double deadline);

/* Terminates the process with `signal_number`, which the parent sees in the wait status. */
[[noreturn]] void signals_terminate_with(int signal_number);

/*
 * Raises SIGWINCH at the wall-clock time `redraw_time`, replacing any earlier request. Unlike a
 * deadline of signals_wait_readable(), it counts time during which the machine is suspended.
 */
void signals_schedule_redraw(time_t redraw_time);

#endif
