/* Autosave and scores in the running program, including write failures. */
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/macros.h"
#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

#define FAKE_NETWORK_FILE_SYSTEM                                                                   \
    "ASAN_OPTIONS=verify_asan_link_order=0 "                                                       \
    "LD_PRELOAD=\"$BUILD/tests/fakes/fake-file-system.so\" "

static void kill_and_wait(struct tty *tty)
{
    kill(tty->pid, SIGKILL);
    ck_assert_int_eq(tty_wait_for_exit(tty), 128 + SIGKILL);
}

START_TEST(both_games_continue_after_sigkill)
{
    struct tty *tty = tty_start("foresight maxindex --array '1 9 2 3'");
    tty_expect(tty, "Make a bet");
    tty_step(tty, BET(40, 1) BET(5, 0), "You lost 5 points.");
    kill_and_wait(tty);

    tty = tty_start("foresight");
    tty_expect(tty, "3 of 4 left · 135 points");
    tty_step(tty, PRESS_CONTINUE, "1 in 2");
    kill_and_wait(tty);

    tty = tty_start("foresight blackjack --lesson 1 --play");
    tty_step(tty, PRESS_HIT, "If you stand on 14");
    kill_and_wait(tty);

    tty = tty_start("foresight");
    tty_expect(tty, "Continue");
    tty_step(tty, PRESS_CONTINUE, "3 of 4 left · 135 points");
    tty_step(tty, ENTER, "If you stand on 14");
    tty_step(tty, PRESS_HIT PRESS_STAND, "A win");
    tty_step(tty, ENTER, "An ace counts 11");
    tty_step(tty, PRESS_BACK PRESS_CONTINUE QUIT_AND_CONFIRM PRESS_BACK PRESS_SCORES,
             "135 pts   quit");
    tty_step(tty, PRESS_BACK, "Two games about");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "Continue");
}

START_TEST(concurrent_processes_lose_no_score)
{
    struct tty *ttys[20];
    install_fixtures();
    for (size_t i = 0; i < COUNT_OF(ttys); i++) {
        ttys[i] = tty_start("foresight maxindex --array 5 --score %zu", 1000 + i);
        tty_expect(ttys[i], "Make a bet");
        tty_step(ttys[i], PRESS_BET "1" ENTER "0", "value? 0");
    }
    for (size_t i = 0; i < COUNT_OF(ttys); i++)
        tty_type(ttys[i], ENTER);
    for (size_t i = 0; i < COUNT_OF(ttys); i++) {
        tty_expect(ttys[i], "HOORAY");
        tty_capture_frame(ttys[i]);
        tty_expect_absent(ttys[i], "Not stored");
    }
    ck_assert_str_eq(
        shell_run_ok("cut -d ' ' -f 5 " STATE_DIRECTORY "/scores | sort -u | grep -c '^10[0-2]'"),
        "20\n");
    shell_run_ok("test $(grep -cxFf \"$SOURCE/tests/fixtures/v1/scores\" " STATE_DIRECTORY
                 "/scores) -eq 5");
}

static const char *const unwritable_states[][2] = {
    {"true", "HOME=\"$HOME/missing\""},
    {"true", "-u HOME"},
    {"mkdir shut && chmod 555 shut", "HOME=\"$HOME/shut\""},
    {"chmod 555 " STATE_DIRECTORY, ""},
    {"true", "sh -c 'ulimit -f 0; exec \"$@\"' sh"},
};

START_TEST(unwritable_state_directory_is_reported_and_game_continues)
{
    install_fixtures();
    shell_run_ok("%s", unwritable_states[_i][0]);
    struct tty *tty = tty_start("%s foresight maxindex --array '44 21'", unwritable_states[_i][1]);
    tty_expect(tty, "Make a bet");
    tty_step(tty, BET(5, 0), "Cannot save, but you can play on");
    tty_type(tty, PRESS_COACH);
    tty_expect_absent(tty, "Cannot save");
    tty_expect(tty, " · not saved");
    tty_step(tty, BET(5, 1), "The score is not stored yet");
    tty_expect(tty, "Not stored");
    shell_run_ok("chmod 755 " STATE_DIRECTORY
                 " && test ! -e missing && diff -r -x scores.lock -x '*.waiting' " STATE_DIRECTORY
                 " \"$SOURCE/tests/fixtures/v1\"");
}

