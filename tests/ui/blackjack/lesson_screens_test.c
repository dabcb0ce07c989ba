/* Voting, the DP screen and lessons. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/string_list.h"
#include "storage/autosave.h"
#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

/* Presses PgDn until `text` is shown, and returns the count. Fails on any truncated screen. */
static int page_down_until(struct tty *tty, const char *text)
{
    int press_count = 0;
    for (; strstr(tty_capture_frame(tty), text) == nullptr; press_count++) {
        ck_assert_msg(press_count < 300, "PgDn never reached \"%s\"", text);
        ASSERT_NOT_CONTAINS(tty->screen_text.bytes, "…");
        struct buffer before = {};
        buffer_append(&before, tty->screen_text.bytes);
        tty_type(tty, PGDN);
        tty_expect_absent(tty, before.bytes);
        buffer_free(&before);
    }
    return press_count;
}

static const struct {
    int column_count;
    int row_count;
    const char *optimal_choice_text; /* in the planner; a sum in big text cannot be matched */
} sizes[] = {
    {80, 24, "0 + best[8] = +2 ★"}, {60, 20, "0 + best[8] = +2 ★"}, {160, 45, "★ best[8] = +2"}};

START_TEST(lecture_takes_at_most_70_clicks_and_slide_count_matches)
{
    const char *const expected_texts[] = {
        "Vote!",
        "A: stand.",
        "★ optimal: B, draw 1",
        "summary · greedy",
        "part ways",
        "13 plans",
        "3 ways lead to card 12",
        "best[12] = +1",
        "From card 10 on",
        sizes[_i].optimal_choice_text,
        "read the plan off",
        "How the work grows",
        "500 cards",
        "Yes: give up the first win.",
    };
    struct tty *tty = tty_start("foresight blackjack --lesson 7");
    tty_expect(tty, "The rules: The higher total wins");
    tty_resize(tty, sizes[_i].column_count, sizes[_i].row_count);
    tty_wait_for_redraw(tty);
    int screens = 1;
    for (size_t i = 0; i < COUNT_OF(expected_texts); i++)
        screens += page_down_until(tty, expected_texts[i]);
    ck_assert_int_le(screens, 70);
    tty_step(tty, PGDN, "(8 of 9)");
    const char *slides =
        shell_run_ok("env -u TERM foresight blackjack --lesson 7 --slides out.html "
                     "</dev/null && grep -c '<section' out.html");
    ck_assert_int_eq(strtol(slides, nullptr, 10), screens);
    shell_run_ok("test ! -e .local");
}

START_TEST(vote_hides_results_in_both_directions)
{
    struct tty *tty = tty_start("foresight blackjack --deck '6 7 5 6 10 7 2 8 4 2 5 8'");
    tty_step(tty, PRESS_VOTE PRESS_RIGHT, "You are dealt a 6 and a 5, making 11.");
    tty_step(tty, PRESS_LEFT, "Press → to deal");
    tty_step(tty, PRESS_RIGHT, "Vote!");
    tty_expect(tty, "draw 2");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "win");
    tty_step(tty, PGDN PGDN PGDN, "C: draw 2. A tie");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "★");
    tty_step(tty, PGDN, "★ optimal: A, stand");
    tty_step(tty, PGDN, "game 2 of 2");
    tty_step(tty, PGUP PGUP PGUP, "B: draw 1. A win");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "tie ");
    tty_step(tty, PRESS_VOTE, "★ optimal: stand");
}

static const char *const vote_cases[][2] = {
    {"A", "✗ Wrong. A: stand."},  {"a", "B does better in this game."},
    {"B", "✓ Right. B: draw 1."}, {"b", "✓ Right. B: draw 1."},
    {"c", "✗ Wrong. C: draw 2."}, {"e", "There is no choice E."},
};

START_TEST(vote_takes_a_letter_and_marks_it)
{
    struct tty *tty = tty_start("foresight blackjack --lesson 7");
    tty_step(tty, PGDN, "Vote!");
    tty_step(tty, vote_cases[_i][0], vote_cases[_i][1]);
}

