/* The state that determines the best bet in a game without weighings, and the maximum bet. */
#ifndef GAMES_MAXINDEX_ENGINE_BET_STATE_H
#define GAMES_MAXINDEX_ENGINE_BET_STATE_H

#include <stddef.h>
#include <stdint.h>

constexpr int64_t TABLE_LIMIT = 1'000'000'000'000'000;

struct bet_state {
    size_t value_count;
    size_t candidate_count; /* the indices that may hold the maximum */
    int64_t score;
};

#endif
