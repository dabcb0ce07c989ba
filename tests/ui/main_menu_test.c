/* The main menu, and the first page of the help. */
#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

START_TEST(arrows_move_in_two_dimensions)
{
    static const struct {
        const char *keys;
        const char *expected_text;
    } steps[] = {
        {RIGHT, "▶ r Rigged house"}, {UP, "▶ 2 Betting game"},   {LEFT, "▶ 1 Watch"},
        {DOWN DOWN, "▶ 3 Survival"}, {DOWN, "▶ d Daily"},        {RIGHT, "▶ 4 Learn"},
        {RIGHT RIGHT, "▶ 5 Scores"}, {DOWN UP, "▶ w Weighings"}, {RIGHT DOWN, "▶ 5 Scores"},
        {ENTER, "No scores yet"},
    };
    struct tty *tty = tty_start("foresight");
    tty_expect_cursor_at(tty, "▶ p Puzzles");
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        tty_step(tty, steps[i].keys, steps[i].expected_text);
}

START_TEST(shortcut_and_click_open_the_same_entry)
{
    static const char *const entries[][2] = {
        {"1", "1 Watch"},        {"p", "p Puzzles"},      {"3", "3 Survival"},
        {"2", "2 Betting game"}, {"r", "r Rigged house"}, {"w", "w Weighings"},
        {"d", "d Daily"},        {"4", "4 Learn"},        {"5", "5 Scores"},
    };
    struct tty *tty = tty_start("foresight");
    for (size_t i = 0; i < 2 * COUNT_OF(entries); i++) {
        const char *const *entry = entries[i % COUNT_OF(entries)];
        tty_expect(tty, "Two games about");
        if (i < COUNT_OF(entries))
            tty_type(tty, entry[0]);
        else
            tty_click(tty, entry[1]);
        tty_expect_absent(tty, "Two games about");
        struct buffer selected_text = {};
        buffer_format(&selected_text, "▶ %s", entry[1]);
        tty_step(tty, PRESS_BACK, selected_text.bytes);
        buffer_free(&selected_text);
    }
}

START_TEST(progress_counts_ranked_scores_and_ladder_puzzles)
{
    shell_run_ok("mkdir -p " STATE_DIRECTORY);
    write_file(STATE_DIRECTORY "/scores", "foresight scores 2\n"
                                          "maxindex classic fresh 1798873260 320 won\n"
                                          "maxindex classic known 1798873380 25600 won\n"
                                          "maxindex three fresh 1798873380 1000 won\n"
                                          "blackjack pack-sight-1 fresh 1798873440 8 2 0 7 3 0\n"
                                          "blackjack pack-sight-1 assisted 1798873440 9 1 0 1 9 0\n"
                                          "puzzle 1-1 known 1798873500 1\n"
                                          "puzzle 1-1 known 1798873500 3\n"
                                          "puzzle 2-12 known 1798873500 2\n"
                                          "puzzle 2-13 known 1798873500 3\n"
                                          "puzzle 2027-01-02 known 1798891200 2\n"
                                          "survival shoe fresh 1798873500 41 30 3\n"
                                          "survival shoe known 1798873500 90 50 5\n"
                                          "end\n");
    struct tty *tty = tty_start("foresight");
    tty_expect(tty, "★ 8/180");
    tty_expect(tty, "best 41");
    tty_expect(tty, "best 320");
    tty_expect(tty, "★ 3/15");
}

START_TEST(continue_is_selected_if_a_save_exists)
{
    install_fixtures();
    struct tty *tty = tty_start("foresight");
    tty_expect_cursor_at(tty, "▶ c Continue");
    tty_expect(tty, "Saved last:");
    tty_step(tty, ENTER, "Saved games");
}

START_TEST(help_starts_with_the_rules)
{
    struct tty *tty = tty_start("foresight maxindex");
    tty_expect(tty, "? help");
    tty_step(tty, PRESS_HELP, "How it works");
}

START_TEST(help_and_scores_use_two_columns_in_a_large_terminal)
{
    static const char *const keys[] = {PRESS_HELP, PRESS_SCORES};
    static const char *const expected_texts[] = {"move left", "640 pts"};
    install_fixtures();
    struct tty *tty = tty_start("foresight");
    tty_expect(tty, "Two games about");
    tty_resize(tty, 200, 55);
    tty_step(tty, keys[_i], expected_texts[_i]);
    /* One centred column would start after column 60. */
    const char *text = strstr(tty_capture_frame(tty), _i == 0 ? "In blackjack" : "Max-index");
    ck_assert_ptr_nonnull(text);
    ck_assert_ptr_nonnull(memchr(text - 40, '\n', 40));
}

START_TEST(other_key_cancels_the_deletion_of_a_save)
{
    install_fixtures();
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_CONTINUE PRESS_DELETE, "Press d again");
    tty_step(tty, "z", "z does nothing here");
    tty_step(tty, PRESS_DELETE, "Press d again");
}

void add_tests(void)
{
    add_loop_test(help_and_scores_use_two_columns_in_a_large_terminal, 0, 2);
    ADD_TEST(other_key_cancels_the_deletion_of_a_save);
    ADD_TEST(arrows_move_in_two_dimensions);
    ADD_TEST(shortcut_and_click_open_the_same_entry);
    ADD_TEST(progress_counts_ranked_scores_and_ladder_puzzles);
    ADD_TEST(continue_is_selected_if_a_save_exists);
    ADD_TEST(help_starts_with_the_rules);
}
