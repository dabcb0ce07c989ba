/* Weighings, quick bets and level selection. */
#include "support/runner.h"
#include "support/tty.h"

#define FIVE "foresight maxindex --level five --array '9 3 7 2 8'"

START_TEST(weighings_are_made_by_keys_or_clicks_and_resumed)
{
    struct tty *tty = tty_start(FIVE " --removal shift");
    tty_expect(tty, "7 of 7 weighings left · 120 orders possible");
    tty_step(tty, WEIGH(0, 0), "cannot be weighed against itself");
    tty_step(tty, "5" ENTER, "no index 5");
    tty_step(tty, ESC, "Press Enter");
    tty_step(tty, WEIGH(0, 1) WEIGH(2, 3) PRESS_WEIGH ENTER ENTER,
             "4 of 7 weighings left · 15 orders");
    tty_expect(tty, "╰─ 2 ─── 3");
    tty_click(tty, "80%");
    tty_click(tty, "20%");
    tty_expect(tty, "Index 0 must be the maximum.");
    tty_type(tty, PRESS_ALL_IN PRESS_BACK);
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);

    tty = tty_start("foresight");
    tty_step(tty, PRESS_CONTINUE, "3 of 7 weighings left");
    tty_step(tty, WEIGH(2, 1), "Index 1 holds a larger value than index 2, as you knew.");
    tty_step(tty, QUIT_AND_CONFIRM, "Nothing new from weighing 5 (1 beats 2).");
    tty_expect(tty, "A knockout ends with 18 points, in 7 weighings");
}

START_TEST(enter_alone_weighs_two_different_tiles)
{
    struct tty *tty = tty_start(FIVE);
    tty_expect(tty, "What you know · nothing yet");
    tty_expect(tty, "▼0▼");
    tty_step(tty, ENTER, "▼1▼");
    tty_step(tty, ENTER, "Index 0 holds a larger value than index 1.");
    tty_step(tty, PRESS_WEIGH ENTER ENTER, "Index 0 holds a larger value than index 2.");
}

START_TEST(hint_key_is_labelled_for_the_odds)
{
    struct tty *tty = tty_start(FIVE);
    tty_expect(tty, "t hide odds");
    tty_step(tty, PRESS_HINT, "t show odds");
}

START_TEST(level_select_shows_probabilities_and_stars)
{
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_WEIGHING_LEVELS, "▶ three");
    tty_step(tty, PRESS_DOWN PRESS_DOWN PRESS_DOWN RIGHT, "a chance of 0.00076%");
    tty_step(tty, LEFT PRESS_UP PRESS_UP PRESS_UP, "Weighing at random wins 86%");
    tty_step(tty, ENTER WEIGH(0, 1) WEIGH(1, 2) WEIGH(0, 2) REPEAT(3, PRESS_ALL_IN),
             "★★★  Stars at 1, 5 and 8");
    tty_step(tty, PRESS_BACK PRESS_WEIGHING_LEVELS, "▶ four");
    tty_expect(tty, "★★★");
}

START_TEST(enter_repeats_the_last_bet_but_never_all_in)
{
    struct tty *tty = tty_start("foresight maxindex --array '1 2 3 9 8'");
    tty_step(tty, BET(5, 0), "▼1▼");
    tty_step(tty, ENTER, "score 90");
    tty_step(tty, PRESS_RIGHT PRESS_ALL_IN, "Press a again to bet all");
    tty_step(tty, PRESS_ALL_IN, "score 180");
    tty_step(tty, PRESS_ALL_IN, "Press a again to bet all");
    tty_step(tty, ENTER, "score 179");
}

START_TEST(cheat_view_shows_find_max_on_the_stack_while_it_runs)
{
    struct tty *tty = tty_start("foresight maxindex --array '1 9 2'");
    tty_step(tty, CHEAT_AND_CONFIRM, "print_array(array)");
    tty_step(tty, PRESS_RIGHT, "find_max(array)");
    tty_expect(tty, "make_bet(array, score=100)");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "print_array");
}

START_TEST(small_screen_lays_out_trees_in_columns)
{
    struct tty *tty = tty_start("foresight maxindex --size 16 --weighings 40 --seed 3");
    tty_expect(tty, "40 of 40");
    tty_resize(tty, 60, 20);
    tty_step(tty,
             WEIGH(0, 1) WEIGH(2, 3) WEIGH(4, 5) WEIGH(6, 7) WEIGH(8, 9) WEIGH(10, 11) WEIGH(12, 13)
                 WEIGH(14, 15),
             "32 of 40");
    tty_expect(tty, "14 ─── 15");
    tty_expect(tty, "13%");
}

void add_tests(void)
{
    ADD_TEST(weighings_are_made_by_keys_or_clicks_and_resumed);
    ADD_TEST(enter_alone_weighs_two_different_tiles);
    ADD_TEST(hint_key_is_labelled_for_the_odds);
    ADD_TEST(level_select_shows_probabilities_and_stars);
    ADD_TEST(enter_repeats_the_last_bet_but_never_all_in);
    ADD_TEST(cheat_view_shows_find_max_on_the_stack_while_it_runs);
    ADD_TEST(small_screen_lays_out_trees_in_columns);
}
