/* Par, the one-gesture bet, the rigged house, its review and its lesson. */

#include <signal.h>

#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

START_TEST(hedge_makes_par_and_leads_to_the_next_level)
{
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_RIGGED_LEVELS, "▶ rigged-2");
    tty_step(tty, ENTER, "The house is rigged");
    tty_step(tty, REPEAT(3, PRESS_RAISE_FAST) UP DOWN, "✓ If right         120");
    tty_expect(tty, "✗ If wrong          60   sure; 2 to find");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "sure to finish with");
    tty_step(tty, ENTER, "Index 1 must be the maximum. Enter bets 60 on it.");
    tty_step(tty, ENTER ENTER, "★★★  Stars at 183, 228 and 240");
    tty_step(tty, PRESS_REVIEW, "No bet does better");
    tty_step(tty, PRESS_BACK ENTER, "rigged-3 · 3 values");
    tty_step(tty, PRESS_BACK, "★ 3/12");
    tty_step(tty, PRESS_RIGGED_LEVELS, "▶ rigged-3");
}

START_TEST(smallest_bets_earn_no_star_and_the_review_says_why)
{
    struct tty *tty = tty_start("foresight maxindex --level rigged-2");
    tty_step(tty, ENTER ENTER, "☆☆☆");
    tty_expect(tty, "score 182 · par 240");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "next level");
    tty_step(tty, PRESS_REVIEW, "Too small: a right guess would win little");
}

START_TEST(hint_is_confirmed_saved_and_costs_the_third_star)
{
    struct tty *tty = tty_start("foresight maxindex --level rigged-3");
    tty_step(tty, PRESS_HINT, "A hint costs the third star");
    tty_step(tty, PRESS_HINT, "A bet of 15 is sure of 320.");
    tty_step(tty, ENTER, "A bet of 30 is sure of 320.");
    kill(tty->pid, SIGKILL);
    tty_wait_for_exit(tty);
    tty = tty_start("foresight");
    tty_step(tty, PRESS_CONTINUE, "score 90 · par 320 · hinted");
    tty_step(tty, PRESS_HINT PRESS_TYPE_BET "20" ENTER, "110   292");
    tty_expect(tty, "70   372");
    tty_step(tty, PRESS_RAISE_FAST REPEAT(5, ENTER), "★★☆");
    tty_expect(tty, "score 320");
}

START_TEST(mouse_sets_the_amount_and_a_second_click_bets)
{
    struct tty *tty = tty_start("foresight maxindex --array '21 44' --score 90");
    tty_click(tty, "─ 90");
    tty_expect(tty, "0   you lose");
    tty_click(tty, "1    ");
    tty_expect(tty, "▼1▼");
    tty_resize(tty, 60, 20);
    tty_wait_for_redraw(tty);
    tty_click(tty, "▼1▼");
    tty_expect(tty, "score 180");
    tty_expect(tty, "▀▀█ ▀▀█"); /* the value 44 */
}

START_TEST(hedge_lesson_is_completed_by_the_right_bet)
{
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_LESSONS REPEAT(10, PRESS_DOWN) PRESS_DOWN ENTER, "Which bet makes");
    tty_step(tty, ENTER, "being right ends lower");
    tty_step(tty, REPEAT(4, PRESS_RAISE_FAST) ENTER, "being wrong ends lower");
    tty_step(tty, "-" ENTER, "That is a hedge.");
    tty_expect(tty, "90 - 30 = 60   all in → 120   all in → 240");
    tty_step(tty, ENTER, "★ The hedge");
}

static const char *const command_cases[][2] = {
    {"foresight odds --size 3 --score 105 --rigged", "Par: 320\nFirst bet: 15\n"},
    {"foresight odds --size 1000 --score 5 --rigged", "Par: 0\n"},
    {"printf '%s\\n' 1 30 0 1 60 1 1 120 0 | foresight maxindex --level rigged-2 --plain",
     "You have 240 points, and par is 240.\nStars: 3 of 3."},
    {"foresight maxindex --rigged --plain </dev/null", "The house is rigged"},
    {"! foresight maxindex --rigged --weighings 3 2>&1", "the rigged house takes no weighings"},
    {"! foresight maxindex --rigged --level three 2>&1", "the rigged house takes no weighings"},
    {"! foresight odds --size 3 --rigged 2>&1", "--rigged goes with --size and --score"},
};

START_TEST(rigged_command_gives_its_output)
{
    ASSERT_CONTAINS(shell_run_ok("%s", command_cases[_i][0]), command_cases[_i][1]);
}

START_TEST(typed_best_is_refused_without_a_coach)
{
    struct tty *tty = tty_start("foresight maxindex --level rigged-2");
    tty_step(tty, PRESS_BET "best" ENTER, "the rigged house has no coach");
}

START_TEST(result_with_no_star_is_not_a_win)
{
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_RIGGED_LEVELS ENTER ENTER ENTER, "the score earns no star");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "A new best!");
}

void add_tests(void)
{
    ADD_TEST(typed_best_is_refused_without_a_coach);
    ADD_TEST(result_with_no_star_is_not_a_win);
    ADD_TEST(hedge_makes_par_and_leads_to_the_next_level);
    ADD_TEST(smallest_bets_earn_no_star_and_the_review_says_why);
    ADD_TEST(hint_is_confirmed_saved_and_costs_the_third_star);
    ADD_TEST(mouse_sets_the_amount_and_a_second_click_bets);
    ADD_TEST(hedge_lesson_is_completed_by_the_right_bet);
    ADD_TABLE_TEST(rigged_command_gives_its_output, command_cases);
}
