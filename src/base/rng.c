#include "base/rng.h"

#include <time.h>
#include <unistd.h>

uint64_t rng_next(struct rng *rng)
{
    uint64_t mixed = rng->state += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

size_t rng_next_in_range(struct rng *rng, size_t low, size_t high)
{
    /* Scales a 32-bit fraction. The bias, at most range / 2^32, is negligible. */
    return low + (size_t)((rng_next(rng) >> 32) * (high - low + 1) >> 32);
}

uint64_t rng_generate_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct rng rng = {((uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec) * (uint64_t)getpid()};
    return rng_next_in_range(&rng, 1, 999999999);
}
