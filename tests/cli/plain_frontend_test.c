/* Blackjack in lines of text, and what it stores between runs. */

#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

#define SOLUTION "h h s h s" /* of puzzle 1-1 */

/* Pipes each word of `lines` to foresight as one line. */
static const char *run_plain(const char *arguments, const char *lines)
{
    return shell_run_ok("printf '%%s\\n' %s | foresight %s --plain", lines, arguments);
}

START_TEST(survival_deals_the_packs_of_gen_and_ends_with_the_score)
{
    shell_run_ok("yes s | foresight blackjack --survival --seed 1 --plain >out && "
                 "set -- $(foresight gen --packs 1 --count 2 --seed 1 | head -n 1) && "
                 "shift 5 && expected=$(echo \"$@\" | cut -d ' ' -f 1-16) && "
                 "actual=$(sed -n 's/^Next cards: \\(.*\\)[.]$/\\1/p' out | head -n 1 | "
                 "sed 's/[JQK]/10/g; s/A/1/g') && test \"$actual\" = \"$expected\"");
    ASSERT_CONTAINS(shell_run_ok("cat out"), "That was your last life.");
    shell_run_ok("test \"$(tail -n 1 out)\" = \"Score: $(awk '/^survival shoe known/ {print "
                 "$5}' " STATE_DIRECTORY "/scores)\"");
}

START_TEST(end_of_input_saves_a_fresh_run_and_the_next_start_resumes_it)
{
    ck_assert_str_eq(shell_run_ok("foresight blackjack --survival </dev/null | tail -n 1"),
                     "Score: 0\n");
    run_plain("blackjack --survival", "s");
    const char *output = run_plain("blackjack --survival", "q");
    ASSERT_CONTAINS(output, "Resuming your saved game.");
    ASSERT_CONTAINS(output, "Game 2. Lives ");
    shell_run_ok("yes s | foresight blackjack --survival --plain && grep '^survival shoe "
                 "fresh' " STATE_DIRECTORY "/scores && ! ls " STATE_DIRECTORY "/*.save");
}

static const char *const command_cases[][3] = {
    {"puzzle 1-1", "x", "That is not a move. Type h to hit"},
    {"puzzle 1-1", "'h h'", "That is not a move."},
    {"puzzle 1-1", "''", "That is not a move."},
    {"puzzle 1-1", "\"$(printf '\\033[2J')\"", "^[[2J\nThat is not a move."},
    {"puzzle 1-1", "\"$(printf ' HIT \\r')\"", "You: A J 3 (14). House: 2 4 (6)."},
    {"puzzle 1-1", "p",
     "the house takes the 3 and A (soft 20): you win. Next deal: you J 3 (13), house 10 K (20)."},
    {"puzzle 1-1", "p", "If you take the 3 (14), your ace counts 1, the house"},
    {"puzzle 1-1", "'k 2'", "A game from that card: you A 10 (soft 21), house J 3 (13)."},
    {"puzzle 1-1", "'k 10'", "There is no such card: you can see 9 ahead."},
    {"puzzle 1-1", "t t", "would hit here"},
    {"puzzle 1-1", SOLUTION " n", "Puzzle 1-2"},
    {"puzzle", "h s h s h s s", "Puzzle 1-1"},
    {"blackjack --survival --seed 1", "s u t", "There is no undo in this mode."},
    {"blackjack --play --sight 0 --deck '10 10 6 10 5 10'", "s", "better to hit on 16"},
    {"blackjack --play --deck '10 10 10 9'", "s", "You matched the prognosticator."},
};

START_TEST(command_gives_its_output)
{
    ASSERT_CONTAINS(run_plain(command_cases[_i][0], command_cases[_i][1]), command_cases[_i][2]);
}

