/* The max-index board screen. */
#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

static struct tty *start_game(const char *arguments)
{
    struct tty *tty = tty_start("foresight maxindex %s", arguments);
    tty_expect(tty, "What would you like to do?");
    return tty;
}

START_TEST(win_shows_final_score)
{
    struct tty *tty = start_game("--array '44 21'");
    tty_step(tty, PRESS_BET "150" ENTER, "Sorry, your bet exceeds your current worth.");
    tty_step(tty, "50" ENTER "2" ENTER, "no index 2");
    tty_step(tty, "1" ENTER, "The maximum value is not in index 1. You lost 50 points.");
    tty_step(tty, BET(half, 0), "You earned 25 points!");
    tty_step(tty, BET(best, 0), "already been removed");
    tty_step(tty, "1" ENTER, "YOU'VE WON! HOORAY! :D");
    tty_expect(tty, "score 150");
    tty_expect(tty, "Your own deal, so not ranked");
    tty_step(tty, ENTER, "Make a bet");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "· best");
}

START_TEST(loss_reveals_array_and_allows_new_game)
{
    struct tty *tty = start_game("--array '44 21'");
    tty_step(tty, PRESS_BET TAB ENTER "1" ENTER, "YOU'VE LOST! D:");
    tty_expect(tty, "44");
    tty_step(tty, PRESS_NEW_GAME TAB PRESS_BACK ENTER BET(5, 0),
             "1 value left · valid indices are 0 - 1");
    tty_type(tty, PRESS_BACK);
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
}

START_TEST(cheat_steps_through_find_max_and_marks_the_game)
{
    struct tty *tty = start_game("--array '23 100000 42 14 33 8 11'");
    tty_step(tty, CHEAT_AND_CONFIRM, "CHEATER!");
    tty_expect(tty, "print_array(array)");
    tty_expect(tty, "8  ▇▇");
    tty_step(tty, PRESS_RIGHT PRESS_RIGHT, "100000 is greater than 23");
    tty_step(tty, REPEAT(3, PRESS_RIGHT) PRESS_LEFT, "find_max, step 4 of 7");
    tty_expect(tty, "14 is not greater than 100000");
    tty_step(tty, PRESS_BACK, "What would you like to do?");
    tty_expect(tty, "· cheated");
}

START_TEST(quit_returns_to_main_menu)
{
    struct tty *tty = tty_start("foresight");
    tty_expect(tty, "Betting game");
    tty_step(tty, PRESS_MAXINDEX, "classic · 8 values");
    tty_step(tty, QUIT_AND_CONFIRM, "GAME OVER");
    tty_step(tty, PRESS_BACK, "Two games about");
}

START_TEST(cheat_view_opens_the_trace_of_the_last_bet)
{
    struct tty *tty = start_game("--array '44 21'");
    tty_step(tty, BET(5, 1) PRESS_BET ESC, "You lost 5 points.");
    tty_step(tty, CHEAT_AND_CONFIRM PRESS_TRACE, "find_max(array) → index 0, value 44");
    tty_expect(tty, "· cheated");
}

START_TEST(coach_follows_the_game_and_can_be_hidden)
{
    struct tty *tty = start_game("--array '1 9 2 3 4 8 5 6' --score 6");
    tty_step(tty, BET(2, 1) BET(1, 5) BET(1, 0) BET(1, 2), "1 in 3; 6 to find");
    tty_expect(tty, "99.2%");
    tty_type(tty, PRESS_COACH);
    tty_expect_absent(tty, "Coach");
}

START_TEST(coach_computes_while_prompt_is_open)
{
    struct tty *tty = start_game("--level lab");
    tty_step(tty, PRESS_BET "42", "bet? 42");
    tty_expect(tty, "0.000764%");
}

START_TEST(index_can_be_picked_with_arrows_or_the_mouse)
{
    struct tty *tty = start_game("--array '1 2 9 3'");
    tty_step(tty, PRESS_BET "5" ENTER, "5 points on index 0.");
    tty_step(tty, RIGHT, "5 points on index 1.");
    tty_step(tty, ENTER, "not in index 1.");
    tty_step(tty, PRESS_LEFT PRESS_BET "7" ENTER, "7 points on index 0.");
    tty_step(tty, RIGHT, "7 points on index 2.");
    tty_click(tty, "▼2▼");
    tty_expect(tty, "You earned 7 points!");
}

START_TEST(error_shows_above_two_line_prompt)
{
    struct tty *tty = start_game("--array '44 21'");
    tty_resize(tty, 60, 20);
    tty_step(tty, BET(5, 9), "Sorry, there is no index 9");
    tty_expect(tty, "Which index do you believe");
}

