/* The blackjack play screen, and its result and review screens. */
#include <poll.h>

#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

START_TEST(planning_ahead_beats_the_prognosticator)
{
    write_file("deck", "# Plan\n# Can you do better?\n#\n# Standing wins the first game.\n"
                       "12 6 7 5 6 10 7 2 8 4 2 5 8\n");
    struct tty *tty = tty_start("foresight blackjack --play deck");
    tty_expect(tty, "do better?");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "Standing wins the first");
    tty_expect(tty, "Par +2");
    tty_step(tty, PRESS_STAND, "That leaves 0 within reach,");
    tty_step(tty, PRESS_UNDO PRESS_UNDO PRESS_HIT PRESS_STAND, "No move does better: +2");
    tty_step(tty, ENTER, "game 2");
    tty_step(tty, PRESS_STAND, "Enter go on");
    tty_step(tty, ENTER, "No plan does better.");
    tty_expect(tty, "Standing wins the first game");
    tty_step(tty, PRESS_WATCH, "whole-deck");
    tty_step(tty, PRESS_BACK ENTER, "48 left");
}

START_TEST(feedback_hint_and_undo)
{
    struct tty *tty = tty_start("foresight blackjack --lesson 5 --play");
    tty_expect(tty, "You are dealt 21");
    tty_step(tty, PRESS_STAND, "That leaves");
    tty_step(tty, PRESS_UNDO, "makes this deck unranked");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "· assisted");
    tty_step(tty, PRESS_UNDO, "· assisted");
    tty_step(tty, PRESS_HINT, "The best plan would hit here");
    tty_click(tty, "hit  s");
    tty_step(tty, PRESS_STAND, "A win");
    tty_step(tty, ENTER, "No plan does better");
    tty = tty_start("foresight");
    tty_step(tty, PRESS_SCORES, "own deck · 1 assisted");
}

/* A lookahead, and two decks with equal visible cards but different hidden orders and game counts.
 */
static const char *const twin_cases[][3] = {
    {"0", "2 10 3 9 4  1 1 1 1 1 1 1 9 10 10 10 10 10 10 10",
     "2 10 3 9 4  9 10 10 10 10 10 10 10 1 1 1 1 1 1 1"},
    {"2", "2 10 3 9 4 5 6  1 1 1 1 1 1 10 10 10 10 10 10 10",
     "2 10 3 9 4 5 6  10 10 10 10 10 10 10 1 1 1 1 1 1"},
};

START_TEST(hidden_cards_do_not_affect_terminal_output)
{
    struct tty *ttys[2];
    for (int i = 0; i < 2; i++) {
        ttys[i] = tty_start("foresight blackjack --play --sight %s --deck '%s'", twin_cases[_i][0],
                            twin_cases[_i][1 + i]);
        tty_expect(ttys[i], "If you stand on 5");
        tty_capture_frame(ttys[i]);
        tty_step(ttys[i], PRESS_HIT, "If you stand on 9");
        tty_capture_frame(ttys[i]);
        tty_step(ttys[i], RIGHT DOWN DOWN DOWN, "You choose");
        tty_capture_frame(ttys[i]);
    }
    for (int i = 0; i < 2; i++) {
        tty_type(ttys[i], PRESS_BACK);
        tty_wait_for_exit(ttys[i]);
    }
    ck_assert_str_eq(ttys[0]->output.bytes, ttys[1]->output.bytes);
}

START_TEST(menu_offers_four_lookaheads)
{
    struct tty *tty = tty_start("foresight");
    tty_expect(tty, "Survival");
    tty_step(tty, PRESS_PLAY "1", "The deck · 48 left");
    tty_step(tty, PRESS_BACK PRESS_PLAY "2", "You see the next 2 cards");
    tty_step(tty, PRESS_BACK PRESS_PLAY "3", "You see the next card ·");
    tty_step(tty, PRESS_BACK PRESS_PLAY "4", "You see no cards ahead");
}

START_TEST(matching_greedy_is_not_reported_as_optimal)
{
    struct tty *tty = tty_start("foresight blackjack --play --deck '6 7 5 6 10 7 2 8 4 2 5 8'");
    tty_step(tty, PRESS_STAND, "A win");
    tty_step(tty, ENTER PRESS_STAND, "the last game");
    tty_step(tty, ENTER, "You matched the prognosticator.");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "No plan does better");
}

START_TEST(hidden_cards_give_odds_hint_and_luck_review)
{
    struct tty *tty = tty_start("foresight blackjack --play --sight 0 --deck '10 10 6 10 5 10'");
    tty_expect(tty, "2 unseen cards");
    tty_step(tty, PRESS_HINT PRESS_HINT, "Hit ★    50%   0%  50%  0.00");
    tty_step(tty, PRESS_STAND, "better to hit on 16");
    tty_step(tty, ENTER PRESS_STAND, "the last game");
    tty_step(tty, ENTER, "You lost to the prognosticator");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "Par");
    tty_step(tty, PRESS_REVIEW, "Game 1: standing loses.");
    tty_expect(tty, "your choices -");
    tty_step(tty, ENTER, "If you stand on 16");
}

