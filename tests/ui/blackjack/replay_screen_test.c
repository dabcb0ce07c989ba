/* The blackjack replay screen and its dialogs. */
#include <stddef.h>

#include "base/macros.h"
#include "base/string_list.h"
#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

static struct tty *open_samples(void)
{
    struct tty *tty = tty_start("foresight blackjack");
    tty_expect(tty, "Sample deck 1 (1 of 3)");
    return tty;
}

START_TEST(sample_1_steps_forward_and_back)
{
    static const char *const steps[] = {
        "You are dealt an ace.",
        "The house is dealt a 2.",
        "making soft 14",
        "a 4, making 6",
        "The decision: draw 1.",
        "You draw a 5, making soft 19.",
        "must draw on 6",
        "It stands.",
        "A tie at 19.",
        "You are dealt an 8.",
        "dealt a 9",
        "a 10, making 18",
        "The deck starts again.",
        "The decision: draw 1.",
        "a 2, making 20",
        "A tie at 20.",
        "wins=0, losses=0, ties=2",
    };
    struct tty *tty = tty_start("foresight");
    tty_expect(tty, "Watch the prognosticator");
    tty_step(tty, PRESS_UP ENTER, "Shuffled pack (1 of 4)");
    tty_step(tty, PRESS_NEXT_DECK, "Sample deck 1 (2 of 4)");
    struct string_list screens = {};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        tty_step(tty, RIGHT, steps[i]);
        string_list_append(&screens, "%s", tty_capture_frame(tty));
    }
    for (size_t i = COUNT_OF(steps) - 1; i-- > 0;)
        tty_step(tty, LEFT, screens.items[i]);
    string_list_free(&screens);
    tty_step(tty, PRESS_BACK, "Two games about");
    tty_type(tty, PRESS_BACK);
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
}

START_TEST(optimal_draw_is_marked_on_the_cards_and_in_the_list)
{
    struct tty *tty = open_samples();
    tty_step(tty, REPEAT(6, PRESS_RIGHT), "★ optimal: draw 1");
    tty_expect(tty, "Y   H   Y   H   Y");
    tty_expect(tty, "★   ▲");
    ck_assert_int_ne(tty_get_background(tty, "19      19   tie"),
                     tty_get_background(tty, "22      23   tie"));
}

START_TEST(keys_navigate_games_and_decks)
{
    struct tty *tty = open_samples();
    tty_step(tty, PRESS_NEXT_DECK PRESS_NEXT_DECK, "deck 3 (3 of 3)");
    tty_step(tty, PRESS_NEXT_DECK, "That is the last deck");
    tty_step(tty, PRESS_NEXT PRESS_NEXT, "game 3 of 4");
    tty_step(tty, PRESS_PREVIOUS, "game 2 of 4");
    tty_step(tty, PRESS_GO_TO "9" ENTER, "There is no game \"9\"");
    tty_step(tty, "l" TAB ENTER, "game 4 of 4");
    tty_step(tty, END, "Case 3: wins=3, losses=1, ties=0");
    tty_step(tty, DOWN ENTER, "game 2 of 4");
    tty_step(tty, HOME PGUP, "Case 2: wins=1, losses=0, ties=1");
    tty_step(tty, PRESS_SHUFFLE, "Shuffled pack (4 of 4)");
}

START_TEST(autoplay_runs_to_the_summary)
{
    tty_step(open_samples(), REPEAT(3, PRESS_FASTER) PRESS_AUTOPLAY,
             "Case 1: wins=0, losses=0, ties=2");
}

START_TEST(what_if_is_previewed_taken_and_undone)
{
    struct tty *tty = open_samples();
    tty_step(tty, DOWN DOWN, "What if you draw 3? A tie: both hands bust.");
    tty_expect(tty, "1 won,");
    tty_step(tty, ESC, "The decision: draw 1.");
    tty_step(tty, DOWN DOWN ENTER, "This is your what-if");
    tty_step(tty, END, "Case 1: wins=1, losses=0, ties=1");
    tty_step(tty, PRESS_UNDO END, "Case 1: wins=0, losses=0, ties=2");
    tty_step(tty, PRESS_PREVIOUS DOWN ENTER HOME DOWN ENTER END,
             "That is with 1 what-if of yours.");
}