START_TEST(thousand_values_scroll_to_the_index)
{
    struct tty *tty = start_game("--array \"$(seq 1000)\"");
    tty_expect(tty, "only up to 65 values");
    tty_step(tty, PRESS_BET "best" ENTER, "only from 65 values down");
    tty_step(tty, "1" ENTER "500" ENTER, "not in index 500");
    tty_expect(tty, "500✗");
    tty_step(tty, PRESS_BET "1" ENTER "500", "which is ruled out!");
    tty_step(tty, CTRL_U "999", "998?");
    tty_step(tty, ENTER, "Index 999 has the maximum");
}

START_TEST(level_the_removal_and_an_array_are_chosen_in_the_game)
{
    struct tty *tty = start_game("");
    tty_step(tty, PRESS_NEW_GAME PRESS_DOWN PRESS_DOWN ENTER, "long · 16 values");
    tty_step(tty, PRESS_NEW_GAME TAB PRESS_EDIT "5 9 5" ENTER, "5 is already at index 0");
    tty_step(tty, "1" ENTER, "3 values left");
    tty_step(tty, BET(1, 2), "valid indices are 0 - 1");
}

START_TEST(index_typed_too_early_neither_ends_the_game_nor_cheats)
{
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_MAXINDEX PRESS_CHEAT, "Press 2 again to cheat.");
    tty_step(tty, BET(1, 3) PRESS_QUIT, "Press 3 again to end the game.");
    tty_step(tty, PRESS_CHEAT, "Press 2 again to cheat.");
    tty_step(tty, PRESS_QUIT, "Press 3 again");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "cheated");
    tty_step(tty, PRESS_QUIT, "GAME OVER");
}

START_TEST(tab_offers_no_tile_that_is_ruled_out)
{
    struct tty *tty = start_game("--array '1 2 3 4 5 6 7 8 9 10 11 12'");
    for (char index[] = "0" ENTER; index[0] <= '9'; index[0]++) {
        tty_type(tty, PRESS_BET "1" ENTER);
        tty_type(tty, index);
    }
    tty_step(tty, PRESS_BET "1" ENTER, "1 point on index 10.");
    tty_step(tty, TAB, "1 point on index 11.");
    tty_step(tty, TAB, "1 point on index 10.");
}

START_TEST(enter_auto_repeat_does_not_dismiss_result)
{
    struct tty *tty = start_game("--size 1");
    tty_step(tty, BET(5, 0), "HOORAY");
    tty_step(tty, REPEAT(6, ENTER), "Press it again to go on.");
    tty_expect(tty, "final score");
    tty_step(tty, ENTER, "best 105");
}

START_TEST(tied_score_is_not_a_new_best)
{
    struct tty *tty = start_game("--size 1");
    tty_step(tty, BET(5, 0), "A new best!");
    tty_step(tty, PRESS_PLAY_AGAIN, "best 105");
    tty_step(tty, BET(5, 0), "HOORAY");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "A new best!");
}

START_TEST(playing_again_deals_a_new_array)
{
    struct tty *tty = start_game("--size 20 --seed 1");
    tty_type(tty, BET(1, 0));
    tty_wait_for_redraw(tty);
    shell_run_ok("sed -n 5p " STATE_DIRECTORY "/*.save >first");
    tty_type(tty, QUIT_AND_CONFIRM PRESS_PLAY_AGAIN BET(1, 0) PRESS_BACK);
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
    shell_run_ok("sed -n 5p " STATE_DIRECTORY
                 "/*.save >second; test $(cat first second | sort -u | wc -w) = 40");
}

START_TEST(hint_key_toggles_the_coach_where_nothing_is_guaranteed)
{
    struct tty *tty = start_game("--level tight");
    tty_expect(tty, "Coach");
    tty_type(tty, PRESS_HINT);
    tty_expect_absent(tty, "Coach");
    tty_step(tty, PRESS_HINT, "Coach");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "hinted");
}

START_TEST(first_click_on_cheat_only_warns)
{
    struct tty *tty = start_game("");
    tty_click(tty, "Cheat!");
    tty_expect(tty, "makes this game unranked");
    tty_click(tty, "Cheat!");
    tty_expect(tty, "CHEATER!");
}

START_TEST(enter_repeats_the_level_after_a_quit)
{
    struct tty *tty = start_game("--level long");
    tty_step(tty, QUIT_AND_CONFIRM, "GAME OVER");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "next level");
    tty_step(tty, ENTER, "16 values left");
}

