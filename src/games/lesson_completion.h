/* Completed lessons. Each is stored as a score whose level is a hash of the lesson title. */
#ifndef GAMES_LESSON_COMPLETION_H
#define GAMES_LESSON_COMPLETION_H

#include <stddef.h>

#include "games/score.h"

extern const struct score_kind lesson_completion_score_kind;

struct score lesson_completion_build_score(const char *title);
long lesson_completion_count_scores(const struct score *scores, size_t count);

#endif
