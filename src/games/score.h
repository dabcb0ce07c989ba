/* The score of a finished game of any kind, and whether it is ranked. See docs/formats.md. */
#ifndef GAMES_SCORE_H
#define GAMES_SCORE_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/buffer.h"
#include "base/parse/record_format.h"
#include "base/parse/scanner.h"

constexpr int SCORE_MAX_DETAILS = 6;
constexpr int SCORE_MAX_ATTRIBUTE_BYTES = 64;

/* Only RANKING_FRESH scores are ranked. The others are listed after them, in this order. */
enum ranking_status {
    RANKING_FRESH,  /* dealt from a seed that the player never saw, and finished */
    RANKING_LEGACY, /* from a version 1 file, which does not record how it was dealt */
    RANKING_GIVEN_UP,
    RANKING_KNOWN_DEAL, /* the player chose the seed or the cards */
    RANKING_ASSISTED,
};

static inline enum ranking_status score_compute_ranking_status(bool is_assisted, bool is_fresh,
                                                               bool is_finished)
{
    if (is_assisted)
        return RANKING_ASSISTED;
    if (!is_fresh)
        return RANKING_KNOWN_DEAL;
    return is_finished ? RANKING_FRESH : RANKING_GIVEN_UP;
}

struct score {
    const struct score_kind *kind;
    char level[TOKEN_MAX_LENGTH + 1]; /* one word; only scores of the same level compete */
    bool has_date;                    /* whether `date` is set */
    enum ranking_status ranking_status;
    time_t finished_at;
    int64_t points;                     /* higher is better */
    int64_t details[SCORE_MAX_DETAILS]; /* defined by `kind` */
    long date; /* the local date at `finished_at`, in the time zone where it was played */
    /* The " key=value" words that a later release wrote, preserved when the file is rewritten. */
    char unknown_attributes[SCORE_MAX_ATTRIBUTE_BYTES];
};

/* The number after `key` in a `level` such as "size-8-score-6", or 0 if `key` is absent. */
static inline long score_parse_level_number(const char *level, const char *key)
{
    const char *found = strstr(level, key);
    return found != nullptr ? strtol(found + strlen(key), nullptr, 10) : 0;
}

struct score_kind {
    const char *name; /* the first word of each line in the score file */

    /* Appends the fields that follow the timestamp, each preceded by a space. */
    void (*format)(struct buffer *out, const struct score *score);
    /* Parses those fields, and sets `points` and `details`. */
    bool (*parse)(struct record_reader *record, struct score *score);
    /* The remaining members are nullptr for a kind that has no table on the score screen. */
    const char *title;
    /* Appends the display name of `level`. */
    void (*describe_level)(struct buffer *out, const char *level);
    /* Appends the table columns of `score`. */
    void (*describe)(struct buffer *out, const struct score *score);
};

#endif
