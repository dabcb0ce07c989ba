#include "base/date.h"

constexpr time_t SECONDS_PER_HOUR = 3600;
constexpr time_t SECONDS_PER_DAY = 24 * SECONDS_PER_HOUR;
constexpr int TM_BASE_YEAR = 1900;

static struct tm split_date(long date)
{
    struct tm fields = {};
    gmtime_r(&(time_t){date * SECONDS_PER_DAY}, &fields);
    return fields;
}

long date_from_timestamp(time_t timestamp)
{
    struct tm fields = {};
    localtime_r(&timestamp, &fields);
    return (long)(timegm(&fields) / SECONDS_PER_DAY);
}

long date_get_today(void)
{
    return date_from_timestamp(time(nullptr));
}

struct date_range date_get_worldwide_range(time_t timestamp)
{
    constexpr time_t MIN_UTC_OFFSET = -12 * SECONDS_PER_HOUR;
    constexpr time_t MAX_UTC_OFFSET = 14 * SECONDS_PER_HOUR;
    return (struct date_range){(long)((timestamp + MIN_UTC_OFFSET) / SECONDS_PER_DAY),
                               (long)((timestamp + MAX_UTC_OFFSET) / SECONDS_PER_DAY)};
}

time_t date_get_next_midnight(void)
{
    tzset(); /* localtime_r() alone ignores a change of the system's time zone */
    const long today = date_get_today();
    struct tm fields = split_date(today + 1);
    fields.tm_isdst = -1;
    const time_t midnight = mktime(&fields);
    /* Where daylight saving time skips 00:00, mktime() can return the hour before it. */
    return date_from_timestamp(midnight) > today ? midnight : midnight + SECONDS_PER_HOUR;
}

bool date_parse(const char *text, long *date)
{
    struct tm fields = {};
    const char *end = strptime(text, "%Y-%m-%d", &fields);
    return end != nullptr && *end == '\0' &&
           date_from_components(fields.tm_year + TM_BASE_YEAR, fields.tm_mon + 1, fields.tm_mday,
                                date);
}

bool date_from_components(int year, int month, int day, long *date)
{
    /* timegm() normalizes an out-of-range `day` or `month`, which changes the fields. */
    struct tm fields = {.tm_year = year - TM_BASE_YEAR, .tm_mon = month - 1, .tm_mday = day};
    *date = (long)(timegm(&fields) / SECONDS_PER_DAY);
    return year >= DATE_MIN_YEAR && year <= DATE_MAX_YEAR && fields.tm_mon == month - 1 &&
           fields.tm_mday == day;
}

int date_get_weekday(long date)
{
    return (split_date(date).tm_wday + DAYS_PER_WEEK - 1) % DAYS_PER_WEEK;
}

void date_format(struct buffer *out, long date)
{
    const struct tm fields = split_date(date);
    buffer_format(out, "%04d-%02d-%02d", fields.tm_year + TM_BASE_YEAR, fields.tm_mon + 1,
                  fields.tm_mday);
}
