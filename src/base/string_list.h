/* A growable list of owned strings. A zeroed list is empty and ready for use. */
#ifndef BASE_STRING_LIST_H
#define BASE_STRING_LIST_H

#include <stddef.h>

#include "base/macros.h"

struct string_list {
    char **items; /* nullptr-terminated, as exec() requires */
    size_t count;
    size_t capacity;
};

void string_list_append(struct string_list *list, const char *format, ...) PRINTF_LIKE(2);
/* Splits `text` at each space, and appends the parts. */
void string_list_append_words(struct string_list *list, const char *text);
bool string_list_contains(const struct string_list *list, const char *item);
void string_list_free(struct string_list *list);

#endif