static const char *const corruptions[][2] = {
    {"head -c 70", "damaged"},
    {"sed '1s/1$/99/'", "newer"},
};

START_TEST(corrupt_or_newer_file_is_reported_and_kept)
{
    shell_run_ok("mkdir -p " STATE_DIRECTORY
                 " && for f in maxindex.save scores; do %s <\"$SOURCE/tests/fixtures/v1/$f\" "
                 "| tee $f >" STATE_DIRECTORY "/$f; done",
                 corruptions[_i][0]);
    struct tty *tty = tty_start("foresight");
    tty_expect(tty, "A saved game cannot be read");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "Press c");
    tty_step(tty, PRESS_CONTINUE ENTER, corruptions[_i][1]);
    tty_step(tty, PRESS_BACK PRESS_MAXINDEX BET(1, 0) QUIT_AND_CONFIRM PRESS_BACK PRESS_SCORES,
             "Kept as it is");
    tty_expect(tty, "pts   quit");
    shell_run_ok("cmp maxindex.save " STATE_DIRECTORY
                 "/maxindex.save && cmp scores " STATE_DIRECTORY "/scores");
}

START_TEST(save_deletion_requires_confirmation)
{
    install_fixtures();
    struct tty *tty = tty_start("foresight");
    tty_expect(tty, "Continue");
    tty_step(tty, PRESS_CONTINUE PRESS_DELETE PRESS_DOWN PRESS_DELETE, "Press d again");
    ck_assert_str_eq(shell_run_ok("ls " STATE_DIRECTORY " | grep -c save"), "2\n");
    tty_step(tty, PRESS_DELETE PRESS_BACK PRESS_SCORES, "640 pts");
    ck_assert_str_eq(shell_run_ok("ls " STATE_DIRECTORY " | grep -c save"), "1\n");
}

static const char *const unreadable_saves[] = {"echo junk >", "mkfifo", "mkdir", "ln -s nowhere"};

START_TEST(unreadable_save_can_be_deleted)
{
    shell_run_ok("mkdir -p " STATE_DIRECTORY " && %s " STATE_DIRECTORY "/x.save",
                 unreadable_saves[_i]);
    struct tty *tty = tty_start("foresight");
    tty_expect(tty, "Continue");
    tty_step(tty, PRESS_CONTINUE, "x.save");
    tty_step(tty, PRESS_DELETE PRESS_DELETE, "Two games about");
    ck_assert_str_eq(shell_run_ok("ls " STATE_DIRECTORY), "");
}

static struct tty *start_and_win_one_bet(const char *prefix)
{
    struct tty *tty = tty_start("%s foresight maxindex --array '44 21'", prefix);
    tty_expect(tty, "Make a bet");
    tty_step(tty, BET(5, 0), "1 value left");
    return tty;
}

static const char *const fifo_names[] = {"scores", "scores.lock", "scores.tmp"};

START_TEST(fifo_in_state_directory_does_not_block)
{
    shell_run_ok("mkdir -p " STATE_DIRECTORY " && mkfifo " STATE_DIRECTORY "/%s", fifo_names[_i]);
    tty_step(start_and_win_one_bet(""), BET(5, 1), "final score");
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_SCORES, "110 pts   won");
}

