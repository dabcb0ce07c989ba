/* Line editing, history and pasting. */
#include "base/buffer.h"
#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

static struct tty *open_deck_prompt(const char *environment)
{
    struct tty *tty = tty_start("%s foresight blackjack --deck '2 3 4 5'", environment);
    tty_expect(tty, "to deal");
    tty_step(tty, PRESS_EDIT, "Deck: 2 3 4 5");
    return tty;
}

static const char *const edits[][2] = {
    {BACKSPACE BACKSPACE CTRL_H CTRL_H "9", "Deck: 2 3 9 "},
    {HOME DELETE "7" END "8", "Deck: 7 3 4 5 8 "},
    {LEFT LEFT CTRL_U "A ", "Deck: A 5 "},
    {CTRL_W "K" CTRL_A CTRL_K "J" CTRL_Y, "Deck: J2 3 4 K "},
    {ALT "b" ALT "bQ ", "Deck: 2 3 Q 4 5 "},
    {CTRL_U DELETE "8 4" TAB, "Deck: 8 4 9 1 4 9 2 10 7 3 1 4 4 "},
    {DOWN UP DOWN "9", "Deck: 2 3 4 5 9 "},
    {"é日" BACKSPACE "x", "Deck: 2 3 4 5 éx "},
    {CTRL_RIGHT F5 "6", "Deck: 2 3 4 5 6 "},
};

START_TEST(editing_keys_modify_the_line)
{
    tty_step(open_deck_prompt(""), edits[_i][0], edits[_i][1]);
}

START_TEST(history_is_recalled_and_searched)
{
    struct tty *tty = open_deck_prompt("");
    tty_step(tty, "7 7" ENTER PRESS_EDIT CTRL_U "9 9 9 9" ENTER, "(3 of 3)");
    tty_step(tty, PRESS_EDIT UP UP, "Deck: 2 3 4 5 7 7");
    tty_step(tty, CTRL_U CTRL_R "9 9", "Search \"9 9\": 9 9 9 9");
    tty_step(tty, ESC, "→ step");
    tty_step(tty, PRESS_EDIT CTRL_U CTRL_R "7" ENTER, "A deck of 6 cards");
}

START_TEST(rejected_deck_keeps_cursor_at_error_position)
{
    struct tty *tty = open_deck_prompt("");
    tty_step(tty, "x 7" ENTER, "\"x\" is not a card");
    tty_step(tty, DELETE "6" ENTER, "A deck of 6 cards");
}

START_TEST(invalid_file_reports_position_and_keeps_current_deck)
{
    shell_run_ok("foresight gen --count 50 | sed '$s/.*/4 1 11/' >bad; mkfifo pipe");
    struct tty *tty = open_deck_prompt("");
    tty_step(tty, ESC PRESS_OPEN_FILE "bad" ENTER, "bad:51:5: \"11\" is not a card");
    tty_step(tty, CTRL_U "pipe" ENTER, "not an ordinary file");
    tty_step(tty, ESC PRESS_RIGHT, "You are dealt a 2.");
}

static const char *const pastes[][3] = {
    {PASTE_START, " ", PASTE_END ENTER},
    {PASTE_START "# a comment\r", "\r", PASTE_END ENTER},
    {"", " ", ENTER},
    {"", "\r\n", ""},
};

START_TEST(paste_of_500_cards_is_not_truncated)
{
    struct buffer keys = {};
    buffer_format(&keys, CTRL_U "%s", pastes[_i][0]);
    for (int card = 0; card < 500; card++)
        buffer_format(&keys, "10%s", card % 20 == 19 ? pastes[_i][1] : " ");
    buffer_append(&keys, pastes[_i][2]);
    struct tty *tty = open_deck_prompt("");
    tty_step(tty, keys.bytes, "A deck of 500 cards");
    buffer_free(&keys);

    /* libedit's own history keys would garble a line this long. */
    tty_step(tty, PRESS_EDIT REPEAT(3, BACKSPACE) "9" UP DOWN ENTER, "(3 of 3)");
    tty_step(tty, END, "wins=1, losses=0, ties=124");
}

START_TEST(paste_is_parsed_like_a_file)
{
    struct tty *tty = open_deck_prompt("");
    tty_step(tty, CTRL_U "8 4 9 1 # first row" ENTER "q 6" ENTER "[7, 8]" ENTER,
             "A deck of 8 cards");
    tty_step(tty, PRESS_EDIT CTRL_U PASTE("8 4 # row\r9,#N/A,1\r") ENTER,
             "\"#N/A\" is a spreadsheet error cell");
    tty_step(tty, DELETE DELETE DELETE DELETE "5" ENTER, "A deck of 5 cards");
}

START_TEST(paste_keeps_its_line_ends_while_the_terminal_is_too_small)
{
    struct tty *tty = open_deck_prompt("");
    tty_resize(tty, 50, 15);
    tty_expect(tty, "too small");
    tty_type(tty, "1" ENTER "2");
    tty_wait_for_redraw(tty);
    tty_resize(tty, 80, 24);
    tty_expect(tty, "Deck: 2 3 4 5 1¶2");
}

START_TEST(paste_outside_prompt_is_ignored)
{
    struct tty *tty = open_deck_prompt("");
    tty_step(tty, ESC PASTE("q r e") PRESS_RIGHT, "You are dealt a 2.");
}

