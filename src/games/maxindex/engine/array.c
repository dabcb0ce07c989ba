#include "games/maxindex/engine/array.h"

#include <inttypes.h>
#include <string.h>

#include "base/macros.h"
#include "base/rng.h"

const char *const removal_names[REMOVAL_COUNT] = {
    [REMOVAL_MARK] = "mark",
    [REMOVAL_SHIFT] = "shift",
    [REMOVAL_SWAP] = "swap",
};

const char *const removal_descriptions[REMOVAL_COUNT] = {
    [REMOVAL_MARK] = "puts -1 in its place",
    [REMOVAL_SHIFT] = "closes the gap",
    [REMOVAL_SWAP] = "moves the last value into its place",
};

void array_generate_random(struct maxindex_array *array, uint64_t seed, size_t count)
{
    /* Small values are easy to read, and a range of 10 * `count` makes duplicates rare. */
    const size_t max_value = MAX(100, 10 * count) - 1;
    struct rng rng = {seed};
    for (array->count = 0; array->count < count;) {
        const int32_t value = (int32_t)rng_next_in_range(&rng, 1, max_value);
        if (array_find(array, value) == array->count)
            array->values[array->count++] = value;
    }
}

void array_remove(struct maxindex_array *array, size_t index, enum removal removal)
{
    int32_t *element = &array->values[index];
    if (removal == REMOVAL_MARK)
        *element = VALUE_REMOVED;
    else if (removal == REMOVAL_SWAP)
        *element = array->values[--array->count];
    else
        memmove(element, element + 1, (--array->count - index) * sizeof *element);
}

size_t array_find(const struct maxindex_array *array, int32_t value)
{
    size_t index = 0;
    while (index < array->count && array->values[index] != value)
        index++;
    return index;
}

size_t array_count_remaining(const struct maxindex_array *array)
{
    size_t remaining_count = 0;
    for (size_t i = 0; i < array->count; i++)
        if (array->values[i] != VALUE_REMOVED)
            remaining_count++;
    return remaining_count;
}

size_t array_find_max_index(const struct maxindex_array *array, size_t count)
{
    size_t max_index = 0;
    for (size_t i = 1; i < count; i++) {
        if (array->values[i] > array->values[max_index])
            max_index = i;
    }
    return max_index;
}

void array_format(struct buffer *out, const struct maxindex_array *array)
{
    for (size_t i = 0; i < array->count; i++)
        buffer_format(out, "%s%" PRId32, i > 0 ? " " : "", array->values[i]);
}
