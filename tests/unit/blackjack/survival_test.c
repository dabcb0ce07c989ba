/* Survival without a screen: the shoe, the rules, the save and the review. */

#include "base/parse/scanner.h"
#include "base/rng.h"
#include "games/blackjack/play/preview.h"
#include "games/blackjack/survival/survival_review.h"
#include "games/blackjack/survival/survival_rules.h"
#include "games/blackjack/survival/survival_run.h"
#include "storage/save_format.h"
#include "support/runner.h"

constexpr uint64_t SHOE_COUNT = 400;

/* The best result of this game and the `depth` - 1 after it that the visible cards show. */
static int evaluate_choice(const struct visible_state *state, size_t start_index,
                           unsigned draw_count, int depth)
{
    const struct game_preview preview = preview_game(state, start_index, draw_count);
    if (!preview.is_complete)
        return 0;
    int best_value = depth > 1 ? INT16_MIN : 0;
    for (unsigned next_count = 0; depth > 1 && next_count < 4; next_count++)
        best_value = MAX(best_value, evaluate_choice(state, game_get_end(preview.record.game),
                                                     next_count, depth - 1));
    return best_value + (preview.record.game.choice.result == RESULT_LOSS
                             ? -3
                             : (int)preview.record.game.choice.result);
}

/* With `depth` 0, or with no card visible, draws as the house does. */
static bool should_hit(const struct visible_state *state, int depth)
{
    const size_t start_index = plan_get_end(&state->played);
    if (depth == 0 || state->lookahead == 0)
        return state->tables.house_draws[round_deal_and_hit(&state->tables, &state->deck,
                                                            start_index, state->draw_count)
                                             .player];
    const int stand_value = evaluate_choice(state, start_index, state->draw_count, depth);
    for (unsigned i = 1; i < preview_count_choices(state); i++) {
        if (evaluate_choice(state, start_index, state->draw_count + i, depth) > stand_value)
            return true;
    }
    return false;
}

static void play_policy_move(struct play_session *session, int depth)
{
    play_session_deal(session);
    if (should_hit(play_session_get_state(session), depth))
        play_session_hit(session);
    else
        play_session_stand(session);
}

static struct survival_run *play_run(uint64_t seed, int depth)
{
    struct survival_run *run = survival_run_create(seed);
    while (!visible_state_is_finished(play_session_get_state(survival_run_get_session(run))))
        play_policy_move(survival_run_get_session(run), depth);
    return run;
}

static double compute_mean_score(int depth)
{
    int64_t total = 0;
    for (uint64_t seed = 0; seed < SHOE_COUNT; seed++) {
        struct survival_run *run = play_run(seed, depth);
        total += survival_run_build_score(run).points;
        survival_run_free(run);
    }
    return (double)total / SHOE_COUNT;
}

START_TEST(looking_further_ahead_scores_more)
{
    const double house_mean = compute_mean_score(0);
    const double greedy_mean = compute_mean_score(1);
    ck_assert_double_eq_tol(house_mean, 7, 1.5);
    ck_assert_double_gt(greedy_mean, 2 * house_mean);
    ck_assert_double_gt(compute_mean_score(2), 2 * greedy_mean);
}

/* The visible state must hold the generator's cards up to the pack's lookahead, and no others. */
static void assert_visible_cards(const struct visible_state *state, uint64_t seed)
{
    static const size_t lookaheads[] = {16, 12, 8, 4, 0};
    const struct blackjack_game game = visible_state_get_current_game(state);
    const size_t visible_end = game_get_end(game) + lookaheads[MIN(game.start / CARDS_PER_PACK, 4)];
    struct rng rng = {seed};
    struct deck pack = {};
    struct unseen_cards unseen = {};
    for (size_t i = 0; i < state->deck.count; i++) {
        if (i % CARDS_PER_PACK == 0)
            deck_shuffle_packs(&pack, &rng, 1, CARDS_PER_PACK);
        const struct card expected = i < visible_end ? deck_get_card(&pack, i) : (struct card){};
        const struct card card = visible_state_get_card(state, i);
        if (card.rank != expected.rank || card.suit != expected.suit)
            ck_abort_msg("card %zu is wrong; the visible cards end at %zu", i, visible_end);
        if (i >= visible_end && i / CARDS_PER_PACK == visible_end / CARDS_PER_PACK) {
            unseen.counts[pack.cards[i % CARDS_PER_PACK]]++;
            unseen.total++;
        }
    }
    const struct unseen_cards counted = visible_state_count_unseen(state);
    ck_assert_uint_eq(counted.total, unseen.total);
    ck_assert(memcmp(counted.counts, unseen.counts, sizeof unseen.counts) == 0);
    deck_free(&pack);
}

START_TEST(visible_state_has_exactly_the_lookahead_of_each_pack)
{
    size_t max_end = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        struct play_session *session = play_session_create_endless(seed);
        const struct visible_state *state = play_session_get_state(session);
        for (; !visible_state_is_finished(state); play_policy_move(session, 2)) {
            const size_t earlier_count = state->visible_count;
            play_session_deal(session);
            ck_assert_uint_ge(state->visible_count, earlier_count);
            assert_visible_cards(state, seed);
        }
        max_end = MAX(max_end, plan_get_end(&state->played));
        play_session_free(session);
    }
    ck_assert_uint_gt(max_end, (size_t)5 * CARDS_PER_PACK);
}

