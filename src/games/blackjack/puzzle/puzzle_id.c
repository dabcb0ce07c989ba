#include "games/blackjack/puzzle/puzzle_id.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "base/date.h"
#include "base/macros.h"

constexpr size_t MAX_PARTS = 3;

struct puzzle_id puzzle_id_from_date(long date)
{
    static const unsigned levels_from_monday[DAYS_PER_WEEK] = {1, 2, 2, 3, 3, 4, 5};
    return (struct puzzle_id){levels_from_monday[date_get_weekday(date)], true, date};
}

/* Parses dash-separated numbers into `parts`. Returns their count, or 0 for any other `text`. */
static size_t parse_parts(const char *text, int parts[MAX_PARTS])
{
    for (size_t count = 1; count <= MAX_PARTS && isdigit((unsigned char)*text); count++) {
        char *end;
        const long value = strtol(text, &end, 10);
        parts[count - 1] = (int)MIN(value, 10L * PUZZLE_MAX_NUMBER);
        if (*end != '-')
            return *end == '\0' ? count : 0;
        text = end + 1;
    }
    return 0;
}

bool puzzle_id_parse(const char *text, struct puzzle_id *id, struct error *error)
{
    int parts[MAX_PARTS] = {};
    const size_t count = parse_parts(text, parts);
    if (count == 2) {
        if (parts[0] < 1 || parts[0] > PUZZLE_LEVEL_COUNT)
            return FAIL(error, "there is no puzzle %.20s: the levels go from 1 to %d", text,
                        PUZZLE_LEVEL_COUNT);
        if (parts[1] < 1 || parts[1] > PUZZLE_MAX_NUMBER)
            return FAIL(error, "there is no puzzle %.20s: the numbers go from 1 to %d", text,
                        PUZZLE_MAX_NUMBER);
        *id = (struct puzzle_id){(unsigned)parts[0], false, parts[1]};
        return true;
    }

    long date = date_get_today();
    if (count == 3 && !date_from_components(parts[0], parts[1], parts[2], &date))
        return FAIL(error, "there is no date %.20s: write YYYY-MM-DD, in a year from %d to %d",
                    text, DATE_MIN_YEAR, DATE_MAX_YEAR);
    if (count != 3 && strcasecmp(text, "daily") != 0)
        return FAIL(error, "\"%.20s\" is no puzzle: try 2-7, daily or 2027-01-02", text);
    *id = puzzle_id_from_date(date);
    return true;
}

void puzzle_id_format(struct buffer *out, struct puzzle_id id)
{
    if (id.is_daily)
        date_format(out, id.number);
    else
        buffer_format(out, "%u-%ld", id.level, id.number);
}

bool puzzle_id_equal(struct puzzle_id a, struct puzzle_id b)
{
    return a.level == b.level && a.is_daily == b.is_daily && a.number == b.number;
}

struct puzzle_id puzzle_id_get_next(struct puzzle_id id)
{
    if (id.number == LADDER_PUZZLES_PER_LEVEL && id.level < PUZZLE_LEVEL_COUNT)
        return (struct puzzle_id){id.level + 1, false, 1};
    return (struct puzzle_id){id.level, false, id.number % PUZZLE_MAX_NUMBER + 1};
}
