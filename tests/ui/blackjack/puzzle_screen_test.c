/* The puzzle screens, stars and streaks. */
#include <signal.h>
#include <stddef.h>
#include <time.h>

#include "base/date.h"
#include "base/macros.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/play/play_session.h"
#include "games/blackjack/play/visible_state.h"
#include "games/blackjack/puzzle/puzzle.h"
#include "games/blackjack/puzzle/puzzle_generator.h"
#include "games/blackjack/puzzle/puzzle_id.h"
#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

#define SOLUTION DRAW(2) DRAW(1) /* of puzzle 1-1 */

START_TEST(new_player_gets_the_tutorial_once_and_stars_persist)
{
    struct tty *tty = tty_start("foresight");
    tty_step(tty, ENTER, "A short tutorial comes first.");
    tty_step(tty, ENTER, "Cards are dealt in turn");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "stand");
    tty_step(tty, ENTER, "Press Down to preview it");
    tty_step(tty, DRAW(0), "Draw exactly one card");
    tty_step(tty, DRAW(1), "Tutorial 2 of 3");
    tty_step(tty, ENTER DRAW(1) ENTER, "Win two of these three games.");
    tty_expect(tty, "peek at later games.");
    tty_step(tty, DRAW(1) DRAW(0) DRAW(0), "Puzzle 1-1");
    tty_expect(tty, "A computer player");
    tty_step(tty, ENTER SOLUTION, "To share:  Foresight 1-1 ★★★ 🟩");
    tty_step(tty, PRESS_NEXT, "Puzzle 1-2");
    tty_step(tty, PRESS_BACK, "★ 3 of 180");
    tty = tty_start("foresight puzzle");
    tty_expect(tty, "Puzzle 1-2:");
    tty_step(tty, RIGHT ENTER DRAW(0) DRAW(0) DRAW(0) DRAW(1),
             "You have not beaten the prognosticator.");
    tty_step(tty, PRESS_BACK, "★ 3 of 180");
    tty_step(tty, PRESS_DEAL_AGAIN, "Puzzle 1-15");
    tty_step(tty, PRESS_BACK PRESS_GO_TO "7-1" ENTER, "the levels go from 1 to 5");
    tty_step(tty, CTRL_U " 5-4242 " ENTER, "Puzzle 5-4242");
    ck_assert_str_eq(shell_run_ok("ls " STATE_DIRECTORY), "scores\nscores.lock\n");
}

START_TEST(skipped_tutorial_is_not_offered_again)
{
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_DAILY, "Tutorial 1 of 3");
    tty_step(tty, PRESS_NEXT, "Daily puzzle 2");
    tty_step(tty, PRESS_BACK, "Two games about");
    tty_step(tty, PRESS_DAILY, "Daily puzzle 2");
}

START_TEST(puzzle_names_the_tutorial_only_to_a_new_player)
{
    tty_expect(tty_start("foresight puzzle 1-2"), "Start with: foresight puzzle tutorial");
    struct tty *tty = tty_start("foresight puzzle 1-1");
    tty_expect(tty, "game 1");
    tty_step(tty, SOLUTION, "To share:");
    tty = tty_start("foresight puzzle 1-3");
    tty_expect(tty, "which is par.");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "tutorial");
}

START_TEST(long_puzzle_is_shown_whole_in_a_large_terminal)
{
    struct tty *tty = tty_start("foresight puzzle 5-1");
    tty_expect(tty, "›");
    tty_resize(tty, 200, 55);
    tty_wait_for_redraw(tty);
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "›");
}

START_TEST(hint_closes_the_peek)
{
    struct tty *tty = tty_start("foresight puzzle 5-1");
    tty_step(tty, REPEAT(10, RIGHT), "A game from");
    tty_step(tty, PRESS_HINT PRESS_HINT, "within reach");
    ASSERT_NOT_CONTAINS(tty_capture_frame(tty), "A game from");
}

