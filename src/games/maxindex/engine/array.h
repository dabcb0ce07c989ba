/* The array of a max-index game: distinct values from 1 to INT32_MAX. */
#ifndef GAMES_MAXINDEX_ENGINE_ARRAY_H
#define GAMES_MAXINDEX_ENGINE_ARRAY_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

constexpr int ARRAY_MAX_VALUES = 1000;
constexpr int VALUE_REMOVED = -1;

enum removal {
    REMOVAL_MARK,
    REMOVAL_SHIFT,
    REMOVAL_SWAP,
    REMOVAL_COUNT,
};

extern const char *const removal_names[REMOVAL_COUNT];
extern const char *const removal_descriptions[REMOVAL_COUNT];

struct maxindex_array {
    int32_t values[ARRAY_MAX_VALUES];
    size_t count;
};

void array_generate_random(struct maxindex_array *array, uint64_t seed, size_t count);
void array_remove(struct maxindex_array *array, size_t index, enum removal removal);

/* Returns the index of `value`, or `array->count` if it is absent. */
size_t array_find(const struct maxindex_array *array, int32_t value);

/* Returns the number of values other than VALUE_REMOVED. */
size_t array_count_remaining(const struct maxindex_array *array);

/* Returns the index of the maximum among the first `count` values. */
size_t array_find_max_index(const struct maxindex_array *array, size_t count);

/* Appends the values, separated by spaces. */
void array_format(struct buffer *out, const struct maxindex_array *array);

#endif
