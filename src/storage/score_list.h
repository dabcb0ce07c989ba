/* A list of scores of any kind, and its conversion to and from the text of a score file. */
#ifndef STORAGE_SCORE_LIST_H
#define STORAGE_SCORE_LIST_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/parse/scanner.h"
#include "games/score.h"

/* All kinds in display order, terminated by nullptr. Defined in registry.c. */
extern const struct score_kind *const score_kinds[];

/* A zeroed list is empty and ready for use. */
struct score_list {
    struct score *scores;
    size_t count;
    size_t capacity;
};

/* Whether `a` and `b` compete: they have the same kind, level and ranking status. */
bool score_is_in_same_table(const struct score *a, const struct score *b);

struct score_table {
    size_t start_index;
    size_t count;
};

/* The scores that compete with `key`, by binary search. `list` must be sorted. */
struct score_table score_list_find_table(const struct score_list *list, const struct score *key);

void score_list_append(struct score_list *list, const struct score *score);
void score_list_format(struct buffer *out, const struct score_list *list);
/* Appends the scores of a file to `list`. On a parse error, keeps those before the error. */
[[nodiscard]] bool score_list_parse(struct scanner *scanner, struct score_list *list,
                                    struct error *error);
/* Sorts by table, and then by descending points. */
void score_list_sort(struct score_list *list);
void score_list_free(struct score_list *list);

#endif
