#include "games/blackjack/puzzle/puzzle_progress.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/date.h"
#include "base/error.h"
#include "base/macros.h"
#include "games/blackjack/puzzle/puzzle_serialization.h"

/* The day after counts too, so that midnight during a game breaks no streak. */
static bool is_solved_on_time(const struct score *score, long puzzle_date)
{
    /* Formats 1 and 2 store no date, and the player can have been in any time zone. */
    const struct date_range dates = score->has_date ? (struct date_range){score->date, score->date}
                                                    : date_get_worldwide_range(score->finished_at);
    return dates.last >= puzzle_date && dates.first <= puzzle_date + 1;
}

static int compare_ids(const void *first, const void *second)
{
    const struct puzzle_id *a = &((const struct puzzle_record *)first)->id;
    const struct puzzle_id *b = &((const struct puzzle_record *)second)->id;
    if (a->is_daily != b->is_daily)
        return a->is_daily ? 1 : -1;
    if (a->level != b->level)
        return a->level > b->level ? 1 : -1;
    return (a->number > b->number) - (a->number < b->number);
}

static struct puzzle_record make_record(struct puzzle_id id, const struct score *score)
{
    return (struct puzzle_record){
        .id = id,
        .best_score = *score,
        .history = puzzle_score_get_history(score),
        .last_played_at = score->finished_at,
        .counts_for_streak =
            id.is_daily && score->points > STARS_NONE && is_solved_on_time(score, id.number),
    };
}

static void merge_record(struct puzzle_record *merged, const struct puzzle_record *record)
{
    const struct score *best = &merged->best_score;
    const struct score *score = &record->best_score;
    if (score->points > best->points ||
        (score->points == best->points &&
         record->history.attempt_count < puzzle_score_get_history(best).attempt_count))
        merged->best_score = *score;
    merged->history.attempt_count =
        MAX(merged->history.attempt_count, record->history.attempt_count);
    merged->history.has_hint |= record->history.has_hint;
    merged->last_played_at = MAX(merged->last_played_at, record->last_played_at);
    merged->counts_for_streak |= record->counts_for_streak;
}

static long get_position_index(struct puzzle_id id)
{
    return (id.number - 1) % LADDER_PUZZLES_PER_LEVEL;
}

static void compute_positions(struct puzzle_progress *progress)
{
    for (struct puzzle_id id = {1, false, 1}; id.number <= LADDER_PUZZLES_PER_LEVEL;
         id = puzzle_id_get_next(id))
        progress->positions[id.level - 1][get_position_index(id)] =
            (struct ladder_position){.current_id = id, .unplayed_id = id};
    for (const struct puzzle_record *record = progress->records;
         record < progress->records + progress->count && !record->id.is_daily; record++) {
        const struct puzzle_id id = record->id;
        struct ladder_position *position =
            &progress->positions[id.level - 1][get_position_index(id)];
        position->stars = MAX(position->stars, (enum star_rating)record->best_score.points);
        if (record->last_played_at >= position->last_played_at) {
            position->current_id = id;
            position->last_played_at = record->last_played_at;
        }
        if (id.number == position->unplayed_id.number &&
            id.number + LADDER_PUZZLES_PER_LEVEL <= PUZZLE_MAX_NUMBER)
            position->unplayed_id.number += LADDER_PUZZLES_PER_LEVEL;
    }
}

struct puzzle_progress puzzle_progress_compute(const struct score *scores, size_t count)
{
    struct puzzle_record *records = alloc_zeroed(count, sizeof *records);
    struct puzzle_progress progress = {.records = records};
    size_t record_count = 0;
    for (const struct score *score = scores; score < scores + count; score++) {
        struct puzzle_id id;
        struct error ignored;
        if (score->kind != &puzzle_score_kind)
            continue;
        progress.has_puzzle_score = true;
        progress.solution_count += score->points > STARS_NONE;
        if (puzzle_id_parse(score->level, &id, &ignored))
            records[record_count++] = make_record(id, score);
    }
    qsort(records, record_count, sizeof *records, compare_ids);
    for (size_t i = 0; i < record_count; i++) {
        if (progress.count > 0 && puzzle_id_equal(records[progress.count - 1].id, records[i].id))
            merge_record(&records[progress.count - 1], &records[i]);
        else
            records[progress.count++] = records[i];
    }
    compute_positions(&progress);
    return progress;
}