START_TEST(pending_score_persists_after_full_disk_and_save_is_removed)
{
    struct tty *tty = start_and_win_one_bet(FAKE_NETWORK_FILE_SYSTEM);
    write_file("disk-is-full", "");
    tty_step(tty, BET(5, 1), "The score is not stored yet: No space left on device.");
    tty_expect(tty, "Not stored");
    kill_and_wait(tty);

    unlink("disk-is-full");
    tty = tty_start("foresight");
    tty_expect(tty, "Two games about");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "Continue");
    tty_step(tty, PRESS_SCORES, "110 pts   won");
    tty_step(tty, PRESS_BACK PRESS_MAXINDEX BET(1, 0) QUIT_AND_CONFIRM, "GAME OVER");
    ck_assert_str_eq(shell_run_ok("cd " STATE_DIRECTORY "; grep -c ' 110 won' scores; ls"),
                     "1\nscores\nscores.lock\n");
}

START_TEST(held_lock_delays_only_the_score)
{
    struct tty *tty = start_and_win_one_bet("");
    const int lock = open(STATE_DIRECTORY "/scores.lock", O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    ck_assert_int_eq(flock(lock, LOCK_EX), 0);
    tty_step(tty, BET(5, 1), "The score is not stored yet: another program holds the lock.");
    close(lock);
    tty_expect(tty, "Your own deal");
    ck_assert_str_eq(shell_run_ok("grep -c ' 110 won' " STATE_DIRECTORY "/scores"), "1\n");
}

START_TEST(failed_score_write_is_retried_and_loss_is_reported)
{
    struct tty *tty = start_and_win_one_bet("HOME=\"$HOME/missing\"");
    tty_step(tty, BET(5, 1), "It will be tried again");
    shell_run_ok("mkdir missing");
    tty_expect(tty, "Your own deal");
    shell_run_ok("grep -q ' 110 won' missing/" STATE_DIRECTORY "/scores && rm -r missing");
    tty_step(tty, PRESS_PLAY_AGAIN BET(all, 1) PRESS_BACK, "foresight: ");
    ck_assert_int_eq(tty_wait_for_exit(tty), 1);
    ASSERT_CONTAINS(tty->output.bytes, "a score could not be stored: No such file");
}

START_TEST(quit_at_last_result_stores_the_score)
{
    struct tty *tty = tty_start("foresight blackjack --play --deck '10 10 10 9'");
    tty_expect(tty, "Choices");
    tty_step(tty, PRESS_STAND, "A win");
    tty_type(tty, PRESS_BACK);
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
    ck_assert_str_eq(shell_run_ok("ls " STATE_DIRECTORY), "scores\nscores.lock\n");
}

START_TEST(save_lock_is_exclusive_on_network_file_system)
{
    install_fixtures();
    shell_run_ok("rm " STATE_DIRECTORY "/blackjack.save");
    struct tty *first = tty_start(FAKE_NETWORK_FILE_SYSTEM "foresight");
    struct tty *second = tty_start(FAKE_NETWORK_FILE_SYSTEM "foresight");
    tty_expect(first, "135 points");
    tty_expect(second, "135 points");
    tty_step(first, PRESS_CONTINUE, "score 135");
    tty_step(second, PRESS_CONTINUE, "another copy has it open");
}

static const char *const ranking_cases[][3] = {
    {"maxindex --size 1", BET(1, 0), " fresh "},
    {"maxindex --size 1 --seed 1", BET(1, 0), " known "},
    {"maxindex --array 7", BET(1, 0), " known "},
    {"maxindex", BET(1, 0) QUIT_AND_CONFIRM, " given-up "},
    {"blackjack --play --cards 4", PRESS_STAND, " fresh "},
    {"blackjack --play --cards 4 --seed 1", PRESS_STAND, " known "},
};

START_TEST(only_a_fresh_deal_that_is_played_to_the_end_is_ranked)
{
    struct tty *tty = tty_start("foresight %s", ranking_cases[_i][0]);
    tty_expect(tty, "? help");
    tty_type(tty, ranking_cases[_i][1]);
    tty_type(tty, PRESS_BACK);
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
    ASSERT_CONTAINS(shell_run_ok("cat " STATE_DIRECTORY "/scores"), ranking_cases[_i][2]);
}

START_TEST(deleted_fresh_game_counts_as_given_up)
{
    shell_run_ok("mkdir -p " STATE_DIRECTORY
                 " && cp \"$SOURCE\"/tests/fixtures/v2/* " STATE_DIRECTORY
                 " && chmod u+w " STATE_DIRECTORY "/*");
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_CONTINUE, "Saved games");
    tty_step(tty, REPEAT(8, PRESS_DELETE), "Two games about");
    tty_step(tty, PRESS_SCORES, "classic · 1 played, 1 given up");
    tty_expect(tty, "1.     320 pts");
    ck_assert_str_eq(shell_run_ok("grep given-up " STATE_DIRECTORY
                                  "/scores | cut -d ' ' -f 2 | sort; ls " STATE_DIRECTORY),
                     "classic\npack-sight-2\ntight\nscores\nscores.lock\n");
}