START_TEST(attempt_and_hint_persist_after_sigkill_and_deletion_of_the_save)
{
    struct tty *tty = tty_start("foresight puzzle 1-1");
    tty_step(tty, PRESS_HIT PRESS_UNDO, "A second try costs the third star.");
    tty_step(tty, PRESS_HINT, "A hint costs the third star.");
    tty_step(tty, PRESS_HINT, "would hit here, and par, +2, is within reach.");
    tty_step(tty, PRESS_RETRY DRAW(0) PRESS_HINT, "But only +1 is within reach now");
    tty_step(tty, PRESS_RETRY DOWN DOWN ENTER, "A win: the house busts with 26.");
    kill(tty->pid, SIGKILL);
    tty_wait_for_exit(tty);
    tty = tty_start("foresight");
    tty_step(tty, PRESS_CONTINUE, "game 1 · try 3 · hinted");
    tty_step(tty, PRESS_BACK, "Two games about");
    shell_run_ok("cp " STATE_DIRECTORY "/*.save " STATE_DIRECTORY "/puzzle-copy.save");
    tty = tty_start("foresight");
    tty_step(tty, PRESS_CONTINUE, "Saved games");
    tty_type(tty, REPEAT(4, PRESS_DELETE));
    tty_expect_absent(tty, "par +2");
    tty_expect(tty_start("foresight puzzle 1-1"), "game 1 · try 4 · hinted");
}

START_TEST(review_explains_costly_move_and_resumes_from_it)
{
    struct tty *tty = tty_start("foresight puzzle 1-1");
    tty_step(tty, DRAW(2) DRAW(3), "You beat the prognosticator. Par is higher still.");
    tty_step(tty, PRESS_REVIEW, "1 costly move took you from par, +2, to 0");
    tty_expect(tty, "Game 2: drawing 3 loses. That leaves 0 within reach, but drawing 1 keeps +2");
    tty_step(tty, LEFT, "Game 1: drawing 2 wins. No move does better");
    tty_step(tty, PRESS_NEXT ENTER, "game 2 · try 2");
    tty_step(tty, DRAW(1), "The third star is for a first try with no hint.");
    tty_expect(tty, "★★☆");
    tty_step(tty, PRESS_DEAL_AGAIN, "Puzzle 1-13");
}

START_TEST(menu_shows_the_daily_puzzle_and_the_streak)
{
    shell_run_ok(
        "mkdir -p " STATE_DIRECTORY " && { echo foresight scores 2; for ago in 1 2 4; do "
        "date -d \"-$ago day\" +'puzzle %%F known %%s 1'; done; echo end; } >" STATE_DIRECTORY
        "/scores");
    struct tty *tty = tty_start("foresight");
    tty_expect(tty, "2-day streak");
    tty_expect(tty, "Still to do");
    tty_step(tty, PRESS_DAILY, "game 1");

    struct puzzle *puzzle = puzzle_create(puzzle_id_from_date(date_get_today()));
    struct plan best = plan_solve(&play_session_get_state(puzzle->session)->deck,
                                  (struct policy){STRATEGY_WHOLE_DECK, 0});
    for (size_t i = 0; i < best.count; i++) {
        for (unsigned draws = 0; draws < best.games[i].choice.draws; draws++)
            tty_type(tty, DOWN);
        tty_type(tty, ENTER ENTER);
    }
    plan_free(&best);
    puzzle_free(puzzle);
    tty_expect(tty, "Your streak is 3 days.");
    tty_step(tty, PRESS_BACK, "Done today ★★★ · 3-day streak");
    tty_step(tty, PRESS_DAILY, "You have solved this one. To share:");
    tty_expect(tty, " try 1");
}

START_TEST(longest_puzzle_scrolls_at_minimum_size)
{
    struct puzzle_id id = {PUZZLE_LEVEL_COUNT, false, 0};
    struct deck deck = {};
    do {
        id.number++;
        puzzle_generate_deck(&deck, id);
    } while (deck.count < CARDS_PER_PACK);
    deck_free(&deck);
    struct tty *tty = tty_start("foresight puzzle 5-%ld", id.number);
    tty_expect(tty, "game 1");
    tty_resize(tty, 60, 20);
    tty_wait_for_redraw(tty);
    static const char *const expected_texts[] = {"48 left", "YOU",  "HOUSE",
                                                 "You 0",   "Par ", "next deal"};
    for (size_t i = 0; i < COUNT_OF(expected_texts); i++)
        tty_expect(tty, expected_texts[i]);
    tty_expect(tty, "›");
    tty_step(tty, REPEAT(7, REPEAT(7, RIGHT)), "↻");
    tty_expect(tty, "peek ─");
    tty_type(tty, UP);
    tty_expect_absent(tty, "↻");
}

