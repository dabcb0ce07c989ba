/* Practice on the screen, in plain text and as a worksheet, and its stars in Learn. */

#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

START_TEST(three_right_in_a_row_finish_a_topic)
{
    struct tty *tty = tty_start("foresight practice house --seed ada");
    tty_expect(tty, "The house holds 5 and 8.");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "BUST");
    tty_step(tty, "-" ENTER, "Not marked. Type the total");
    tty_step(tty, BACKSPACE "23" ENTER, "✓ Right");
    tty_step(tty, "l", "The house on soft 17");
    tty_step(tty, PRESS_BACK ENTER "18" ENTER ENTER, "The house holds A and A.");
    tty_step(tty, "17" ENTER, "this topic is finished");
    tty_step(tty, ENTER, "finished, 3 of 3 right");
    tty_expect(tty, "Seed: ada");
    tty = tty_start("foresight");
    tty_step(tty, PRESS_LESSONS, "★ The house on soft 17");
    tty_expect(tty, "☆ The soft ace");
}

START_TEST(wrong_answer_names_its_bug_and_restarts_the_three)
{
    struct tty *tty = tty_start("foresight practice house --seed ada");
    tty_step(tty, "23" ENTER ENTER "18" ENTER ENTER "21" ENTER, "the house draws on soft 17");
    tty_expect(tty, "✓ ✓ ✗ · · ·");
    tty_step(tty, PRESS_BACK, "not finished, 2 of 3 right");
}

START_TEST(long_diagnosis_is_whole_at_the_minimum_size)
{
    struct tty *tty = tty_start("foresight practice draws --seed ada");
    tty_step(tty, "0" ENTER ENTER "1" ENTER ENTER "0" ENTER, "Your answer fits");
    tty_resize(tty, 60, 20);
    tty_wait_for_redraw(tty);
    tty_expect(tty, "same answers.");
    tty_expect(tty, "The next cards");
}

START_TEST(clicking_through_a_lesson_earns_no_star)
{
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_LESSONS REPEAT(9, PRESS_DOWN) ENTER, "Worked example");
    tty_step(tty, REPEAT(5, PRESS_RIGHT) ENTER, "☆ The loop of find_max");
    tty_step(tty, PRESS_PRACTISE, "Your answer");
}

#define WORKSHEET "foresight practice --seed 'Ada L' --worksheet"

static const char *const command_cases[][2] = {
    {WORKSHEET " --explain | sed -n 's/^Answer: //p' | foresight practice --seed adal --plain",
     "Summary: 8 of 8 topics finished"},
    {"printf 'x\\n\\n23\\n' | foresight practice house --seed ada",
     "Answer: \nNot marked. Type the total, as one number.\nAnswer: \nRight: 23."},
    {"echo 5 | foresight practice house --seed ada --plain", "\nWrong: the answer is 23."},
    {"printf 'n\\nq\\n' | foresight practice --plain", "== The house's draw"},
    {WORKSHEET " | grep -c '^Answer: _*$'", "24\n"},
    {WORKSHEET " >a; foresight practice --seed bo --worksheet | grep ^Hand | grep -vxFf a", "Hand"},
    {"! foresight practice total 2>&1", "name one topic: totals, house,"},
    {"! foresight practice --explain 2>&1", "--explain goes with --worksheet"},
};

START_TEST(practice_command_gives_its_output)
{
    ASSERT_CONTAINS(shell_run_ok("%s", command_cases[_i][0]), command_cases[_i][1]);
}

void add_tests(void)
{
    ADD_TEST(three_right_in_a_row_finish_a_topic);
    ADD_TEST(wrong_answer_names_its_bug_and_restarts_the_three);
    ADD_TEST(long_diagnosis_is_whole_at_the_minimum_size);
    ADD_TEST(clicking_through_a_lesson_earns_no_star);
    ADD_TABLE_TEST(practice_command_gives_its_output, command_cases);
}