START_TEST(vote_takes_a_click_and_the_game_is_not_replayed)
{
    struct tty *tty = tty_start("foresight blackjack --lesson 7");
    tty_step(tty, PGDN, "Vote!");
    tty_click(tty, "draw 2");
    tty_expect(tty, "✗ Wrong. C: draw 2.");
    tty_step(tty, PGUP, "Vote!");
    tty_step(tty, "b" PGDN, "★ optimal: B");
    tty_step(tty, PGDN, "game 2 of 3");
    tty_step(tty, PRESS_GO_TO "1" ENTER PRESS_STRATEGY "c", "✓ Right. C: draw 2.");
    tty_step(tty, END "C", "part ways");
}

START_TEST(plain_lesson_shows_only_its_question_games_and_conclusion)
{
    write_file("deck",
               "# Mine\n# Can greedy play win? Vote now.\n#\n# Only once.\n#\n# Then it loses.\n"
               "14 9 8 4 7 2 10 7 10 8 9 10 10 5 8\n");
    struct tty *tty = tty_start("foresight blackjack deck");
    tty_expect(tty, "Vote now.");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "Only once");
    page_down_until(tty, "summary · greedy");
    tty_step(tty, PGDN, "Then it loses.");
    tty_expect(tty, "conclusion · greedy");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "Only once. Then");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "Whole-deck");
}

#define LONG_LESSON "\"$SOURCE\"/tests/fixtures/long-lesson.deck"

static void page_through_paragraphs(struct tty *tty, const char *section_name)
{
    constexpr int PARAGRAPH_COUNT = 12;
    for (int number = 1; number <= PARAGRAPH_COUNT; number++) {
        char expected[64];
        snprintf(expected, sizeof expected, "Paragraph %d of the %s", number, section_name);
        page_down_until(tty, expected);
    }
}

START_TEST(long_lesson_text_is_split_into_pages)
{
    struct tty *tty = tty_start("foresight blackjack " LONG_LESSON);
    tty_expect(tty, "Page 1 of 3");
    tty_resize(tty, sizes[_i].column_count, sizes[_i].row_count);
    tty_wait_for_redraw(tty);
    page_through_paragraphs(tty, "introduction");
    page_down_until(tty, "Press → to deal");
    tty_expect(tty, "Is this the last line?");
    tty_step(tty, PGDN, "Vote!");
    tty_step(tty, PGUP, "Is this the last line?");
    page_through_paragraphs(tty, "conclusion");
    page_down_until(tty, "That is the whole answer.");
    tty_step(tty, PGDN, "That is the last deck.");
    tty_expect(tty, "That is the whole answer.");
}

START_TEST(slides_have_every_page_of_a_long_lesson)
{
    ck_assert_str_eq(shell_run_ok("foresight blackjack " LONG_LESSON " --slides out && "
                                  "grep -o 'Paragraph [0-9]* of the [a-z]*' out | sort -u | wc -l"),
                     "24\n");
}

START_TEST(long_lesson_text_is_in_the_help_during_play)
{
    struct tty *tty = tty_start("foresight blackjack --play " LONG_LESSON);
    tty_expect(tty, "Press ? to read the whole text.");
    tty_step(tty, PRESS_HELP PGDN PGDN, "Is this the last line?");
    tty_step(tty, PRESS_BACK PRESS_STAND ENTER, "Paragraph 1 of the conclusion");
    tty_step(tty, PRESS_HELP PGDN PGDN, "That is the whole answer.");
}

START_TEST(tree_uses_big_text_in_a_large_terminal)
{
    struct tty *tty = tty_start("foresight blackjack --lesson 7");
    tty_step(tty, "T" REPEAT(4, PRESS_RIGHT), "draw 2 tie");
    tty_resize(tty, 200, 55);
    tty_expect(tty, "different games");
    tty_expect(tty, "★ best");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "draw 2");
}

START_TEST(comparison_shows_the_whole_deck_in_a_larger_terminal)
{
    struct tty *tty = tty_start("foresight blackjack --lesson 7");
    tty_step(tty, PRESS_COMPARE, "part ways");
    tty_resize(tty, 120, 35);
    tty_wait_for_redraw(tty);
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "›");
}

START_TEST(traceback_counts_only_the_greedy_games_that_have_ended)
{
    struct tty *tty = tty_start("foresight blackjack --lesson 7");
    tty_step(tty, PRESS_PLANNER END PRESS_RIGHT, "greedy play so far");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), " loss ");
    tty_step(tty, PRESS_RIGHT, " loss ");
}

