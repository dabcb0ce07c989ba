#include "games/blackjack/mode_progress.h"

#include <inttypes.h>

#include "base/date.h"
#include "games/blackjack/puzzle/puzzle_progress.h"
#include "games/blackjack/survival/survival_run.h"

void blackjack_append_puzzle_progress(struct buffer *out, const struct score *scores, size_t count)
{
    struct puzzle_progress progress = puzzle_progress_compute(scores, count);
    buffer_format(out, "★ %u/%d", puzzle_progress_count_ladder_stars(&progress),
                  PUZZLE_LEVEL_COUNT * LADDER_PUZZLES_PER_LEVEL * STARS_THREE);
    puzzle_progress_free(&progress);
}

void blackjack_append_survival_progress(struct buffer *out, const struct score *scores,
                                        size_t count)
{
    const struct score *best = nullptr;
    for (const struct score *score = scores; score < scores + count; score++) {
        if (score->kind == &survival_score_kind && score->ranking_status == RANKING_FRESH &&
            (best == nullptr || score->points > best->points))
            best = score;
    }
    if (best != nullptr)
        buffer_format(out, "best %" PRId64, best->points);
}

void blackjack_append_daily_progress(struct buffer *out, const struct score *scores, size_t count)
{
    struct puzzle_progress progress = puzzle_progress_compute(scores, count);
    puzzle_progress_describe_daily(out, &progress, date_get_today());
    puzzle_progress_free(&progress);
}