START_TEST(undecodable_character_drops_no_cards)
{
    struct tty *tty = open_deck_prompt("TERM=screen LC_ALL=C");
    tty_step(tty,
             "6\xc2\xa0"
             "7 \xff 8 9 10" ENTER,
             "is not a card");
    tty_step(tty, DELETE ENTER, "A deck of 9 cards");
}

static const char *format_sequence(int last)
{
    return shell_run_ok("seq -s ' ' %d | tr -d '\\n'", last);
}

START_TEST(longest_array_can_be_edited_at_both_ends)
{
    struct tty *tty = tty_start("foresight maxindex");
    tty_expect(tty, "Make a bet");
    tty_step(tty, PRESS_NEW_GAME PRESS_EDIT PASTE_START, "Array:");
    tty_type(tty, format_sequence(998));
    tty_step(tty, PASTE_END HOME "5000 ", "Array: 5000 1 2");
    tty_step(tty, END, "997 998");
    tty_step(tty, HOME CTRL_K CTRL_Y CTRL_Y CTRL_W END CTRL_U CTRL_Y CTRL_U, "Array:   ");
    tty_type(tty, format_sequence(998));
    tty_step(tty, HOME "5000 " END " 2147483647" ENTER, "1000 values left");
}

START_TEST(typing_appends_after_long_paste)
{
    struct tty *tty = tty_start("foresight maxindex");
    tty_expect(tty, "Make a bet");
    tty_type(tty, PRESS_NEW_GAME PRESS_EDIT PASTE_START);
    tty_type(tty, format_sequence(600));
    tty_step(tty, PASTE_END HOME, "Array: 1 2 3");
    tty_step(tty, END, "599 600");
    tty_type(tty, shell_run_ok("printf ' %%s' $(seq 601 640)"));
    tty_step(tty, ENTER, "640 values left");
}

/* The key bindings must match the manual, regardless of libedit's configuration. */
START_TEST(users_editrc_does_not_change_the_keys)
{
    write_file(".editrc", "bind -v\nbind ^A ed-kill-line\nedit off\n");
    tty_step(open_deck_prompt("EDITRC=.editrc"), CTRL_A "9 ", "Deck: 9 2 3 4 5");
}

START_TEST(longest_deck_can_be_edited)
{
    struct tty *tty = tty_start("foresight blackjack --any-size --cards 1000000 --seed 1");
    tty_expect(tty, "to deal");
    tty_step(tty, PRESS_EDIT HOME, "Deck: 6 8 10 5 5");
    tty_step(tty, DELETE DELETE END CTRL_W ENTER, "A deck of 999998 cards");
}

START_TEST(overlong_line_is_rejected)
{
    struct tty *tty = tty_start("foresight blackjack --any-size --cards 1000000 --seed 1");
    tty_expect(tty, "to deal");
    tty_type(tty, PRESS_EDIT PASTE_START);
    tty_step(tty, format_sequence(600000), "The line is too long");
    tty_type(tty, PASTE_END ENTER);
    ASSERT_CONTAINS(tty_capture_frame(tty), "The line is too long");
    tty_step(tty, CTRL_U "7" ENTER, "A deck of 1 card,");
}

START_TEST(console_accepts_line_longer_than_screen)
{
    struct tty *tty = tty_start("foresight solve");
    tty_expect(tty, "End with 0.");
    tty_resize(tty, 20, 10);
    for (int card = 0; card < 500; card++)
        tty_type(tty, " 10H ");
    tty_type(tty, CTRL_A "500" CTRL_E);
    tty_resize(tty, 30, 10);
    tty_type(tty, CTRL_A CTRL_E "                                          0" ENTER);
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
    ASSERT_CONTAINS(tty->output.bytes, "Case 1: wins=0, losses=0, ties=125");
}

START_TEST(history_search_is_literal)
{
    struct tty *tty = open_deck_prompt("");
    tty_step(tty, CTRL_U "[7, 7] 8 9" ENTER PRESS_EDIT CTRL_U CTRL_R "[7,",
             "Search \"[7,\": [7, 7] 8 9");
    tty_type(tty, PASTE_START);
    tty_type(tty, format_sequence(20000));
    tty_step(tty, PASTE_END END " 5" ENTER, "A deck of 5 cards");
}

START_TEST(cancelled_line_is_in_the_history)
{
    struct tty *tty = open_deck_prompt("");
    tty_step(tty, "6 7" ESC PRESS_EDIT UP, "Deck: 2 3 4 5 6 7");
}

void add_tests(void)
{
    ADD_TABLE_TEST(editing_keys_modify_the_line, edits);
    ADD_TEST(history_is_recalled_and_searched);
    ADD_TEST(rejected_deck_keeps_cursor_at_error_position);
    ADD_TEST(invalid_file_reports_position_and_keeps_current_deck);
    ADD_TABLE_TEST(paste_of_500_cards_is_not_truncated, pastes);
    ADD_TEST(paste_is_parsed_like_a_file);
    ADD_TEST(paste_keeps_its_line_ends_while_the_terminal_is_too_small);
    ADD_TEST(paste_outside_prompt_is_ignored);
    ADD_TEST(undecodable_character_drops_no_cards);
    ADD_TEST(longest_array_can_be_edited_at_both_ends);
    ADD_TEST(typing_appends_after_long_paste);
    ADD_TEST(users_editrc_does_not_change_the_keys);
    ADD_TEST(longest_deck_can_be_edited);
    ADD_TEST(overlong_line_is_rejected);
    ADD_TEST(console_accepts_line_longer_than_screen);
    ADD_TEST(history_search_is_literal);
    ADD_TEST(cancelled_line_is_in_the_history);
}
