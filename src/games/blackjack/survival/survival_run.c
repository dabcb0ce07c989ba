#include "games/blackjack/survival/survival_run.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "base/alloc.h"
#include "base/name_table.h"
#include "base/rng.h"
#include "base/text.h"
#include "games/blackjack/play/preview.h"
#include "games/blackjack/play/serialization.h"
#include "games/blackjack/survival/survival_rules.h"

struct survival_run {
    struct play_session *session;
    uint64_t seed;
    bool is_fresh;
};

enum { DETAIL_GAME_COUNT, DETAIL_PACK_COUNT };

/* Indexed by `is_fresh`. */
static const char *const origin_names[] = {"known", "fresh"};

struct survival_run *survival_run_create(uint64_t seed)
{
    struct survival_run *run = alloc_zeroed(1, sizeof *run);
    *run = (struct survival_run){play_session_create_endless(seed), seed, false};
    return run;
}

/* Whether the visible cards show a choice that does not lose the current game. */
static bool can_avoid_loss(const struct visible_state *state)
{
    for (size_t draw_count = 0; draw_count < preview_count_choices(state); draw_count++) {
        const struct game_preview preview = preview_choice(state, draw_count);
        if (preview.is_complete && preview.record.game.choice.result != RESULT_LOSS)
            return true;
    }
    return false;
}

struct survival_run *survival_run_create_fresh(void)
{
    struct survival_run *run = survival_run_create(rng_generate_seed());
    while (!can_avoid_loss(play_session_get_state(run->session))) {
        survival_run_free(run);
        run = survival_run_create(rng_generate_seed());
    }
    run->is_fresh = true;
    return run;
}

void survival_run_free(struct survival_run *run)
{
    play_session_free(run->session);
    free(run);
}

struct play_session *survival_run_get_session(const struct survival_run *run)
{
    return run->session;
}

bool survival_run_is_fresh(const struct survival_run *run)
{
    return run->is_fresh;
}

uint64_t survival_run_get_seed(const struct survival_run *run)
{
    assert(visible_state_is_finished(play_session_get_state(run->session)));
    return run->seed;
}

static struct survival_status compute_status(const struct survival_run *run)
{
    const struct plan *played = &play_session_get_state(run->session)->played;
    return survival_compute_status(played, played->count);
}

static void format_game(struct buffer *out, const void *saved)
{
    const struct survival_run *run = saved;
    buffer_format(out, "seed %" PRIu64 " %s\n", run->seed, origin_names[run->is_fresh]);
    play_session_format_moves(out, run->session);
}

static bool parse_game(struct record_reader *record, void **result)
{
    uint64_t seed;
    size_t origin_index;
    if (!record_expect_word(record, "seed") || !record_read_number(record, 0, UINT64_MAX, &seed) ||
        !record_read_name(record, NAME_TABLE("seed", origin_names), &origin_index))
        return false;
    struct survival_run *run = survival_run_create(seed);
    run->is_fresh = origin_index != 0;
    *result = run;
    return play_session_parse_moves(record, run->session);
}

static void describe_game(struct buffer *out, const void *saved)
{
    const struct survival_status status = compute_status(saved);
    buffer_format(out, "Pack %zu · score %" PRId64 " · %u %s", status.pack_index + 1, status.score,
                  status.lives, status.lives == 1 ? "life" : "lives");
}

struct score survival_run_build_score(const struct survival_run *run)
{
    const struct visible_state *state = play_session_get_state(run->session);
    const struct survival_status status = compute_status(run);
    return (struct score){
        .kind = &survival_score_kind,
        .level = "shoe",
        .ranking_status = score_compute_ranking_status(state->is_assisted, run->is_fresh,
                                                       visible_state_is_finished(state)),
        .finished_at = time(nullptr),
        .points = status.score,
        .details = {[DETAIL_GAME_COUNT] = (int64_t)state->played.count,
                    [DETAIL_PACK_COUNT] = (int64_t)status.pack_index + 1},
    };
}

static bool build_given_up_score(const void *saved, struct score *score)
{
    *score = survival_run_build_score(saved);
    return survival_run_is_fresh(saved);
}

static void free_game(void *saved)
{
    survival_run_free(saved);
}

const struct save_kind survival_save_kind = {
    .name = "survival",
    .title = "Survival",
    .version = 1,
    .format = format_game,
    .parse = parse_game,
    .describe = describe_game,
    .build_given_up_score = build_given_up_score,
    .free = free_game,
};

static void format_score(struct buffer *out, const struct score *score)
{
    buffer_format(out, " %" PRId64 " %" PRId64 " %" PRId64, score->points,
                  score->details[DETAIL_GAME_COUNT], score->details[DETAIL_PACK_COUNT]);
}

static bool parse_score(struct record_reader *record, struct score *score)
{
    uint64_t points, game_count, pack_count;
    if (!record_read_number(record, 0, INT32_MAX, &points) ||
        !record_read_number(record, 0, INT32_MAX, &game_count) ||
        !record_read_number(record, 1, INT32_MAX, &pack_count))
        return false;
    score->points = (int64_t)points;
    score->details[DETAIL_GAME_COUNT] = (int64_t)game_count;
    score->details[DETAIL_PACK_COUNT] = (int64_t)pack_count;
    return true;
}

static void describe_level(struct buffer *out, [[maybe_unused]] const char *level)
{
    buffer_append(out, "the endless shoe");
}

static void describe_score(struct buffer *out, const struct score *score)
{
    const int64_t game_count = score->details[DETAIL_GAME_COUNT];
    buffer_format(out, "%8" PRId64 " pts %4" PRId64 " game%-1s  pack %-2" PRId64, score->points,
                  game_count, text_get_plural_suffix((uint64_t)game_count),
                  score->details[DETAIL_PACK_COUNT]);
}

const struct score_kind survival_score_kind = {
    .name = "survival",
    .title = "Survival",
    .format = format_score,
    .parse = parse_score,
    .describe_level = describe_level,
    .describe = describe_score,
};
