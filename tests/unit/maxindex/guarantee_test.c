/* The guarantee, the rigged house and the review of bets. */

#include "games/maxindex/analysis/guarantee.h"

#include "base/parse/scanner.h"
#include "base/rng.h"
#include "games/maxindex/analysis/bet_review.h"
#include "games/maxindex/engine/game_loop.h"
#include "games/maxindex/engine/serialization.h"
#include "storage/save_format.h"
#include "support/runner.h"

constexpr size_t MAX_SEARCH_COUNT = 5;
constexpr int64_t MAX_SEARCH_SCORE = 40;

struct search_result {
    int64_t guarantee;
    int64_t bet; /* 0 until the position has been searched */
};

/* Tries every bet. It shares no code with the product. */
static struct search_result search_all_bets(size_t values, size_t candidates, int64_t score)
{
    static struct search_result cache[MAX_SEARCH_COUNT + 1][MAX_SEARCH_COUNT + 1]
                                     [(MAX_SEARCH_SCORE << MAX_SEARCH_COUNT) + 1];
    if (values == 0 || score == 0)
        return (struct search_result){score, 0};
    struct search_result *best = &cache[values][candidates][score];
    const bool is_cached = best->bet != 0;
    for (int64_t bet = 1; !is_cached && bet <= score; bet++) {
        int64_t worst = search_all_bets(values - 1, values - 1, score + bet).guarantee;
        if (candidates > 1)
            worst = MIN(worst, search_all_bets(values, candidates - 1, score - bet).guarantee);
        if (bet == 1 || worst > best->guarantee)
            *best = (struct search_result){worst, bet};
    }
    return *best;
}

START_TEST(guarantee_and_bet_match_a_search_over_every_bet)
{
    const size_t values = (size_t)_i;
    for (size_t candidates = 1; candidates <= values; candidates++) {
        for (int64_t score = 1; score <= MAX_SEARCH_SCORE; score++) {
            const struct search_result expected = search_all_bets(values, candidates, score);
            const struct guarantee_advice advice =
                guarantee_compute_advice((struct bet_state){values, candidates, score});
            ck_assert_int_eq(advice.guarantee, expected.guarantee);
            ck_assert_int_eq(advice.bet, candidates == 1 ? score : expected.bet);
        }
    }
}

static struct maxindex *create_rigged_game(uint64_t seed, size_t count, int64_t score)
{
    struct maxindex_config config = {
        .initial_score = score, .removal = (enum removal)(seed % REMOVAL_COUNT), .is_rigged = true};
    array_generate_random(&config.array, seed, count);
    return maxindex_create(&config);
}

static size_t choose_candidate(const struct maxindex *game, struct rng *rng)
{
    size_t index = rng_next_in_range(rng, 0, game->array.count - 1);
    while (!maxindex_is_candidate(game, index))
        index = (index + 1) % game->array.count;
    return index;
}

/* The scores near the limits make TABLE_LIMIT bind. */
static const int64_t hint_scores[] = {30, 100, 12345, 3 * TABLE_LIMIT + 7, MAX_INITIAL_SCORE};

START_TEST(following_the_hint_always_makes_par)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        struct rng rng = {seed};
        struct maxindex *game = create_rigged_game(seed, 1 + seed % 8, hint_scores[_i]);
        game->config.is_rigged = seed % 4 != 0;
        const int64_t par = maxindex_config_compute_par(&game->config);
        ck_assert_int_gt(par, 0);
        while (game->outcome == OUTCOME_UNDECIDED)
            maxindex_replay_bet(game, guarantee_compute_advice(maxindex_get_bet_state(game)).bet,
                                choose_candidate(game, &rng));
        ck_assert(game->config.is_rigged ? game->score == par : game->score >= par);
        maxindex_free(game);
    }
}

/* Loads the save of `game`, which replays its bets on the final array with no rigging. */
static void assert_answers_fit_the_array(struct maxindex *game)
{
    struct buffer text = {};
    struct scanner scanner;
    struct saved_game loaded;
    struct error error;
    saved_game_format(&text, (struct saved_game){&maxindex_save_kind, game});
    scanner_open_bytes(&scanner, "save", text.bytes, text.length);
    ck_assert_msg(saved_game_parse(&scanner, &loaded, &error), "%s", error.cause);
    const struct maxindex *copy = loaded.game;
    ck_assert(copy->config.is_rigged && copy->bet_count == game->bet_count);
    for (size_t i = 0; i < game->bet_count; i++)
        ck_assert(copy->bets[i].is_correct == game->bets[i].is_correct &&
                  copy->bets[i].found_value == game->bets[i].found_value);
    ck_assert_mem_eq(copy->array.values, game->array.values, game->array.count * sizeof(int32_t));
    saved_game_free(&loaded);
    scanner_close(&scanner);
    buffer_free(&text);
}

