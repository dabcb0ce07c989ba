/* The SplitMix64 random number generator. Unlike rand(), it is the same on every platform. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stddef.h>
#include <stdint.h>

struct rng {
    uint64_t state; /* initialize it to the seed */
};

uint64_t rng_next(struct rng *rng);

/* A number from `low` to `high` inclusive. The range must be smaller than 2^32. */
size_t rng_next_in_range(struct rng *rng, size_t low, size_t high);

/* A seed from the time and the process id, with at most 9 digits so that it is easy to type. */
uint64_t rng_generate_seed(void);

#endif