void puzzle_progress_free(struct puzzle_progress *progress)
{
    free(progress->records);
    *progress = (struct puzzle_progress){};
}

struct puzzle_record puzzle_progress_get_record(const struct puzzle_progress *progress,
                                                struct puzzle_id id)
{
    const struct puzzle_record key = {.id = id};
    const struct puzzle_record *found =
        progress->count > 0
            ? bsearch(&key, progress->records, progress->count, sizeof key, compare_ids)
            : nullptr;
    return found != nullptr ? *found : key;
}

struct ladder_position puzzle_progress_get_position(const struct puzzle_progress *progress,
                                                    struct puzzle_id id)
{
    return progress->positions[id.level - 1][get_position_index(id)];
}

unsigned puzzle_progress_count_ladder_stars(const struct puzzle_progress *progress)
{
    unsigned star_count = 0;
    for (struct puzzle_id id = {1, false, 1}; id.number <= LADDER_PUZZLES_PER_LEVEL;
         id = puzzle_id_get_next(id))
        star_count += puzzle_progress_get_position(progress, id).stars;
    return star_count;
}

struct puzzle_id puzzle_progress_get_recommended(const struct puzzle_progress *progress)
{
    static const struct puzzle_id first = {1, false, 1};
    for (enum star_rating stars = STARS_NONE; stars < STARS_THREE; stars++) {
        for (struct puzzle_id id = first; id.number <= LADDER_PUZZLES_PER_LEVEL;
             id = puzzle_id_get_next(id)) {
            if (puzzle_progress_get_position(progress, id).stars == stars)
                return id;
        }
    }
    return first;
}

struct puzzle_id puzzle_progress_get_successor(const struct puzzle_progress *progress,
                                               struct puzzle_id id)
{
    return id.is_daily ? puzzle_progress_get_recommended(progress) : puzzle_id_get_next(id);
}

static bool is_streak_day(const struct puzzle_progress *progress, long date)
{
    return puzzle_progress_get_record(progress, puzzle_id_from_date(date)).counts_for_streak;
}

/* Counts consecutive streak days from `start_date`, in the direction of `step`: 1 or -1. */
static long count_streak_days(const struct puzzle_progress *progress, long start_date, long step)
{
    long day_count = 0;
    while (is_streak_day(progress, start_date + day_count * step))
        day_count++;
    return day_count;
}

long puzzle_progress_get_streak(const struct puzzle_progress *progress, long today)
{
    const long days_before = count_streak_days(progress, today - 1, -1);
    const long days_after = count_streak_days(progress, today + 1, 1);
    return is_streak_day(progress, today) ? days_before + 1 + days_after
                                          : MAX(days_before, days_after);
}

void puzzle_progress_describe_daily(struct buffer *out, const struct puzzle_progress *progress,
                                    long today)
{
    const struct puzzle_id id = puzzle_id_from_date(today);
    const long streak = puzzle_progress_get_streak(progress, today);
    if (is_streak_day(progress, today))
        buffer_format(
            out, "Done today %s",
            star_rating_get_text(
                (enum star_rating)puzzle_progress_get_record(progress, id).best_score.points));
    else
        buffer_format(out, "Still to do: level %u", id.level);
    if (streak > 0)
        buffer_format(out, " · %ld-day streak", streak);
}

long puzzle_progress_count_stars(const struct score *scores, size_t count)
{
    struct puzzle_progress progress = puzzle_progress_compute(scores, count);
    long stars = 0;
    for (size_t i = 0; i < progress.count; i++)
        stars += progress.records[i].best_score.points;
    puzzle_progress_free(&progress);
    return stars;
}

long puzzle_progress_count_streak(const struct score *scores, size_t count)
{
    struct puzzle_progress progress = puzzle_progress_compute(scores, count);
    const long streak = puzzle_progress_get_streak(&progress, date_get_today());
    puzzle_progress_free(&progress);
    return streak;
}