START_TEST(rigged_house_gives_the_worse_outcome_and_every_answer_fits_the_array)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct rng rng = {seed};
        struct maxindex *game = create_rigged_game(seed, 2 + seed % 6, 200);
        for (size_t i = 0; game->outcome == OUTCOME_UNDECIDED && i < seed % 20; i++) {
            const struct bet_state state = maxindex_get_bet_state(game);
            const int64_t points = (int64_t)rng_next_in_range(&rng, 1, (size_t)state.score / 5 + 1);
            const struct bet_outcomes outcomes = guarantee_compute_outcomes(state, points);
            maxindex_replay_bet(game, points, choose_candidate(game, &rng));
            ck_assert(game->bets[i].is_correct ==
                      (state.candidate_count == 1 || outcomes.if_correct < outcomes.if_wrong));
        }
        assert_answers_fit_the_array(game);
        maxindex_free(game);
    }
}

START_TEST(cheating_fixes_the_array)
{
    struct maxindex *game = create_rigged_game(1, 4, 100);
    maxindex_mark_cheated(game);
    maxindex_replay_bet(game, 100, array_find_max_index(&game->array, game->array.count));
    ck_assert_int_eq(game->score, 200);
    maxindex_free(game);
}

static const struct {
    const char *name;
    int64_t par;
    int64_t first_bet;
    int64_t cautious_score; /* from betting 1 until the guess is certain */
} rigged_levels[] = {
    {"rigged-2", 240, 30, 182},
    {"rigged-3", 320, 15, 214},
    {"rigged-4", 1024, 21, 636},
    {"rigged-8", 330, 1, 208},
};

START_TEST(rigged_level_has_its_par_and_its_stars)
{
    const struct maxindex_level *level;
    struct error error;
    ck_assert(level_find(rigged_levels[_i].name, &level, &error));
    struct maxindex *game = create_rigged_game(0, level->size, level->initial_score);
    const struct guarantee_advice advice = guarantee_compute_advice(maxindex_get_bet_state(game));
    const int64_t par = rigged_levels[_i].par;
    ck_assert(advice.guarantee == par && advice.bet == rigged_levels[_i].first_bet);
    while (game->outcome == OUTCOME_UNDECIDED)
        maxindex_replay_bet(game,
                            maxindex_get_bet_state(game).candidate_count == 1 ? game->score : 1,
                            choose_candidate(game, &(struct rng){}));
    ck_assert_int_eq(game->score, rigged_levels[_i].cautious_score);
    ck_assert(!maxindex_is_new_best(game, nullptr));
    for (int64_t score = 0; score <= par; score++) {
        const int expected = (score > game->score) + (100 * score >= 95 * par) + (score == par);
        ck_assert((int)level_compute_stars(level, score, false) == expected &&
                  (int)level_compute_stars(level, score, true) == MIN(expected, 2));
    }
    maxindex_free(game);
}

/* The array is 9 1, so index 0 is right. A second bet of 0 points is not made. */
static const struct {
    int64_t points[2];
    size_t indices[2];
    const char *explanation; /* of the last bet */
} review_cases[] = {
    {{30}, {1}, "No bet does better: 240 was sure, right or wrong."},
    {{10}, {0}, "Too small: a right guess would win little, and leave you sure of only 200."},
    {{10}, {1}, "A bet of 30 keeps 240. Luck spared you."},
    {{50}, {1}, "Too large: a wrong guess would lose much, and leave you sure of only 160."},
    {{30, 10}, {1, 0}, "The guess was certain, so holding back left you sure of only 140."},
    {{30, 10}, {1, 1}, "Index 1 was already ruled out, which left you sure of only 200."},
};

START_TEST(review_names_the_cause_of_a_costly_bet)
{
    struct maxindex *game =
        maxindex_create(&(struct maxindex_config){.array = {{9, 1}, 2}, .initial_score = 90});
    for (size_t i = 0; i < 2 && review_cases[_i].points[i] > 0; i++)
        maxindex_replay_bet(game, review_cases[_i].points[i], review_cases[_i].indices[i]);
    const struct maxindex_visible_state visible = maxindex_get_visible_state(game);
    struct bet_review review = bet_review_compute(&visible);
    struct buffer text = {};
    bet_review_append_explanation(&text, &review.bets[review.count - 1]);
    ASSERT_CONTAINS(text.bytes, review_cases[_i].explanation);
    ck_assert_uint_eq(review.costly_count, _i > 0);
    buffer_free(&text);
    bet_review_free(&review);
    maxindex_free(game);
}

void add_tests(void)
{
    add_loop_test(guarantee_and_bet_match_a_search_over_every_bet, 1, MAX_SEARCH_COUNT + 1);
    ADD_TABLE_TEST(following_the_hint_always_makes_par, hint_scores);
    ADD_TEST(rigged_house_gives_the_worse_outcome_and_every_answer_fits_the_array);
    ADD_TEST(cheating_fixes_the_array);
    ADD_TABLE_TEST(rigged_level_has_its_par_and_its_stars, rigged_levels);
    ADD_TABLE_TEST(review_names_the_cause_of_a_costly_bet, review_cases);
}