START_TEST(ascii_check_mark_is_not_a_plus_sign)
{
    tty_step(tty_start("foresight blackjack --lesson 7 --ascii"), PGDN "b", "v Right");
}

START_TEST(vote_says_when_every_choice_loses)
{
    struct tty *tty = tty_start("foresight blackjack --lesson 7");
    tty_step(tty, PGDN "b", "✓ Right");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "Every choice loses");
    tty_step(tty, PGDN PGDN "b", "Every choice loses.");
}

START_TEST(lesson_list_selects_the_lesson_that_was_open_last)
{
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_LESSONS END, "15 of 15");
    tty_step(tty, HOME ENTER PRESS_NEXT_DECK, "(2 of 9)");
    tty_step(tty, PRESS_BACK, "2 of 15");
}

START_TEST(tree_opens_for_a_short_deck_and_scrolls)
{
    tty_step(tty_start("foresight blackjack --packs 1 --seed 1"), "T", "too long for the tree");
    struct tty *tty = tty_start("foresight blackjack --deck '1 1 1 1'");
    tty_step(tty, "T", "21 plans");
    tty_step(tty, REPEAT(4, PRESS_DOWN), "draw 20");
    tty_step(tty, REPEAT(3, PGDN), "no two plans meet");
}

START_TEST(dp_screen_shows_hands_and_says_bust_at_80_columns)
{
    struct tty *tty = tty_start("foresight blackjack --lesson 7");
    tty_step(tty, PRESS_PLANNER END PRESS_UP PRESS_UP, "drawing 1 wins as the house busts");
    tty_expect(tty, "you 15   house bust");
    tty_expect(tty, "BUST");
}

START_TEST(dp_screen_jumps_autoplays_and_matches_solver)
{
    char expected[64];
    snprintf(expected, sizeof expected, "best[654321] is +%ld,",
             strtol(shell_run_ok("foresight solve --any-size --cards 700000 --seed 1 --strategy "
                                 "whole-deck --explain --json | "
                                 "tr '[' '\\n' | tail -n 1 | cut -d , -f 654321"),
                    nullptr, 10));
    struct tty *tty = tty_start("foresight blackjack --any-size --cards 700000 --seed 1");
    tty_step(tty, PRESS_PLANNER PRESS_GO_TO "0" ENTER, "they go from 1 to 700000");
    tty_step(tty, "654321" ENTER, expected);
    tty_step(tty, PRESS_RIGHT, "card 654320 of");
    tty_step(tty, PRESS_LEFT PRESS_LEFT PRESS_UP, "If a game starts at card 654322");
    tty_step(tty, PRESS_GO_TO "3" ENTER REPEAT(3, PRESS_FASTER) PRESS_AUTOPLAY,
             "read the plan off");
}

START_TEST(lesson_hides_conclusion_until_completed)
{
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_LESSONS REPEAT(3, PRESS_DOWN), "this game lost?");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "on purpose");
    tty_type(tty, ENTER);
    tty_expect(tty, "(4 of 9)");
    page_down_until(tty, "Not if you bust on purpose.");
    tty_type(tty, PGDN);
    tty_expect_absent(tty, "Not if you bust on purpose.");
    tty_step(tty, PGUP, "Not if you bust on purpose.");
    tty_step(tty, PRESS_BACK, "☆ A hopeless 19");
    tty_step(tty, REPEAT(9, PRESS_DOWN) ENTER, "main calls area");
}

START_TEST(pgup_shows_the_screens_of_pgdn_in_reverse_and_stops_at_the_first)
{
    constexpr int PRESS_COUNT = 60; /* well into the next lesson */
    struct string_list screens = {};
    struct tty *tty = tty_start("foresight blackjack --lesson 7");
    tty_expect(tty, "Press → to deal");
    for (size_t i = 0; i < PRESS_COUNT; i++) {
        string_list_append(&screens, "%s", tty_capture_frame(tty));
        tty_type(tty, PGDN);
        tty_expect_absent(tty, screens.items[i]);
    }
    ASSERT_CONTAINS(tty_capture_frame(tty), "(8 of 9)");
    for (size_t i = PRESS_COUNT; i-- > 0;)
        tty_step(tty, PGUP, screens.items[i]);
    tty_step(tty, PGUP PGDN, screens.items[1]);
    string_list_free(&screens);
}