START_TEST(skipped_game_is_not_a_win)
{
    struct tty *tty =
        tty_start("foresight blackjack --play --deck '10 9 10 10 10 10' --rule skip-wrapped");
    tty_step(tty, PRESS_STAND ENTER PRESS_STAND, "Not counted");
    tty_expect(tty, "You +1");
}

START_TEST(preview_and_peek_follow_the_keys_and_the_mouse)
{
    struct tty *tty = tty_start("foresight blackjack --play --deck "
                                "'5D 10H JD 6C 2S 8C 7C QC JS 2C 7S 9S 9C 3S 4S KD AS KC'");
    tty_expect(tty, "▶ stand     15       18       loss");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "bust  win");
    tty_step(tty, DOWN, "▶ draw 1    17       24 bust  win      17 v 12");
    tty_expect(tty, "If you take the 2 (17), the house takes the 8 (24, bust): you win.");
    tty_expect(tty, "Y   H   Y   H   Y   H");
    tty_expect(tty, "17 against 12");
    tty_expect_cursor_at(tty, "draw 1");
    tty_step(tty, REPEAT(6, RIGHT) LEFT, "A game from 9♠");
    tty_expect(tty, "house 23 bust 9 4 K");
    tty_click(tty, "7   Q");
    tty_expect(tty, "A game from that card: you 7 J (17), house Q 2 (12).");
    tty_click(tty, "draw 2");
    tty_expect(tty, "▶ draw 2    25 bust");
    tty_click(tty, "draw 1");
    tty_expect(tty, "▶ draw 1");
    tty_click(tty, "draw 1");
    tty_expect(tty, "A win: the house busts with 24.");
    tty_step(tty, PRESS_STAND, "Press Enter to go on.");
    tty_step(tty, ENTER, "▶ stand     17");
}

START_TEST(enter_on_a_hidden_draw_does_not_stand)
{
    struct tty *tty = tty_start("foresight blackjack --play --sight 1 --deck '2 5 3 4 6 6 10'");
    tty_expect(tty, "the house takes the 6 (15) and then a hidden card.");
    tty_step(tty, DOWN DOWN, "your next draw is a hidden card");
    tty_step(tty, ENTER, "▶ stand     17");
}

START_TEST(another_move_cancels_the_hint_confirmation)
{
    struct tty *tty = tty_start("foresight blackjack --play --deck '2 10 3 9 4 5 6 10'");
    tty_step(tty, PRESS_HINT, "A hint makes this deck unranked.");
    tty_step(tty, PRESS_HIT, "If you stand on 9");
    tty_step(tty, PRESS_HINT, "A hint makes this deck unranked.");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "assisted");
    tty_step(tty, PRESS_HINT, "· assisted");
}

START_TEST(key_during_animation_is_handled_and_output_then_stops)
{
    constexpr int IDLE_TIMEOUT_MS = 300;
    constexpr int MAX_TRAILING_READS = 4; /* for the rest of the final frame */
    struct tty *tty =
        tty_start("FORESIGHT_NO_ANIMATION= foresight blackjack --play --deck '10 5 9 4 6 6 10'");
    tty_expect(tty, "Choices"); /* the first frame of the deal */
    tty_step(tty, PRESS_STAND, "A loss");
    tty_expect(tty, "You -1"); /* the last value to be animated */
    struct pollfd master = {.fd = tty->master_fd, .events = POLLIN};
    for (int read_count = 0; poll(&master, 1, IDLE_TIMEOUT_MS) > 0; read_count++) {
        ck_assert_int_lt(read_count, MAX_TRAILING_READS);
        ck_assert(tty_read_output(tty));
    }
}

START_TEST(review_draws_a_negative_net_below_the_axis)
{
    struct tty *tty = tty_start("foresight blackjack --play --sight 0 --deck '10 10 9 10'");
    tty_step(tty, PRESS_STAND ENTER PRESS_REVIEW, "Luck");
    const char *axis = strstr(tty_capture_frame(tty), "Your");
    ck_assert_ptr_nonnull(axis);
    ASSERT_CONTAINS(axis, "────");
    ck_assert(strstr(axis, "────") < strstr(axis, "████"));
}

void add_tests(void)
{
    ADD_TEST(review_draws_a_negative_net_below_the_axis);
    ADD_TEST(another_move_cancels_the_hint_confirmation);
    ADD_TEST(key_during_animation_is_handled_and_output_then_stops);
    ADD_TEST(planning_ahead_beats_the_prognosticator);
    ADD_TEST(feedback_hint_and_undo);
    ADD_TABLE_TEST(hidden_cards_do_not_affect_terminal_output, twin_cases);
    ADD_TEST(menu_offers_four_lookaheads);
    ADD_TEST(matching_greedy_is_not_reported_as_optimal);
    ADD_TEST(hidden_cards_give_odds_hint_and_luck_review);
    ADD_TEST(skipped_game_is_not_a_win);
    ADD_TEST(preview_and_peek_follow_the_keys_and_the_mouse);
    ADD_TEST(enter_on_a_hidden_draw_does_not_stand);
}
