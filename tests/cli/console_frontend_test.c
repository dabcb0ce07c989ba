/* `foresight maxindex --plain`. */
#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

static const char *const transcripts[][2] = {
    {"typical", "--array '44 21'"},
    {"win", "--array 5"},
    {"lose", "--array \"$(seq -s ' ' 65)\""},
    {"shrink", "--array '2019 12 42' --removal swap"},
};

START_TEST(console_output_equals_lab_transcript)
{
    shell_run_ok("t=\"$SOURCE/tests/fixtures/transcripts/%s\"; for ending in '' '\\r'; do "
                 "sed \"s/\\$/$ending/\" \"$t.in\" | foresight maxindex --plain --echo %s | cmp - "
                 "\"$t.txt\" "
                 "|| exit; done",
                 transcripts[_i][0], transcripts[_i][1]);
}

static const char *const invalid_inputs[][2] = {
    {"7", "not an option. Select 1, 2 or 3.\n\n------"},
    {"1 -5", "at least 1 point.\n\nYou currently have 110 points."},
    {"1 0", "at least 1 point."},
    {"1 111", "exceeds your current worth."},
    {"1 99999999999999999999999", "exceeds your current worth."},
    {"1 ten", "\"ten\" is not a whole number."},
    {"1 1,000", "\"1,000\" is not a whole number."},
    {"1 5 3", "no index 3 in this array.\n\nValid indices"},
    {"1 5 -1", "no index -1"},
    {"1 5 0", "index 0 has already been removed."},
};

START_TEST(invalid_input_is_reported_and_keeps_the_score)
{
    const char *out = shell_run_ok(
        "printf '%%s\\n' 1 10 0 %s | foresight maxindex --array '44 21 7' --trace 2>&1",
        invalid_inputs[_i][0]);
    ASSERT_CONTAINS(out, invalid_inputs[_i][1]);
    ASSERT_CONTAINS(out, "GAME OVER");
    ASSERT_CONTAINS(out, "end_game(score=110)");
}

START_TEST(bet_above_table_limit_is_rejected)
{
    const char *out = shell_run_ok(
        "printf '1\\n1000000000000001\\n' | foresight maxindex --score 2000000000000000");
    ASSERT_CONTAINS(out, "the table limit is 1000000000000000 points");
}

START_TEST(trace_goes_to_standard_error)
{
    const struct shell_result run =
        shell_run("printf '2\\n3\\n' | foresight maxindex --plain --trace --array 5");
    ck_assert_str_eq(run.err, "play_game(score=100, array)\n"
                              "  welcome(size=1)\n"
                              "  prompt_options() -> 2\n"
                              "  take_turn(score=100, selection=2) -> 100\n"
                              "    print_array(array)\n"
                              "    win_or_lose(array, score=100)\n"
                              "  prompt_options() -> 3\n"
                              "  take_turn(score=100, selection=3) -> 100\n"
                              "    end_game(score=100)\n");
    ASSERT_NOT_CONTAINS(run.out, "play_game");
}

START_TEST(console_plays_at_a_terminal)
{
    struct tty *tty = tty_start("foresight maxindex --plain --array 5");
    tty_expect(tty, "3 - Quit");
    tty_step(tty, "1" ENTER, "like to bet?");
    tty_step(tty, "100" ENTER, "maximum value?");
    tty_expect(tty, "like to bet? 100");
    tty_step(tty, "0" ENTER, "HOORAY");
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
}

void add_tests(void)
{
    ADD_TABLE_TEST(console_output_equals_lab_transcript, transcripts);
    ADD_TABLE_TEST(invalid_input_is_reported_and_keeps_the_score, invalid_inputs);
    ADD_TEST(bet_above_table_limit_is_rejected);
    ADD_TEST(trace_goes_to_standard_error);
    ADD_TEST(console_plays_at_a_terminal);
}
