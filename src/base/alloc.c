#include "base/alloc.h"

#include <stdckdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

void *alloc_check_result(void *memory)
{
    if (memory == nullptr) {
        fputs("foresight: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *alloc_zeroed(size_t count, size_t item_size)
{
    return alloc_check_result(calloc(MAX(count, 1), item_size));
}

void *alloc_grow(void *items, size_t *capacity, size_t min_count, size_t item_size)
{
    if (items != nullptr && min_count <= *capacity)
        return items;
    *capacity = MAX(min_count, 2 * *capacity + 1);
    size_t byte_count;
    return alloc_check_result(
        ckd_mul(&byte_count, *capacity, item_size) ? nullptr : realloc(items, byte_count));
}

char *alloc_copy_string(const char *text)
{
    return text == nullptr ? nullptr : alloc_check_result(strdup(text));
}
