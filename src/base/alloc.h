/* Memory allocation that exits with a message on failure. */
#ifndef BASE_ALLOC_H
#define BASE_ALLOC_H

#include <stddef.h>

/* Returns `memory`, which another library allocated. Exits if it is nullptr. */
void *alloc_check_result(void *memory) __attribute__((returns_nonnull));

void *alloc_zeroed(size_t count, size_t item_size) __attribute__((returns_nonnull));

/* Returns `items`, resized for at least `min_count` items. `*capacity` grows geometrically. */
void *alloc_grow(void *items, size_t *capacity, size_t min_count, size_t item_size)
    __attribute__((returns_nonnull));

/* As strdup(), but returns nullptr if `text` is nullptr. */
char *alloc_copy_string(const char *text);

#endif