START_TEST(comparison_shows_divergence_and_opens_that_game)
{
    struct tty *tty = open_samples();
    tty_step(tty, PRESS_COMPARE,
             "The two part ways in game 1, where drawing 3, a bust on purpose,");
    tty_expect(tty, "next game at card 10");
    tty_expect(tty, "1 won, 0 lost, 1 tied");
    tty_step(tty, ENTER, "game 1 of 2 · whole-deck");
    tty_expect(tty, "Although drawing 1 also ties");
    tty_expect(tty, "+1 ★");
    tty_step(tty, PRESS_STRATEGY PRESS_NEXT_DECK PRESS_NEXT_DECK PRESS_COMPARE, "Sample deck 3");
}

START_TEST(rules_change_the_result_and_show_in_the_title)
{
    struct tty *tty = tty_start("foresight blackjack --deck '5 1 9 5'");
    tty_expect(tty, "Press → to deal");
    tty_step(tty, END, "wins=1, losses=0, ties=0");
    tty_step(tty, PRESS_RULES REPEAT(4, PRESS_DOWN) ENTER, "[x] hit-soft-17");
    tty_step(tty, PRESS_BACK, "summary · greedy + hit-soft-17");
    tty_expect(tty, "wins=0, losses=0, ties=1");
    tty_step(tty, PRESS_COMMAND_LINE, "foresight blackjack --rule hit-soft-17 --deck '5 1 9 5'");
}

START_TEST(deck_file_opens_as_lesson_with_escaped_text)
{
    write_file("mine.deck", "# 100%s \033[31mred 日本\n# Watch the ace.\n4 A 9 K 9\n");
    struct tty *tty = tty_start("foresight");
    tty_expect(tty, "Learn");
    tty_step(tty, PRESS_LESSONS PRESS_OPEN_FILE "mi" TAB ENTER, "Watch the ace.");
    tty_step(tty, ENTER, "Blackjack · 100%s ^[[31mred 日本");
}

START_TEST(decks_come_from_a_pipe_and_keys_from_the_terminal)
{
    struct tty *tty =
        tty_start("sh -c 'foresight gen --seed 1 --cards 501 | foresight blackjack --any-size -'");
    tty_expect(tty, "(1 of 10)");
    tty_step(tty, PRESS_NEXT_DECK, "(2 of 10)");
    tty_step(tty, PRESS_COMMAND_LINE, "foresight blackjack --any-size --deck '");
}

START_TEST(decks_can_be_typed_before_the_screen_opens)
{
    struct tty *tty = tty_start("foresight blackjack -");
    tty_expect(tty, "End with 0.");
    tty_step(tty, "4 2 3 4 5 0" ENTER, "Press → to deal");
    tty_step(tty, PRESS_EDIT "9" ENTER, "A deck of 5 cards");
}

START_TEST(longest_hand_shows_all_22_cards)
{
    struct tty *tty = tty_start("foresight blackjack --strategy most-draws --deck '1 1 1 1'");
    tty_expect(tty, "Press → to deal");
    tty_resize(tty, 60, 20);
    tty_step(tty, DOWN, "BUST");
    tty_expect(tty, "22");
    tty_expect(tty, "AAAAAAAAAAAAAAAAAAAAAA");
}

START_TEST(mouse_operates_menu_choices_and_key_bar)
{
    struct tty *tty = tty_start("foresight");
    tty_click(tty, "Watch the prognosticator");
    tty_step(tty, PRESS_NEXT_DECK, "Sample deck 1");
    tty_click(tty, "→ step");
    tty_step(tty, REPEAT(4, PRESS_RIGHT), "The decision");
    tty_click(tty, "22      23");
    tty_expect(tty, "What if you draw 3?");
    tty_step(tty, WHEEL_UP, "What if you draw 2?");
    tty_click(tty, "? help");
    tty_expect(tty, "Right, l, Space, PgDn");
}

