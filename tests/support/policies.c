#include "support/policies.h"

#include <stddef.h>

struct policy generate_random_policy(struct rng *rng)
{
    struct policy policy = {.strategy =
                                (enum strategy)rng_next_in_range(rng, 0, STRATEGY_COUNT - 1)};
    for (size_t i = 0; i < variant_count; i++) {
        if (variants[i].kind == VARIANT_RULE && rng_next_in_range(rng, 0, 1) == 1)
            policy = policy_apply_variant(policy, &variants[i]);
    }
    return policy;
}