START_TEST(sigint_retries_score_write_and_reports_loss)
{
    struct tty *tty = start_and_win_one_bet("HOME=\"$HOME/missing\"");
    tty_step(tty, BET(5, 1), "It will be tried again");
    tty_step(tty, CTRL_C, "be stored: No such file");
}

START_TEST(scores_count_stars_once_and_name_levels_in_words)
{
    shell_run_ok("mkdir -p " STATE_DIRECTORY);
    write_file(STATE_DIRECTORY "/scores",
               "foresight scores 2\n"
               "puzzle 1-1 known 1798873380 1\n"
               "puzzle 1-1 known 1798873381 3\n"
               "puzzle 1-1 known 1798873382 2\n"
               "puzzle 2-4 known 1798873383 2\n"
               "lesson title-1 known 1798873384\n"
               "blackjack pack-sight-0 fresh 1798873385 7 1 1 6 2 1\n"
               "blackjack cards-104-pack-sight-2 fresh 1798873385 7 1 1 6 2 1\n"
               "maxindex size-5-score-1-w6 fresh 1798873386 1 won\n"
               "end\n");
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_SCORES, "a pack, seeing no cards ahead");
    tty_expect(tty, "2 packs, seeing the next 2 cards");
    tty_expect(tty, "5 values, from 1 point, 6 weighings");
    tty_resize(tty, 60, 20);
    tty_expect(tty, "█▀▀                █▀█                ▀█");
    tty_expect(tty, "▀▀█                █ █                 █");
}

void add_tests(void)
{
    ADD_TEST(both_games_continue_after_sigkill);
    ADD_TEST(concurrent_processes_lose_no_score);
    ADD_TABLE_TEST(unwritable_state_directory_is_reported_and_game_continues, unwritable_states);
    ADD_TABLE_TEST(corrupt_or_newer_file_is_reported_and_kept, corruptions);
    ADD_TEST(save_deletion_requires_confirmation);
    ADD_TABLE_TEST(unreadable_save_can_be_deleted, unreadable_saves);
    ADD_TABLE_TEST(fifo_in_state_directory_does_not_block, fifo_names);
    ADD_TEST(pending_score_persists_after_full_disk_and_save_is_removed);
    ADD_TEST(held_lock_delays_only_the_score);
    ADD_TEST(failed_score_write_is_retried_and_loss_is_reported);
    ADD_TEST(quit_at_last_result_stores_the_score);
    ADD_TEST(save_lock_is_exclusive_on_network_file_system);
    ADD_TABLE_TEST(only_a_fresh_deal_that_is_played_to_the_end_is_ranked, ranking_cases);
    ADD_TEST(deleted_fresh_game_counts_as_given_up);
    ADD_TEST(sigint_retries_score_write_and_reports_loss);
    ADD_TEST(scores_count_stars_once_and_name_levels_in_words);
}
