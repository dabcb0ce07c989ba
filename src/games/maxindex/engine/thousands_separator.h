/* Detects list values that could be one number with thousands separators, as in "23 100,000 42". */
#ifndef GAMES_MAXINDEX_ENGINE_THOUSANDS_SEPARATOR_H
#define GAMES_MAXINDEX_ENGINE_THOUSANDS_SEPARATOR_H

#include <stddef.h>
#include <wchar.h>

#include "base/error.h"
#include "base/parse/scanner.h"

/* The current run of tokens joined by one kind of thousands separator. Zero-initialize it. */
struct digit_groups {
    struct position start;
    size_t count;
    wchar_t separator;
    bool is_well_formed; /* the first group has 1 to 3 digits, and the others have 3 */
    bool starts_list;    /* no value precedes the run */
};

/* Call for every token, including TOKEN_END. Returns false if the run at `start` is ambiguous. */
bool digit_groups_add_token(struct digit_groups *groups, const struct token *token);

#endif
