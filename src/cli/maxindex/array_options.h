/* The shared options that configure a game of max-index. */
#ifndef CLI_MAXINDEX_ARRAY_OPTIONS_H
#define CLI_MAXINDEX_ARRAY_OPTIONS_H

#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/game_config.h"

#define SIZE_OPTION(destination)                                                                   \
    {.name = "size",                                                                               \
     .value = "N",                                                                                 \
     .help = "values in a random array",                                                           \
     .number = (destination),                                                                      \
     .low = 1,                                                                                     \
     .high = ARRAY_MAX_VALUES}

#define SCORE_OPTION(destination)                                                                  \
    {.name = "score",                                                                              \
     .value = "N",                                                                                 \
     .help = "points at the start",                                                                \
     .number = (destination),                                                                      \
     .low = 1,                                                                                     \
     .high = MAX_INITIAL_SCORE}

#endif