/* Each puzzle was solved at 00:30 in UTC+14, which is the previous date in UTC-12. */
START_TEST(released_scores_keep_streak_after_travel_west)
{
    shell_run_ok("mkdir -p " STATE_DIRECTORY " && { echo foresight scores 2; for ago in 1 2 3; do "
                 "day=$(TZ=WEST12 date -d \"-$ago day\" +%%F); "
                 "TZ=EAST-14 date -d \"$day 00:30\" +'puzzle %%F known %%s 1'; done; echo end; } "
                 ">" STATE_DIRECTORY "/scores");
    tty_expect(tty_start("TZ=WEST12 foresight"), "3-day streak");
}

START_TEST(solved_puzzle_stores_local_date)
{
    struct tty *tty = tty_start("TZ=EAST-14 foresight puzzle 1-1");
    tty_expect(tty, "game 1");
    tty_step(tty, SOLUTION, "To share:");
    shell_run_ok("set -- $(grep puzzle " STATE_DIRECTORY "/scores) && "
                 "test \"$8\" = \"$(TZ=EAST-14 date -d @$4 +date=%%F)\"");
}

START_TEST(idle_menu_updates_at_midnight)
{
    /* Selects a UTC offset at which the local time is 23:59:57. */
    constexpr long SECONDS_PER_DAY = 86400;
    const long offset =
        (2 * SECONDS_PER_DAY - 3 - time(nullptr) % SECONDS_PER_DAY) % SECONDS_PER_DAY;
    shell_run_ok(
        "mkdir -p " STATE_DIRECTORY
        " && date -u -d @%ld +'foresight scores 2 puzzle %%F known %ld 1 end' >" STATE_DIRECTORY
        "/scores",
        (long)time(nullptr) + offset - 3600, (long)time(nullptr));
    struct tty *tty =
        tty_start("TZ=TEST-%ld:%ld:%ld foresight", offset / 3600, offset / 60 % 60, offset % 60);
    tty_expect(tty, "Still to do");
    tty_expect(tty, "1-day streak");
}

/* At this size, a quadratic algorithm takes minutes and exceeds the timeout of tty_expect(). */
START_TEST(screens_open_with_300000_distinct_puzzles)
{
    shell_run_ok("mkdir -p " STATE_DIRECTORY " && { echo foresight scores 2; "
                 "seq -f 'puzzle 1-%%.0f known 1798873500 2' 300000; echo end; } >" STATE_DIRECTORY
                 "/scores");
    struct tty *tty = tty_start("foresight");
    tty_step(tty, ENTER, "★ 24 of 180");
    tty_step(tty, PRESS_BACK, "Two games about");
    tty_expect(tty, "Still to do");
    tty_step(tty, PRESS_SCORES, "No scores yet");
}

void add_tests(void)
{
    ADD_TEST(new_player_gets_the_tutorial_once_and_stars_persist);
    ADD_TEST(skipped_tutorial_is_not_offered_again);
    ADD_TEST(puzzle_names_the_tutorial_only_to_a_new_player);
    ADD_TEST(long_puzzle_is_shown_whole_in_a_large_terminal);
    ADD_TEST(hint_closes_the_peek);
    ADD_TEST(attempt_and_hint_persist_after_sigkill_and_deletion_of_the_save);
    ADD_TEST(review_explains_costly_move_and_resumes_from_it);
    ADD_TEST(menu_shows_the_daily_puzzle_and_the_streak);
    ADD_TEST(longest_puzzle_scrolls_at_minimum_size);
    ADD_TEST(released_scores_keep_streak_after_travel_west);
    ADD_TEST(solved_puzzle_stores_local_date);
    ADD_TEST(idle_menu_updates_at_midnight);
    ADD_TEST(screens_open_with_300000_distinct_puzzles);
}
