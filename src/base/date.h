/* Calendar dates, as the number of days since 1970-01-01. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

#include <time.h>

#include "base/buffer.h"

constexpr int DATE_MIN_YEAR = 1970;
constexpr int DATE_MAX_YEAR = 9999;
constexpr int DAYS_PER_WEEK = 7;

/* The date in the local time zone at `timestamp`. */
long date_from_timestamp(time_t timestamp);
long date_get_today(void);

/* The first and the last date that any time zone has at `timestamp`. */
struct date_range {
    long first;
    long last;
};

struct date_range date_get_worldwide_range(time_t timestamp);

/* The timestamp at which the local date next changes. */
time_t date_get_next_midnight(void);

/* Parses "2027-01-02". False if `text` is anything else. */
bool date_parse(const char *text, long *date);

/* False if the calendar has no such day. */
bool date_from_components(int year, int month, int day, long *date);

/* 0 for Monday, up to 6 for Sunday. */
int date_get_weekday(long date);

/* Appends `date` as "2027-01-02". */
void date_format(struct buffer *out, long date);

#endif
