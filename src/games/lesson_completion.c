#include "games/lesson_completion.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/buffer.h"
#include "base/hash.h"
#include "base/parse/record_format.h"

static void format_empty_details([[maybe_unused]] struct buffer *out,
                                 [[maybe_unused]] const struct score *score)
{
}

static bool parse_empty_details([[maybe_unused]] struct record_reader *record,
                                [[maybe_unused]] struct score *score)
{
    return true;
}

const struct score_kind lesson_completion_score_kind = {
    .name = "lesson", .format = format_empty_details, .parse = parse_empty_details};

struct score lesson_completion_build_score(const char *title)
{
    struct score score = {.kind = &lesson_completion_score_kind,
                          .ranking_status = RANKING_KNOWN_DEAL,
                          .finished_at = time(nullptr)};
    snprintf(score.level, sizeof score.level, "title-%" PRIu64,
             hash_update(HASH_INITIAL_VALUE, title, strlen(title)));
    return score;
}

long lesson_completion_count_scores(const struct score *scores, size_t count)
{
    long completed_count = 0;
    for (size_t i = 0; i < count; i++)
        completed_count += scores[i].kind == &lesson_completion_score_kind;
    return completed_count;
}