START_TEST(conclusion_repeats_full_question_at_minimum_size)
{
    struct tty *tty = tty_start("foresight blackjack --lesson %d", _i);
    tty_expect(tty, "Press → to deal");
    tty_resize(tty, 60, 20);
    tty_wait_for_redraw(tty);
    page_down_until(tty, "The question was: ");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "…");
}

START_TEST(earlier_star_of_a_lesson_stays)
{
    autosave_complete_lesson("Dealt 21");
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_LESSONS, "★ Dealt 21");
    tty_expect(tty, "☆ A hopeless 19");
}

START_TEST(dp_screen_shows_reused_cards_and_hands_when_large)
{
    struct tty *tty = tty_start("foresight blackjack --deck 'A 7 10 6 8 9'");
    tty_step(tty, PRESS_PLANNER PRESS_GO_TO "5" ENTER, "best[5] is +1");
    tty_expect(tty, "8   9       A   7  10");
    tty_expect(tty, "↻");
    tty_resize(tty, 200, 55);
    tty_expect(tty, "BUST");
    tty_expect(tty, "━★━");
}

START_TEST(dp_screen_lists_untried_choices_with_labels_beside_sums)
{
    struct tty *tty = tty_start("foresight blackjack --lesson 7");
    tty_step(tty, PRESS_PLANNER PRESS_RIGHT PRESS_RIGHT, "stand      -1 + best[13] = 0");
    tty_expect(tty, "draw 1      ? + best[14]");
    tty_step(tty, PRESS_RIGHT, "card 9, drawing 1");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "? + best");
}

START_TEST(lesson_list_highlights_only_the_selected_row)
{
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_LESSONS PRESS_DOWN, "2 of 15");
    const int unselected_background = tty_get_background(tty, "☆ The soft ace");
    ck_assert_int_ne(tty_get_background(tty, "☆ The last card"), unselected_background);
    ck_assert_int_eq(tty_get_background(tty, "☆ Dealt 21"), unselected_background);
}

void add_tests(void)
{
    ADD_TEST(lesson_list_highlights_only_the_selected_row);
    ADD_TEST(dp_screen_lists_untried_choices_with_labels_beside_sums);
    ADD_TABLE_TEST(lecture_takes_at_most_70_clicks_and_slide_count_matches, sizes);
    ADD_TEST(vote_hides_results_in_both_directions);
    ADD_TABLE_TEST(vote_takes_a_letter_and_marks_it, vote_cases);
    ADD_TEST(vote_takes_a_click_and_the_game_is_not_replayed);
    ADD_TEST(plain_lesson_shows_only_its_question_games_and_conclusion);
    ADD_TABLE_TEST(long_lesson_text_is_split_into_pages, sizes);
    ADD_TEST(slides_have_every_page_of_a_long_lesson);
    ADD_TEST(long_lesson_text_is_in_the_help_during_play);
    ADD_TEST(tree_uses_big_text_in_a_large_terminal);
    ADD_TEST(comparison_shows_the_whole_deck_in_a_larger_terminal);
    ADD_TEST(traceback_counts_only_the_greedy_games_that_have_ended);
    ADD_TEST(ascii_check_mark_is_not_a_plus_sign);
    ADD_TEST(vote_says_when_every_choice_loses);
    ADD_TEST(lesson_list_selects_the_lesson_that_was_open_last);
    ADD_TEST(tree_opens_for_a_short_deck_and_scrolls);
    ADD_TEST(dp_screen_shows_hands_and_says_bust_at_80_columns);
    ADD_TEST(dp_screen_jumps_autoplays_and_matches_solver);
    ADD_TEST(lesson_hides_conclusion_until_completed);
    ADD_TEST(pgup_shows_the_screens_of_pgdn_in_reverse_and_stops_at_the_first);
    add_loop_test(conclusion_repeats_full_question_at_minimum_size, 1, 10);
    ADD_TEST(earlier_star_of_a_lesson_stays);
    ADD_TEST(dp_screen_shows_reused_cards_and_hands_when_large);
}
