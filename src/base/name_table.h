/* Lookup of a user-supplied name in a table of valid names. */
#ifndef BASE_NAME_TABLE_H
#define BASE_NAME_TABLE_H

#include <stddef.h>

#include "base/error.h"
#include "base/macros.h"

struct name_table {
    const char *category; /* such as "rule", for the error message */
    const char *const *names;
    size_t count;
};

#define NAME_TABLE(category, array) ((struct name_table){category, array, COUNT_OF(array)})

/* Sets `*index` to the index of `name`. On failure, `error` lists the valid names. */
[[nodiscard]] bool name_table_find(struct name_table table, const char *name, size_t *index,
                                   struct error *error);

/* A name table that is built at run time. Initialize only `category`. */
struct name_list {
    const char *category;
    const char *names[64];
    size_t count;
};

void name_list_append(struct name_list *list, const char *name);
[[nodiscard]] bool name_list_find(const struct name_list *list, const char *name, size_t *index,
                                  struct error *error);

#endif
