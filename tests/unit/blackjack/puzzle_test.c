/* Puzzles without a screen: their levels, ids, stars and streaks. */
#include <stddef.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/date.h"
#include "base/macros.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/play/play_session.h"
#include "games/blackjack/play/visible_state.h"
#include "games/blackjack/puzzle/puzzle.h"
#include "games/blackjack/puzzle/puzzle_id.h"
#include "games/blackjack/puzzle/puzzle_progress.h"
#include "games/blackjack/puzzle/puzzle_serialization.h"
#include "games/blackjack/puzzle/tutorial.h"
#include "games/star_rating.h"
#include "support/model.h"
#include "support/runner.h"

/* Properties of all plans that reach par, found by enumerating them with the model. */
struct optimal_plan_summary {
    int min_deviation_count;
    bool all_sacrifice;
    bool has_one_free_deviation;
};

static int compute_net_from(const struct model *model, int start)
{
    const struct model_result result = model_solve(model, start);
    return result.wins - result.losses;
}

static void visit_optimal_plans(const struct model *model, int start, int deviation_count,
                                bool sacrificed, struct optimal_plan_summary *summary)
{
    if (start >= model->count) {
        summary->min_deviation_count = MIN(summary->min_deviation_count, deviation_count);
        summary->all_sacrifice &= sacrificed;
        summary->has_one_free_deviation |= deviation_count == 1 && !sacrificed;
        return;
    }
    int greedy = 0;
    for (int draws = 1; model_play(model, start, draws).legal; draws++) {
        if (model_play(model, start, draws).result > model_play(model, start, greedy).result)
            greedy = draws;
    }
    for (int draws = 0; model_play(model, start, draws).legal; draws++) {
        const struct model_game game = model_play(model, start, draws);
        if (game.result + compute_net_from(model, game.end) == compute_net_from(model, start))
            visit_optimal_plans(model, game.end, deviation_count + (draws != greedy),
                                sacrificed || game.result < model_play(model, start, greedy).result,
                                summary);
    }
}

static void assert_meets_its_level(struct puzzle_id id)
{
    static const size_t sizes[][2] = {{10, 14}, {12, 18}, {18, 26}, {26, 36}, {36, 52}};
    struct puzzle *puzzle = puzzle_create(id);
    const struct deck *deck = &play_session_get_state(puzzle->session)->deck;
    ck_assert(deck->count >= sizes[id.level - 1][0] && deck->count <= sizes[id.level - 1][1]);
    int cards[CARDS_PER_PACK];
    bool is_dealt[RANK_KING + 1][SUIT_SPADES + 4] = {{false}};
    for (size_t i = 0; i < deck->count; i++) {
        const struct card card = deck_get_card(deck, i);
        ck_assert(!is_dealt[card.rank][card.suit]);
        is_dealt[card.rank][card.suit] = true;
        cards[i] = deck->cards[i];
    }

    struct model_result memo[CARDS_PER_PACK] = {{0}};
    const struct model model = {cards, (int)deck->count, .whole_deck = true, .memo = memo};
    struct optimal_plan_summary summary = {CARDS_PER_PACK, true, false};
    visit_optimal_plans(&model, 0, 0, false, &summary);
    ck_assert(puzzle->par == compute_net_from(&model, 0) &&
              puzzle->par > tally_get_net(puzzle->greedy_plan.tally));
    ck_assert_int_ge(summary.min_deviation_count, MAX((int)id.level - 1, 1));
    ck_assert(id.level != 1 || summary.has_one_free_deviation);
    ck_assert(id.level != 2 || summary.all_sacrifice);
    puzzle_free(puzzle);
}

START_TEST(every_puzzle_meets_the_definition_of_its_level)
{
    for (long number = 1; number <= 60; number++)
        assert_meets_its_level((struct puzzle_id){(unsigned)_i, false, number * number});
    assert_meets_its_level(puzzle_id_from_date(20000 + _i));
}

/* In `moves`, h hits, s stands, t takes a hint, u undoes and r retries. */
static void play_moves(struct play_session *session, const char *moves)
{
    for (; *moves != '\0'; moves++) {
        if (*moves == 'h')
            play_session_hit(session);
        else if (*moves == 's')
            play_session_stand(session);
        else if (*moves == 't')
            play_session_record_hint(session);
        else if (*moves == 'u')
            play_session_undo(session);
        else
            play_session_rewind(session, 0);
    }
}

static const char *const share_cases[][3] = {
    {"sss", "☆☆☆ 🟩🟥🟥 try 1", "... WLL try 1"},
    {"hhshhh", "★☆☆ 🟩🟥 try 1", "*.. WL try 1"},
    {"hhshs", "★★★ 🟩🟩 try 1", "*** WW try 1"},
    {"thhshs", "★★☆ 🟩🟩 try 1", "**. WW try 1"},
    {"hhuuhhshs", "★★☆ 🟩🟩 try 2", "**. WW try 2"},
    {"srsrhhshs", "★★☆ 🟩🟩 try 3", "**. WW try 3"},
};