/* What a first process does, and the share line of the solution in a second. */
static const char *const history_cases[][2] = {
    {"p", "*** WW try 1"},     {"t t", "**. WW try 1"},         {"s r r", "**. WW try 2"},
    {"s s s", "**. WW try 2"}, {"s s s r s r", "**. WW try 3"}, {"t t s s s", "**. WW try 2"},
};

START_TEST(attempts_and_hint_persist_across_processes)
{
    run_plain("puzzle 1-1", history_cases[_i][0]);
    ASSERT_CONTAINS(run_plain("puzzle 1-1", SOLUTION), history_cases[_i][1]);
    ASSERT_CONTAINS(shell_run_ok("foresight puzzle 1-1 --share --ascii"), history_cases[_i][1]);
}

START_TEST(undo_before_leaving_still_starts_another_attempt)
{
    run_plain("puzzle 1-1", "h h u u");
    ASSERT_CONTAINS(run_plain("puzzle 1-1", "h s h s"), "**. WW try 2");
}

START_TEST(version_2_stars_are_kept_and_a_position_is_dealt_again)
{
    shell_run_ok("mkdir -p " STATE_DIRECTORY " && cd " STATE_DIRECTORY
                 " && echo foresight scores 2 puzzle 1-1 known 1798873500 3 end >scores && "
                 "echo foresight puzzle 1 id 1-1 hit hit end >puzzle-1.save");
    const char *output = run_plain("puzzle 1-1", "s h s a");
    ASSERT_CONTAINS(output, "**. WW try 2");
    ASSERT_CONTAINS(output, "Puzzle 1-13");
    ck_assert_str_eq(shell_run_ok("foresight puzzle 1-1 --share"), "Foresight 1-1 ★★★\n");
}

START_TEST(named_puzzle_mentions_the_tutorial_only_to_a_new_player)
{
    const char *output = run_plain("puzzle 1-1", SOLUTION);
    ASSERT_CONTAINS(output, "Start with: foresight puzzle tutorial");
    ASSERT_NOT_CONTAINS(run_plain("puzzle 1-2", "q"), "tutorial");
}

START_TEST(dumb_terminal_falls_back_to_plain_text)
{
    struct tty *tty = tty_start("TERM=dumb foresight puzzle 1-1");
    tty_expect(tty, "this is plain text");
    tty_step(tty, "s" ENTER, "Game 2.");
    tty_type(tty, "q" ENTER);
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
    ASSERT_NOT_CONTAINS(tty->output.bytes, "\033");
}

static const char *const usage_cases[][2] = {
    {"blackjack --survival --packs 2", "--survival has its own shoe"},
    {"blackjack --survival --rule ace-low", "--survival has its own shoe"},
    {"blackjack --survival --play", "--survival has its own shoe"},
    {"blackjack --plain", "--plain goes with --play"},
    {"puzzle --share", "name one puzzle"},
    {"puzzle 1-1 --share", "you have not solved that puzzle yet"},
};

START_TEST(invalid_request_is_refused_with_its_cause)
{
    const struct shell_result run = shell_run("foresight %s", usage_cases[_i][0]);
    ck_assert_int_ne(run.status, 0);
    ASSERT_CONTAINS(run.err, usage_cases[_i][1]);
}

void add_tests(void)
{
    ADD_TEST(survival_deals_the_packs_of_gen_and_ends_with_the_score);
    ADD_TEST(end_of_input_saves_a_fresh_run_and_the_next_start_resumes_it);
    ADD_TABLE_TEST(command_gives_its_output, command_cases);
    ADD_TABLE_TEST(attempts_and_hint_persist_across_processes, history_cases);
    ADD_TEST(undo_before_leaving_still_starts_another_attempt);
    ADD_TEST(version_2_stars_are_kept_and_a_position_is_dealt_again);
    ADD_TEST(named_puzzle_mentions_the_tutorial_only_to_a_new_player);
    ADD_TEST(dumb_terminal_falls_back_to_plain_text);
    ADD_TABLE_TEST(invalid_request_is_refused_with_its_cause, usage_cases);
}
