/* The FNV-1a hash function. Seeds and stored names depend on it, so it must never change. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

constexpr uint64_t HASH_INITIAL_VALUE = UINT64_C(14695981039346656037);

static inline uint64_t hash_update(uint64_t hash, const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(1099511628211);
    return hash;
}

#endif