START_TEST(only_one_of_two_aces_is_shown_counting_11)
{
    struct tty *tty = tty_start("foresight blackjack --deck 'A 10 A 10 9 9'");
    tty_step(tty, REPEAT(3, PRESS_RIGHT), "making soft 12");
    tty_expect(tty, "=11      =1 ");
}

START_TEST(command_for_a_tiny_deck_allows_its_size)
{
    tty_step(tty_start("foresight blackjack --any-size --deck 7"), PRESS_COMMAND_LINE,
             "blackjack --any-size --deck '7'");
}

START_TEST(real_pack_shows_its_suits_and_r_shuffles_another)
{
    struct tty *tty = tty_start("foresight blackjack --packs 1 --seed 3");
    tty_expect(tty, "6   J   7   7   2");
    tty_expect(tty, "♠   ♦   ♦   ♠   ♥");
    tty_step(tty, PRESS_COMMAND_LINE, "foresight blackjack --packs 1 --seed 3");
    tty_step(tty, PRESS_BACK PRESS_SHUFFLE, "Shuffled pack (2 of 2)");
    tty_expect(tty, "A deck of 52 cards");
}

START_TEST(typed_cards_keep_rank_and_suit)
{
    struct tty *tty = tty_start("foresight blackjack --deck 'KS qh 5 A♦'");
    tty_expect(tty, "K   Q   5   A");
    tty_expect(tty, "♠   ♥       ♦");
}

START_TEST(large_score_panel_shows_the_page_of_the_current_game)
{
    struct tty *tty = tty_start("foresight blackjack --cards 500 --seed 1");
    tty_expect(tty, "to deal");
    tty_resize(tty, 120, 35);
    tty_step(tty, PRESS_GO_TO "3" ENTER, "T L ● · ·");
    tty_step(tty, PRESS_GO_TO "80" ENTER, "game 80 of 80");
    tty_expect(tty, "‹ W");
    tty_expect(tty, " ●");
}

START_TEST(summary_lists_both_hands_at_80_columns)
{
    struct tty *tty = tty_start("foresight blackjack --cards 500 --seed 1");
    tty_step(tty, END, "your cards");
    tty_expect(tty, "tie     6  10 5");
}

START_TEST(command_line_page_shows_the_deck)
{
    struct tty *tty = tty_start("foresight blackjack --cards 500 --seed 1");
    tty_step(tty, PRESS_COMMAND_LINE, "Select a command with the mouse");
    tty_expect(tty, "6     8    10     5");
}

void add_tests(void)
{
    ADD_TEST(large_score_panel_shows_the_page_of_the_current_game);
    ADD_TEST(summary_lists_both_hands_at_80_columns);
    ADD_TEST(command_line_page_shows_the_deck);
    ADD_TEST(sample_1_steps_forward_and_back);
    ADD_TEST(optimal_draw_is_marked_on_the_cards_and_in_the_list);
    ADD_TEST(keys_navigate_games_and_decks);
    ADD_TEST(autoplay_runs_to_the_summary);
    ADD_TEST(what_if_is_previewed_taken_and_undone);
    ADD_TEST(comparison_shows_divergence_and_opens_that_game);
    ADD_TEST(rules_change_the_result_and_show_in_the_title);
    ADD_TEST(deck_file_opens_as_lesson_with_escaped_text);
    ADD_TEST(decks_come_from_a_pipe_and_keys_from_the_terminal);
    ADD_TEST(decks_can_be_typed_before_the_screen_opens);
    ADD_TEST(longest_hand_shows_all_22_cards);
    ADD_TEST(mouse_operates_menu_choices_and_key_bar);
    ADD_TEST(only_one_of_two_aces_is_shown_counting_11);
    ADD_TEST(command_for_a_tiny_deck_allows_its_size);
    ADD_TEST(real_pack_shows_its_suits_and_r_shuffles_another);
    ADD_TEST(typed_cards_keep_rank_and_suit);
}