START_TEST(enter_repeats_the_level_after_a_loss)
{
    struct tty *tty = start_game("--level long --seed 1");
    tty_step(tty, BET(all, 0), "YOU'VE LOST!");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "next level");
    tty_step(tty, ENTER, "16 values left");
}

START_TEST(enter_starts_the_next_level_after_a_win)
{
    struct tty *tty = tty_start("foresight maxindex --level three");
    tty_expect(tty, "three · 3 values");
    tty_step(tty, WEIGH(0, 1) WEIGH(1, 2) WEIGH(0, 2) REPEAT(3, PRESS_ALL_IN), "Enter next level");
    tty_step(tty, ENTER, "Press Enter to weigh two.");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "three · 3 values");
}

START_TEST(turning_tiles_reach_their_final_state)
{
    struct tty *tty = tty_start("FORESIGHT_NO_ANIMATION= foresight maxindex --array '44 21 7'");
    tty_expect(tty, "What would you like to do?");
    tty_resize(tty, 60, 20);
    tty_step(tty, BET(5, 0), "▀▀█ ▀▀█"); /* the value 44 */
    tty_step(tty, BET(5, 1) BET(5, 2), "HOORAY");
    tty_expect(tty, "score 115");
    tty_expect(tty, "44");
}

START_TEST(trace_connects_each_call_to_its_caller)
{
    struct tty *tty = start_game("--array '44 21 7'");
    tty_step(tty, BET(5, 1) CHEAT_AND_CONFIRM PRESS_TRACE, "└─ take_turn");
    tty_expect(tty, "│  ├─ find_max");
    tty_expect(tty, "│  └─ mod_score");
    tty_resize(tty, 100, 30);
    tty_expect(tty, "looks for the largest value");
}

START_TEST(big_score_of_10_has_regular_digits)
{
    tty_expect(start_game("--array '44 21 7' --score 10"), "▀█  █▀█");
}

START_TEST(ascii_ending_has_a_big_banner)
{
    struct tty *tty = start_game("--array '44 21 7' --ascii");
    tty_step(tty, BET(all, 0) BET(all, 1) BET(all, 2), "HOORAY");
    tty_expect(tty, "\\_/ / \\ | |   |  |  |  |\\ | |");
}

START_TEST(ascii_ending_has_big_stars)
{
    struct tty *tty = tty_start("foresight maxindex --level three --ascii");
    tty_expect(tty, "3 of 3 weighings left");
    tty_step(tty, WEIGH(0, 1) WEIGH(1, 2) WEIGH(0, 2) REPEAT(3, PRESS_ALL_IN), "Stars at");
    tty_expect(tty, "\\#####/  \\#####/  \\#####/");
}

void add_tests(void)
{
    ADD_TEST(ascii_ending_has_big_stars);
    ADD_TEST(trace_connects_each_call_to_its_caller);
    ADD_TEST(big_score_of_10_has_regular_digits);
    ADD_TEST(ascii_ending_has_a_big_banner);
    ADD_TEST(hint_key_toggles_the_coach_where_nothing_is_guaranteed);
    ADD_TEST(first_click_on_cheat_only_warns);
    ADD_TEST(turning_tiles_reach_their_final_state);
    ADD_TEST(enter_repeats_the_level_after_a_quit);
    ADD_TEST(enter_repeats_the_level_after_a_loss);
    ADD_TEST(enter_starts_the_next_level_after_a_win);
    ADD_TEST(win_shows_final_score);
    ADD_TEST(loss_reveals_array_and_allows_new_game);
    ADD_TEST(cheat_steps_through_find_max_and_marks_the_game);
    ADD_TEST(quit_returns_to_main_menu);
    ADD_TEST(cheat_view_opens_the_trace_of_the_last_bet);
    ADD_TEST(coach_follows_the_game_and_can_be_hidden);
    ADD_TEST(coach_computes_while_prompt_is_open);
    ADD_TEST(index_can_be_picked_with_arrows_or_the_mouse);
    ADD_TEST(error_shows_above_two_line_prompt);
    ADD_TEST(thousand_values_scroll_to_the_index);
    ADD_TEST(level_the_removal_and_an_array_are_chosen_in_the_game);
    ADD_TEST(index_typed_too_early_neither_ends_the_game_nor_cheats);
    ADD_TEST(tab_offers_no_tile_that_is_ruled_out);
    ADD_TEST(enter_auto_repeat_does_not_dismiss_result);
    ADD_TEST(tied_score_is_not_a_new_best);
    ADD_TEST(playing_again_deals_a_new_array);
}
