#include "games/maxindex/mode_progress.h"

#include <inttypes.h>
#include <string.h>

#include "base/macros.h"
#include "games/maxindex/engine/game_config.h"
#include "games/maxindex/engine/serialization.h"

/* Returns 0 if `level` has no ranked score. */
static int64_t find_best_points(const struct maxindex_level *level, const struct score *scores,
                                size_t count)
{
    int64_t best_points = 0;
    for (size_t i = 0; i < count; i++) {
        if (scores[i].kind == &maxindex_score_kind && scores[i].ranking_status == RANKING_FRESH &&
            strcmp(scores[i].level, level->name) == 0)
            best_points = MAX(best_points, scores[i].points);
    }
    return best_points;
}

void maxindex_append_betting_progress(struct buffer *out, const struct score *scores, size_t count)
{
    const int64_t best_points = find_best_points(&levels[LEVEL_DEFAULT], scores, count);
    if (best_points > 0)
        buffer_format(out, "best %" PRId64, best_points);
}

enum star_rating maxindex_find_best_stars(const struct maxindex_level *level,
                                          const struct score *scores, size_t count)
{
    enum star_rating best_stars = STARS_NONE;
    for (size_t i = 0; i < count; i++)
        best_stars = MAX(best_stars, maxindex_score_get_stars(&scores[i], level));
    return best_stars;
}

static void append_stars(struct buffer *out, enum level_kind kind, const struct score *scores,
                         size_t count)
{
    unsigned star_count = 0;
    unsigned max_count = 0;
    for (const struct maxindex_level *level = levels; level < levels + LEVEL_COUNT; level++) {
        if (level->kind == kind) {
            star_count += maxindex_find_best_stars(level, scores, count);
            max_count += STARS_THREE;
        }
    }
    buffer_format(out, "★ %u/%u", star_count, max_count);
}

void maxindex_append_rigged_progress(struct buffer *out, const struct score *scores, size_t count)
{
    append_stars(out, LEVEL_KIND_RIGGED, scores, count);
}

void maxindex_append_weighing_progress(struct buffer *out, const struct score *scores, size_t count)
{
    append_stars(out, LEVEL_KIND_WEIGHINGS, scores, count);
}
