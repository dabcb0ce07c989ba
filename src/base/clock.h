/* The monotonic clock, for deadlines and durations, and the formatting of timestamps. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <time.h>

#include "base/buffer.h"

/* Seconds on the monotonic clock; only differences are meaningful. */
double clock_get_seconds(void);

/* The time until `deadline`, or zero if it has passed. */
struct timespec clock_get_remaining_time(double deadline);

/* Appends `timestamp` as a local date and time: "2027-01-02 14:30". */
void clock_format_timestamp(struct buffer *out, time_t timestamp);

#endif
