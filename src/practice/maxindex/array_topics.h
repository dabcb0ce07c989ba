/* The topics on max-index's array. Each scene is a `struct array_scene`. */
#ifndef PRACTICE_MAXINDEX_ARRAY_TOPICS_H
#define PRACTICE_MAXINDEX_ARRAY_TOPICS_H

#include <stddef.h>

#include "games/maxindex/engine/array.h"
#include "practice/question.h"

struct array_scene {
    struct maxindex_array array;
    struct maxindex_array answer_array; /* what the picture shows with the answer */
    size_t visited_count;               /* by find_max */
    size_t max_index;                   /* in `answer_array`, or SIZE_MAX to mark none */
};

extern const struct practice_topic find_max_topic;
extern const struct practice_topic bets_topic;

#endif
