/* Max-index moves, the call trace, scores and the visible state. */
#include <stdint.h>
#include <string.h>

#include "base/buffer.h"
#include "base/error.h"
#include "games/maxindex/analysis/partial_order.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/array_parser.h"
#include "games/maxindex/engine/call_trace.h"
#include "games/maxindex/engine/game_config.h"
#include "games/maxindex/engine/game_loop.h"
#include "games/maxindex/engine/game_state.h"
#include "games/maxindex/engine/serialization.h"
#include "games/maxindex/engine/visible_state.h"
#include "games/score.h"
#include "support/runner.h"

static struct buffer text;

static struct maxindex *create_game(const char *values, int64_t score, enum removal removal)
{
    struct maxindex_config setup = {.initial_score = score, .removal = removal};
    struct error error;
    ck_assert(array_parse("", values, &setup.array, &error));
    return maxindex_create(&setup);
}

static const char *const after_removal[REMOVAL_COUNT] = {
    [REMOVAL_MARK] = "23 -1 42 14 33 8 11",
    [REMOVAL_SHIFT] = "23 42 14 33 8 11",
    [REMOVAL_SWAP] = "23 11 42 14 33 8",
};

START_TEST(each_removal_matches_the_labs_example)
{
    struct maxindex *game = create_game("23 100000 42 14 33 8 11", 100, (enum removal)_i);
    maxindex_replay_bet(game, 10, 3);
    ck_assert_uint_eq(maxindex_get_visible_state(game).bet_state.candidate_count, 6);
    maxindex_replay_bet(game, 30, 1);
    array_format(&text, &game->array);
    ck_assert_str_eq(text.bytes, after_removal[_i]);
    ck_assert_int_eq(game->score, 120);
    ck_assert_uint_eq(maxindex_get_visible_state(game).bet_state.candidate_count, 6);
    maxindex_free(game);
}

START_TEST(largest_game_keeps_an_exact_score)
{
    struct maxindex_config setup = {.initial_score = MAX_INITIAL_SCORE};
    array_generate_random(&setup.array, 1, ARRAY_MAX_VALUES);
    struct maxindex *game = maxindex_create(&setup);
    while (game->outcome == OUTCOME_UNDECIDED)
        maxindex_replay_bet(game, maxindex_get_max_bet(game),
                            array_find_max_index(&game->array, ARRAY_MAX_VALUES));
    ck_assert_int_eq(game->outcome, OUTCOME_WON);
    ck_assert_int_eq(game->score, INT64_C(2000000000000000000));
    maxindex_free(game);
}

START_TEST(trace_holds_the_calls_that_were_made)
{
    struct maxindex *game = create_game("44 21", 100, REMOVAL_MARK);
    maxindex_replay_bet(game, 5, 0);
    maxindex_replay_bet(game, 7, 1);
    for (size_t i = 0; i < game->last_turn.count; i++)
        trace_format_call(&text, &game->last_turn.calls[i]);
    ck_assert_str_eq(text.bytes, "play_game(score=100, array)\n"
                                 "  prompt_options() -> 1\n"
                                 "  take_turn(score=105, selection=1) -> 112\n"
                                 "    make_bet(array, score=105) -> 112\n"
                                 "      find_max(array) -> index 1, value 21\n"
                                 "      compare(guess=1, max_index=1) -> 1\n"
                                 "      mod_score(score=105, bet=7, right=1) -> 112\n"
                                 "      mod_array(array, index=1)\n"
                                 "    win_or_lose(array, score=112)\n"
                                 "      end_game(score=112)\n");
    maxindex_free(game);
}

START_TEST(score_has_level_id_and_ranking_status)
{
    struct maxindex *game = create_game("1 2 3 4 5 6 7 8", 100, REMOVAL_MARK);
    game->outcome = OUTCOME_QUIT;
    struct score score = maxindex_build_score(game);
    ck_assert(strcmp(score.level, "classic") == 0 && score.ranking_status == RANKING_KNOWN_DEAL);
    game->config.is_fresh = true;
    ck_assert(maxindex_build_score(game).ranking_status == RANKING_GIVEN_UP);
    game->outcome = OUTCOME_LOST;
    ck_assert(maxindex_build_score(game).ranking_status == RANKING_FRESH);

    game->cheated = game->config.is_custom_array = true;
    score = maxindex_build_score(game);
    ck_assert(strcmp(score.level, "own-array") == 0 && score.ranking_status == RANKING_ASSISTED);
    maxindex_free(game);
}

START_TEST(visible_state_is_independent_of_hidden_values)
{
    struct maxindex_visible_state visible_states[2];
    struct maxindex *games[2];
    for (int i = 0; i < 2; i++) {
        games[i] = maxindex_create(
            &(struct maxindex_config){.array = {{5 + i, 90 * (i + 1), 2, 40 - 39 * i}, 4},
                                      .initial_score = 9,
                                      .weighing_limit = 2});
        maxindex_replay_weighing(games[i], 0, 2);
        maxindex_replay_bet(games[i], 1, 1);
        visible_states[i] = maxindex_get_visible_state(games[i]);
    }
    const enum index_state expected[] = {INDEX_CANDIDATE, INDEX_REMOVED, INDEX_RULED_OUT,
                                         INDEX_CANDIDATE};
    for (int i = 0; i < 2; i++) {
        ck_assert_mem_eq(visible_states[i].indices, expected, sizeof expected);
        ck_assert_uint_eq(visible_states[i].bet_state.value_count, 3);
        ck_assert_uint_eq(visible_states[i].bet_state.candidate_count, 2);
        ck_assert_uint_eq(visible_states[i].order.smaller[0], index_set_from_index(2));
        maxindex_free(games[i]);
    }
}

void add_tests(void)
{
    ADD_TABLE_TEST(each_removal_matches_the_labs_example, after_removal);
    ADD_TEST(largest_game_keeps_an_exact_score);
    ADD_TEST(trace_holds_the_calls_that_were_made);
    ADD_TEST(score_has_level_id_and_ranking_status);
    ADD_TEST(visible_state_is_independent_of_hidden_values);
}
