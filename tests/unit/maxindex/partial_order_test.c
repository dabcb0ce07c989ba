/* Weighings and their levels. */
#include <stdint.h>
#include <string.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/macros.h"
#include "base/rng.h"
#include "games/maxindex/analysis/partial_order.h"
#include "games/maxindex/analysis/partial_order_text.h"
#include "games/maxindex/analysis/tournament_strategy.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/call_trace.h"
#include "games/maxindex/engine/game_config.h"
#include "games/maxindex/engine/game_loop.h"
#include "games/maxindex/engine/game_state.h"
#include "games/star_rating.h"
#include "support/runner.h"

constexpr int MAX_SIZE = 7;

static struct maxindex_config build_config(const struct maxindex_level *level, uint64_t seed)
{
    struct maxindex_config setup = {.initial_score = level->initial_score,
                                    .weighing_limit = level->weighing_limit};
    array_generate_random(&setup.array, seed, level->size);
    return setup;
}

/* A move and its outcome. The indices refer to the original array. */
struct observation {
    size_t first;
    size_t second; /* the index of the smaller value, or MAX_SIZE for a bet */
    bool right;
};

struct history {
    struct observation moves[12];
    size_t count;
    size_t size;
    uint64_t max_counts[MAX_SIZE];
};

static size_t find_max_index(const int order[], size_t size)
{
    size_t max_index = 0;
    for (size_t i = 1; i < size; i++)
        max_index = order[i] > order[max_index] ? i : max_index;
    return max_index;
}

static void count_if_consistent(struct history *history, const int order[])
{
    int remaining[MAX_SIZE];
    memcpy(remaining, order, sizeof remaining);
    for (const struct observation *move = history->moves; move < history->moves + history->count;
         move++) {
        if (move->second < MAX_SIZE
                ? remaining[move->first] < remaining[move->second]
                : (find_max_index(remaining, history->size) == move->first) != move->right)
            return;
        if (move->right)
            remaining[move->first] = -1;
    }
    history->max_counts[find_max_index(remaining, history->size)]++;
}

static void enumerate_orders(struct history *history, int order[], size_t start_index)
{
    if (start_index == history->size)
        count_if_consistent(history, order);
    for (size_t i = start_index; i < history->size; i++) {
        const int first = order[start_index];
        order[start_index] = order[i];
        order[i] = first;
        enumerate_orders(history, order, start_index + 1);
        order[i] = order[start_index];
        order[start_index] = first;
    }
}

static size_t get_original_index(const struct maxindex *game, size_t index)
{
    return array_find(&game->config.array, game->array.values[index]);
}

static void make_random_move(struct maxindex *game, struct history *history, struct rng *rng)
{
    const size_t a = rng_next_in_range(rng, 0, game->array.count - 1);
    const size_t b = rng_next_in_range(rng, 0, game->array.count - 1);
    const int32_t *values = game->array.values;
    if (values[a] == VALUE_REMOVED || values[b] == VALUE_REMOVED ||
        array_count_remaining(&game->array) < 2)
        return;
    if (a == b) {
        history->moves[history->count++] =
            (struct observation){get_original_index(game, a), MAX_SIZE,
                                 a == array_find_max_index(&game->array, game->array.count)};
        maxindex_replay_bet(game, 1, a);
    } else {
        history->moves[history->count++] =
            (struct observation){get_original_index(game, values[a] > values[b] ? a : b),
                                 get_original_index(game, values[a] > values[b] ? b : a), false};
        maxindex_replay_weighing(game, a, b);
    }
}

static size_t remove_random_index(index_set *set, struct rng *rng)
{
    size_t index;
    do
        index = rng_next_in_range(rng, 0, PARTIAL_ORDER_MAX_VALUES - 1);
    while (!index_set_contains(*set, index));
    *set &= ~index_set_from_index(index);
    return index;
}

static struct maxindex *play_random_pairs(const struct maxindex_config *setup, struct rng *rng)
{
    struct maxindex *game = maxindex_create(setup);
    while (game->outcome == OUTCOME_UNDECIDED) {
        if (tournament_try_bet(game))
            continue;
        index_set present = maxindex_build_partial_order(game).present;
        const size_t first = remove_random_index(&present, rng);
        maxindex_replay_weighing(game, first, remove_random_index(&present, rng));
    }
    return game;
}

START_TEST(probabilities_match_exhaustive_enumeration)
{
    struct rng rng = {(uint64_t)_i};
    for (uint64_t seed = 0; seed < 150; seed++) {
        struct history history = {.size = rng_next_in_range(&rng, 2, MAX_SIZE)};
        struct maxindex_config setup = {
            .initial_score = 100, .weighing_limit = 20, .removal = (enum removal)_i};
        array_generate_random(&setup.array, seed, history.size);
        struct maxindex *game = maxindex_create(&setup);
        for (size_t moves = rng_next_in_range(&rng, 0, COUNT_OF(history.moves)); moves > 0; moves--)
            make_random_move(game, &history, &rng);
        enumerate_orders(&history, (int[]){0, 1, 2, 3, 4, 5, 6}, 0);

        const struct partial_order knowledge = maxindex_build_partial_order(game);
        const struct order_counts counts = partial_order_count_orders(&knowledge);
        for (size_t i = 0; i < game->array.count; i++) {
            const bool is_present = game->array.values[i] != VALUE_REMOVED;
            ck_assert_uint_eq(counts.with_maximum_at[i],
                              is_present ? history.max_counts[get_original_index(game, i)] : 0);
            ck_assert(maxindex_is_candidate(game, i) == (counts.with_maximum_at[i] > 0));
        }
        maxindex_free(game);
    }
}

constexpr int FIRST_WEIGHING_LEVEL = LEVEL_COUNT - 5;

START_TEST(tournament_and_random_play_match_level_thresholds)
{
    constexpr int GAME_COUNT = 500;
    const struct maxindex_level *level = &levels[_i];
    struct rng rng = {1};
    int random_win_count = 0;
    for (uint64_t seed = 0; seed < GAME_COUNT; seed++) {
        const struct maxindex_config setup = build_config(level, seed);
        struct maxindex *game = tournament_play_game(&setup);
        /* Sorting five values in seven comparisons requires merge insertion. */
        ck_assert_int_ge(level_compute_stars(level, game->score, false),
                         level->size == 5 ? STARS_TWO : STARS_THREE);
        maxindex_free(game);
        game = play_random_pairs(&setup, &rng);
        random_win_count += game->outcome == OUTCOME_WON;
        maxindex_free(game);
    }
    ck_assert_double_eq_tol(100.0 * random_win_count / GAME_COUNT, level->random_win_percent, 5);
}

START_TEST(diagram_shows_each_index_once_and_every_fact)
{
    struct partial_order knowledge = partial_order_make_empty(12);
    struct buffer text = {};
    struct error error;
    ck_assert(partial_order_parse("", "10>2>3 10>1 10>5 10>3 1>11 5>11", &knowledge, &error));
    partial_order_append_diagram(&text, &knowledge);
    ck_assert_str_eq(text.bytes,
                     "10 > 1 > 11\n   > 2 > 3\n   > 5\n0, 4, 6, 7, 8, 9\nalso 5 > 11\n");
    buffer_free(&text);
}

void add_tests(void)
{
    add_loop_test(probabilities_match_exhaustive_enumeration, 0, REMOVAL_COUNT);
    add_loop_test(tournament_and_random_play_match_level_thresholds, FIRST_WEIGHING_LEVEL,
                  LEVEL_COUNT);
    ADD_TEST(diagram_shows_each_index_once_and_every_fact);
}
