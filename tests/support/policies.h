/* Random policies for property tests. */
#ifndef TESTS_SUPPORT_POLICIES_H
#define TESTS_SUPPORT_POLICIES_H

#include "base/rng.h"
#include "games/blackjack/engine/policy.h"

/* Returns a random strategy with a random subset of the rules. */
struct policy generate_random_policy(struct rng *rng);

#endif