START_TEST(share_line_shows_stars_results_and_attempt)
{
    struct puzzle *puzzle = puzzle_create((struct puzzle_id){1, false, 1});
    play_moves(puzzle->session, share_cases[_i][0]);
    const struct score score = puzzle_build_score(puzzle);
    for (int is_ascii = 0; is_ascii <= 1; is_ascii++) {
        struct buffer line = {};
        puzzle_score_append_share_line(&line, &score, is_ascii);
        ck_assert_str_eq(line.bytes + strlen("Foresight 1-1 "), share_cases[_i][1 + is_ascii]);
        buffer_free(&line);
    }
    puzzle_free(puzzle);
}

START_TEST(ladder_position_has_the_best_stars_of_its_ids)
{
    const struct score scores[] = {
        {&puzzle_score_kind, "2-3", .finished_at = 10, .points = STARS_TWO},
        {&puzzle_score_kind, "2-15", .finished_at = 30, .points = STARS_NONE},
        {&puzzle_score_kind, "2-39", .finished_at = 20, .points = STARS_THREE},
    };
    struct puzzle_progress progress = puzzle_progress_compute(scores, COUNT_OF(scores));
    const struct ladder_position position =
        puzzle_progress_get_position(&progress, (struct puzzle_id){2, false, 3});
    ck_assert_int_eq(position.stars, STARS_THREE);
    ck_assert_int_eq(position.current_id.number, 15);
    ck_assert_int_eq(position.unplayed_id.number, 27);
    ck_assert_uint_eq(puzzle_progress_count_ladder_stars(&progress), 3);
    puzzle_progress_free(&progress);
}

static bool can_fixed_rule_solve(long date, int stand_total)
{
    struct puzzle *puzzle = puzzle_create(puzzle_id_from_date(date));
    const struct visible_state *state = play_session_get_state(puzzle->session);
    while (!visible_state_is_finished(state)) {
        const struct round round = round_deal_and_hit(
            &state->tables, &state->deck, plan_get_end(&state->played), state->draw_count);
        play_moves(puzzle->session, state->tables.total[round.player] < stand_total ? "h" : "s");
    }
    const bool is_solved = puzzle_compute_stars(puzzle) > STARS_NONE;
    puzzle_free(puzzle);
    return is_solved;
}

START_TEST(no_fixed_rule_solves_a_daily_from_february_2027)
{
    long first_date, earlier_date;
    ck_assert(date_parse("2027-02-01", &first_date) && date_parse("2027-01-06", &earlier_date));
    ck_assert(can_fixed_rule_solve(earlier_date, 0));
    for (long date = first_date; date < first_date + 365; date++)
        ck_assert(!can_fixed_rule_solve(date, 0) && !can_fixed_rule_solve(date, HOUSE_STAND_TOTAL));
}

/* The moves that pass each step, and the obvious ones, which fail. */
static const char *const tutorial_cases[TUTORIAL_STEP_COUNT][2] = {
    {"hs", "s"}, {"hs", "s"}, {"hss", "sss"}};

START_TEST(tutorial_step_needs_its_idea)
{
    for (size_t i = 0; i < 2; i++) {
        struct play_session *session = tutorial_create_session(&tutorial_steps[_i]);
        play_moves(session, tutorial_cases[_i][i]);
        ck_assert(visible_state_is_finished(play_session_get_state(session)));
        ck_assert(tutorial_is_passed(&tutorial_steps[_i], play_session_get_state(session)) ==
                  (i == 0));
        play_session_free(session);
    }
}

START_TEST(streak_counts_the_days_solved_in_time)
{
    /* The date of each puzzle, and the date on which it was solved. */
    static const long days[][2] = {{96, 99}, {97, 97}, {98, 99}, {99, 99}, {101, 99}};
    struct score scores[COUNT_OF(days)];
    for (size_t i = 0; i < COUNT_OF(days); i++) {
        scores[i] = (struct score){
            .kind = &puzzle_score_kind, .points = STARS_ONE, .has_date = true, .date = days[i][1]};
        struct buffer id = {};
        puzzle_id_format(&id, puzzle_id_from_date(days[i][0]));
        snprintf(scores[i].level, sizeof scores[i].level, "%s", id.bytes);
        buffer_free(&id);
    }
    struct puzzle_progress progress = puzzle_progress_compute(scores, COUNT_OF(scores));
    ck_assert_int_eq(puzzle_progress_get_streak(&progress, 98), 3); /* after travel west */
    ck_assert_int_eq(puzzle_progress_get_streak(&progress, 99), 3);
    ck_assert_int_eq(puzzle_progress_get_streak(&progress, 100), 3);
    ck_assert_int_eq(puzzle_progress_get_streak(&progress, 101), 0);
    puzzle_progress_free(&progress);
}

void add_tests(void)
{
    add_loop_test(every_puzzle_meets_the_definition_of_its_level, 1, PUZZLE_LEVEL_COUNT + 1);
    ADD_TABLE_TEST(share_line_shows_stars_results_and_attempt, share_cases);
    ADD_TEST(ladder_position_has_the_best_stars_of_its_ids);
    ADD_TEST(no_fixed_rule_solves_a_daily_from_february_2027);
    ADD_TABLE_TEST(tutorial_step_needs_its_idea, tutorial_cases);
    ADD_TEST(streak_counts_the_days_solved_in_time);
}
