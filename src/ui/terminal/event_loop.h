/* The event loop: the only code in which a screen blocks for a key, a click, a signal or a
 * deadline. */
#ifndef UI_TERMINAL_EVENT_LOOP_H
#define UI_TERMINAL_EVENT_LOOP_H

#include "ui/terminal/key.h"

#define EVENT_NO_DEADLINE (-1.0)

/*
 * Returns the next event, or EVENT_NONE once `deadline` (a clock_get_seconds() time; 0 polls) has
 * passed. On a hang-up or a quit signal, restores the terminal and exits. Games are saved after
 * each move, so this loses only data whose save failure was already reported.
 */
struct event event_loop_wait(double deadline);

/* Like event_loop_wait(), but does not consume the event. */
struct event event_loop_peek(double deadline);

#endif
