#include "base/clock.h"

double clock_get_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

struct timespec clock_get_remaining_time(double deadline)
{
    const double remaining = deadline - clock_get_seconds();
    if (remaining <= 0)
        return (struct timespec){};
    const time_t seconds = (time_t)remaining;
    return (struct timespec){.tv_sec = seconds,
                             .tv_nsec = (long)((remaining - (double)seconds) * 1e9)};
}

void clock_format_timestamp(struct buffer *out, time_t timestamp)
{
    struct tm local;
    char text[40] = "";
    if (localtime_r(&timestamp, &local) != nullptr)
        strftime(text, sizeof text, "%Y-%m-%d %H:%M", &local);
    buffer_append(out, text);
}
