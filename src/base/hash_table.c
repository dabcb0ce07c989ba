/* Open addressing with linear probing. */
#include "base/hash_table.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/macros.h"

constexpr uint64_t EMPTY_KEY = 0;
constexpr size_t INITIAL_CAPACITY = 256;

static size_t count_slot_words(const struct hash_table *table)
{
    return 1 + table->value_size / sizeof(uint64_t);
}

/* Sets the top bit, so that no stored key equals EMPTY_KEY. */
static uint64_t encode_key(uint64_t key)
{
    return key | UINT64_C(1) << 63;
}

/* The slot that contains `key`, or the empty slot in which to insert it. */
static uint64_t *find_slot(const struct hash_table *table, uint64_t key)
{
    for (size_t index = (size_t)key;; index++) {
        uint64_t *slot = &table->slots[(index & (table->capacity - 1)) * count_slot_words(table)];
        if (*slot == encode_key(key) || *slot == EMPTY_KEY)
            return slot;
    }
}

bool hash_table_find(const struct hash_table *table, uint64_t key, void *value)
{
    const uint64_t *slot = table->count > 0 ? find_slot(table, key) : nullptr;
    if (slot == nullptr || *slot == EMPTY_KEY)
        return false;
    memcpy(value, slot + 1, table->value_size);
    return true;
}

static void grow_table(struct hash_table *table)
{
    const struct hash_table old_table = *table;
    const size_t slot_word_count = count_slot_words(table);
    table->capacity = MAX(2 * old_table.capacity, INITIAL_CAPACITY);
    table->slots = alloc_zeroed(table->capacity * slot_word_count, sizeof *table->slots);
    for (size_t i = 0; i < old_table.capacity; i++) {
        const uint64_t *slot = &old_table.slots[i * slot_word_count];
        if (*slot != EMPTY_KEY)
            memcpy(find_slot(table, *slot), slot, slot_word_count * sizeof *slot);
    }
    free(old_table.slots);
}

void hash_table_insert(struct hash_table *table, uint64_t key, const void *value)
{
    if (4 * table->count >= 3 * table->capacity)
        grow_table(table);
    uint64_t *slot = find_slot(table, key);
    *slot = encode_key(key);
    memcpy(slot + 1, value, table->value_size);
    table->count++;
}

void hash_table_free(struct hash_table *table)
{
    free(table->slots);
    *table = (struct hash_table){.value_size = table->value_size};
}
