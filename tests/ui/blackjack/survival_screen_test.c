/* Survival on the play screen, with its result and its review. */

#include <signal.h>

#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

/* Standing in each game on this seed enters pack 2 after a loss, and ends with a score of SCORE. */
#define SEED "89"
#define SCORE "19"

/* Presses s and Enter until `text` is on the screen. */
static void stand_until(struct tty *tty, const char *text)
{
    constexpr int MAX_KEY_COUNT = 100;
    for (int i = 0; strstr(tty_capture_frame(tty), text) == nullptr; i++) {
        ck_assert_int_lt(i, MAX_KEY_COUNT);
        tty_type(tty, strstr(tty_capture_frame(tty), "▶ stand") != nullptr ? PRESS_STAND : ENTER);
    }
}

START_TEST(new_pack_gives_a_life_and_shortens_the_lookahead)
{
    struct tty *tty = tty_start("foresight blackjack --survival --seed " SEED);
    tty_expect(tty, "Lives ♥ ♥ ♥");
    tty_expect(tty, "You see the next 16 cards · 48 left in this pack");
    tty_step(tty, PRESS_HINT, "There is no hint in this mode.");
    tty_step(tty, PRESS_STAND PRESS_UNDO, "There is no undo in this mode.");
    stand_until(tty, "Lives ♥ ♡ ♡");
    stand_until(tty, "A new pack gives you a life back. You now see the next 12 cards.");
    tty_expect(tty, "Lives ♥ ♥ ♡");
    tty_expect(tty, "Survival, pack 2");
    stand_until(tty, "A run on a seed that you chose is not ranked.");
    tty_expect(tty, "--survival --seed " SEED);
    tty_step(tty, PRESS_REVIEW, "You could see");
    tty_expect(tty, "Better");
}

static const char *const ranking_cases[][2] = {
    {"1", "You beat your best by"},
    {SCORE, "You matched your best."},
    {"900", "short of your best."},
};

START_TEST(chooser_resumes_a_fresh_run_and_compares_it_with_the_best)
{
    shell_run_ok("mkdir -p " STATE_DIRECTORY " && cd " STATE_DIRECTORY
                 " && echo foresight scores 4 survival shoe fresh 1798873500 %s 9 1 end >scores && "
                 "echo foresight survival 1 seed " SEED " fresh stand end >survival-1.save",
                 ranking_cases[_i][0]);
    struct tty *tty = tty_start("foresight");
    tty_expect(tty, "best ");
    tty_step(tty, PRESS_PLAY ENTER, "Enter go on");
    stand_until(tty, ranking_cases[_i][1]);
    tty_step(tty, PRESS_NEXT, "game 1");
    tty_step(tty, PRESS_BACK PRESS_SCORES, "the endless shoe");
    tty_expect(tty, " " SCORE " pts");
}

START_TEST(run_survives_sigkill_after_any_move)
{
    struct tty *tty = tty_start("foresight blackjack --survival");
    tty_step(tty, PRESS_STAND, "Enter go on");
    struct buffer frame = {};
    buffer_append(&frame, tty_capture_frame(tty));
    kill(tty->pid, SIGKILL);
    tty_wait_for_exit(tty);
    tty = tty_start("foresight blackjack --survival");
    tty_expect(tty, "Enter go on");
    ck_assert_str_eq(tty_capture_frame(tty), frame.bytes);
    buffer_free(&frame);
}

START_TEST(forced_loss_is_reported_at_once)
{
    tty_step(tty_start("foresight blackjack --survival --seed 767267871"), PRESS_STAND,
             "Every choice loses this deal.");
}

void add_tests(void)
{
    ADD_TEST(forced_loss_is_reported_at_once);
    ADD_TEST(new_pack_gives_a_life_and_shortens_the_lookahead);
    ADD_TABLE_TEST(chooser_resumes_a_fresh_run_and_compares_it_with_the_best, ranking_cases);
    ADD_TEST(run_survives_sigkill_after_any_move);
}
