/*
 * Each iteration handles pending signals, returns an event if the buffered bytes decode to one, and
 * otherwise blocks in pselect() until input, a signal or a deadline.
 */
#include "ui/terminal/event_loop.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "ui/terminal/input_decoder.h"
#include "ui/terminal/signals.h"
#include "ui/terminal/terminal.h"

static struct event pending_event;

/* Returns whether the screen needs a full redraw. */
static bool handle_pending_signals(void)
{
    const struct pending_signals signals = signals_take_pending();
    if (signals.quit_signal != 0) {
        terminal_restore();
        signals_terminate_with(signals.quit_signal);
    }
    if (signals.is_suspend_requested)
        terminal_suspend();
    if (signals.is_suspend_requested || signals.is_resized)
        terminal_update_size();
    return signals.is_suspend_requested || signals.is_resized;
}

static void read_terminal_input(void)
{
    char bytes[4096];
    const ssize_t byte_count = read(terminal_get_input_fd(), bytes, sizeof bytes);
    if (byte_count > 0) {
        input_decoder_feed(bytes, (size_t)byte_count);
    } else if (byte_count == 0 || (errno != EINTR && errno != EAGAIN)) { /* hang-up */
        terminal_restore();
        _exit(EXIT_FAILURE);
    }
}

/* A negative deadline means no deadline. */
static double get_earlier_deadline(double a, double b)
{
    return a < 0 || (b >= 0 && b < a) ? b : a;
}

struct event event_loop_peek(double deadline)
{
    for (bool is_timed_out = false; pending_event.kind == EVENT_NONE;) {
        if (handle_pending_signals()) {
            pending_event.kind = EVENT_RESIZE;
            break;
        }
        pending_event = input_decoder_next_event();
        if (pending_event.kind != EVENT_NONE || is_timed_out)
            break;
        if (signals_wait_readable(terminal_get_input_fd(),
                                  get_earlier_deadline(deadline, input_decoder_get_deadline())))
            read_terminal_input();
        else if (input_decoder_get_deadline() >= 0 &&
                 clock_get_seconds() >= input_decoder_get_deadline())
            input_decoder_notify_timeout();
        is_timed_out = deadline >= 0 && clock_get_seconds() >= deadline;
    }
    return pending_event;
}

struct event event_loop_wait(double deadline)
{
    const struct event event = event_loop_peek(deadline);
    pending_event = (struct event){.kind = EVENT_NONE};
    return event;
}