/* Each game has 13 cards, so every fourth starts a pack. */
static const struct {
    const char *results;
    struct survival_status expected;
} status_cases[] = {
    {"WWWWWWW", {3, 7, 25, 1}}, {"WTWLW", {3, 1, 4, 1}},   {"LLTT", {1, 0, 0, 0}},
    {"LLTTL", {1, 0, 0, 1}},    {"TTTTLLL", {0, 0, 0, 1}},
};

START_TEST(lives_streak_and_score_follow_the_results)
{
    struct plan played = {};
    for (const char *letter = status_cases[_i].results; *letter != '\0'; letter++) {
        const enum blackjack_result result = *letter == 'W'   ? RESULT_WIN
                                             : *letter == 'L' ? RESULT_LOSS
                                                              : RESULT_TIE;
        plan_add(&played, (struct blackjack_game){
                              plan_get_end(&played), {.draws = 9, .result = result}, true});
    }
    const struct survival_status status = survival_compute_status(&played, played.count);
    ck_assert_mem_eq(&status, &status_cases[_i].expected, sizeof status);
    plan_free(&played);
}

START_TEST(save_after_every_move_restores_the_visible_state)
{
    struct survival_run *run = survival_run_create(UINT64_MAX - (uint64_t)_i);
    struct play_session *session = survival_run_get_session(run);
    const struct visible_state *state = play_session_get_state(session);
    while (!visible_state_is_finished(state)) {
        play_policy_move(session, 2);
        struct buffer text = {};
        struct scanner scanner;
        struct saved_game loaded;
        struct error error;
        saved_game_format(&text, (struct saved_game){&survival_save_kind, run});
        scanner_open_bytes(&scanner, "save", text.bytes, text.length);
        ck_assert_msg(saved_game_parse(&scanner, &loaded, &error), "%s", error.cause);
        const struct visible_state *restored =
            play_session_get_state(survival_run_get_session(loaded.game));
        ck_assert(restored->visible_count == state->visible_count &&
                  restored->lookahead == state->lookahead &&
                  restored->draw_count == state->draw_count &&
                  tally_equals(restored->played.tally, state->played.tally) &&
                  visible_state_is_finished(restored) == visible_state_is_finished(state));
        saved_game_free(&loaded);
        scanner_close(&scanner);
        buffer_free(&text);
    }
    survival_run_free(run);
}

/* Replays `played` up to the first alternative, and then plays the alternatives. */
static void assert_alternatives_are_visible_and_safe(uint64_t seed, const struct plan *played,
                                                     const struct lost_life *loss)
{
    struct play_session *session = play_session_create_endless(seed);
    const struct visible_state *state = play_session_get_state(session);
    const size_t first_index = loss->game_index + 1 - loss->alternative_count;
    for (size_t i = 0; i <= loss->game_index; i++) {
        const struct blackjack_game game =
            i < first_index ? played->games[i] : loss->alternatives[i - first_index];
        for (unsigned draw_count = 0; draw_count < game.choice.draws; draw_count++)
            play_session_hit(session);
        if (i == first_index && state->played.count == i)
            ck_assert_uint_ge(visible_state_get_end_index(state, game.start + INITIAL_DEAL_CARDS +
                                                                     game.choice.draws),
                              game_get_end(loss->alternatives[loss->alternative_count - 1]));
        if (state->played.count == i)
            play_session_stand(session);
        ck_assert(i < first_index || state->played.games[i].choice.result != RESULT_LOSS);
    }
    play_session_free(session);
}

START_TEST(review_offers_only_alternatives_that_avoid_the_loss)
{
    size_t counts[3] = {};
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct survival_run *run = play_run(seed, (int)(seed % 3));
        const struct visible_state *state = play_session_get_state(survival_run_get_session(run));
        struct survival_review review = survival_review_compute(state);
        ck_assert_uint_eq(review.count, state->played.tally.losses);
        for (const struct lost_life *loss = review.losses; loss < review.losses + review.count;
             loss++) {
            counts[loss->alternative_count]++;
            if (loss->alternative_count > 0)
                assert_alternatives_are_visible_and_safe(seed, &state->played, loss);
        }
        survival_review_free(&review);
        survival_run_free(run);
    }
    ck_assert(counts[0] > 0 && counts[1] > 0 && counts[2] > 0);
}

/* With no selection of the seed, about one shoe in five would fail. */
START_TEST(first_game_of_a_fresh_run_is_never_a_forced_loss)
{
    for (uint64_t i = 0; i < SHOE_COUNT; i++) {
        struct survival_run *run = survival_run_create_fresh();
        struct play_session *session = survival_run_get_session(run);
        const struct visible_state *state = play_session_get_state(session);
        while (state->played.count == 0) {
            if (should_hit(state, 1))
                play_session_hit(session);
            else
                play_session_stand(session);
        }
        ck_assert_uint_eq(state->played.tally.losses, 0);
        survival_run_free(run);
    }
}

void add_tests(void)
{
    ADD_TEST(first_game_of_a_fresh_run_is_never_a_forced_loss);
    ADD_TEST(looking_further_ahead_scores_more);
    ADD_TEST(visible_state_has_exactly_the_lookahead_of_each_pack);
    ADD_TABLE_TEST(lives_streak_and_score_follow_the_results, status_cases);
    add_loop_test(save_after_every_move_restores_the_visible_state, 0, 4);
    ADD_TEST(review_offers_only_alternatives_that_avoid_the_loss);
}
