#include "process/signal_deferral.h"

#include <signal.h>
#include <stddef.h>

constexpr size_t QUIT_SIGNAL_COUNT = 4;

static const int quit_signals[QUIT_SIGNAL_COUNT] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
static struct sigaction saved_actions[QUIT_SIGNAL_COUNT];
static volatile sig_atomic_t pending_signal;

static void record_signal(int signal_number)
{
    pending_signal = signal_number;
}

void signal_deferral_begin(void)
{
    for (size_t i = 0; i < QUIT_SIGNAL_COUNT; i++) {
        sigaction(quit_signals[i], nullptr, &saved_actions[i]);
        if (saved_actions[i].sa_handler != SIG_IGN)
            sigaction(quit_signals[i],
                      &(struct sigaction){.sa_handler = record_signal, .sa_flags = SA_RESTART},
                      nullptr);
    }
}

bool signal_deferral_has_pending(void)
{
    return pending_signal != 0;
}

void signal_deferral_end(void)
{
    for (size_t i = 0; i < QUIT_SIGNAL_COUNT; i++)
        sigaction(quit_signals[i], &saved_actions[i], nullptr);
    if (pending_signal != 0)
        raise(pending_signal);
}
