/* A hash table from 64-bit keys, which must already be hashes, to fixed-size values. */
#ifndef BASE_HASH_TABLE_H
#define BASE_HASH_TABLE_H

#include <stddef.h>
#include <stdint.h>

/* Initialize only `value_size`. */
struct hash_table {
    size_t value_size; /* a multiple of 8 */
    uint64_t *slots;   /* each slot is a key followed by its value */
    size_t capacity;
    size_t count;
};

bool hash_table_find(const struct hash_table *table, uint64_t key, void *value);
/* `key` must not be in `table` yet. */
void hash_table_insert(struct hash_table *table, uint64_t key, const void *value);
void hash_table_free(struct hash_table *table);

#endif
