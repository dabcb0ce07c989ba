/* The command line: output, errors and exit statuses. */
#include <string.h>

#include "cli/command.h"
#include "cli/commands/check.h"
#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

#define SAMPLE_INPUT                                                                               \
    "10 1 2 3 4 5 6 7 8 9 10 13 8 4 9 1 4 9 2 10 7 3 1 4 4 "                                       \
    "20 4 6 3 7 10 1 5 5 6 10 1 8 4 4 10 9 2 2 1 5 0"

START_TEST(sample_input_gives_the_sample_output)
{
    const struct shell_result run = shell_run("echo " SAMPLE_INPUT " | foresight solve");
    ck_assert_str_eq(run.out, "Case 1: wins=0, losses=0, ties=2\nCase 2: wins=1, losses=0, ties=1\n"
                              "Case 3: wins=3, losses=1, ties=0\n");
    ck_assert_str_eq(run.err, "");
    ck_assert_int_eq(run.status, 0);
}

static const struct {
    const char *line;
    int status;
    const char
        *expected; /* on standard output if the status is 0, and otherwise on standard error */
} command_cases[] = {
    {"foresight --version", 0, "foresight " PACKAGE_VERSION "\n"},
    {"echo 4 1 2 3 4 >a; foresight solve a - a <a", 0, "Case 3: "},
    {"foresight solve --any-size --deck K", 0, "Case 1: wins=0, losses=0, ties=1\n"},
    {"foresight gen --count 1 --cards 1000000 | foresight solve --any-size", 0, "Case 1: "},
    {"foresight solve --json --deck '1 2 3 4 5 6 7 8 9 10'", 0,
     "{\"case\":1,\"wins\":0,\"losses\":0,\"ties\":2,\"games\":[{\"first_card\":1,\"draws\":1,"
     "\"you\":[1,3,5],\"house\":[2,4,6,7],\"you_total\":19,\"house_total\":19,\"result\":\"tie\"},"
     "{\"first_card\":8,\"draws\":1,\"you\":[8,10,2],\"house\":[9,1],\"you_total\":20,"
     "\"house_total\":20,\"result\":\"tie\"}]}\n"},
    {"foresight solve --json --rule skip-wrapped --deck '10 6 4 5'", 0,
     "\"result\":\"skipped\"}]}"},
    {"foresight solve --explain --deck '1 2 3 4 5 6 7 8 9 10'", 0,
     "  If you draw 1, taking 5: you 19, house 19 after 6 7, tie. Optimal.\n"
     "  If you draw 2, taking 5 6: you 15, house 21 after 7 8, loss.\n"},
    {"foresight solve --explain --strategy whole-deck --deck '8 8 10 10 2'", 0,
     "standing does as well from here on, with fewer draws."},
    {"printf '# %%n\\033[2J\\n4 1 2 3 4' | foresight solve --explain", 0, "Deck 1: %n^[[2J\n"},
    {"foresight blackjack >a; foresight solve --explain \"$SOURCE/assets/samples.deck\" | cmp - a "
     "&& echo same",
     0, "same"},
    {"foresight gen --seed 1 | foresight blackjack -", 0, "Case 10: "},

    {"foresight check blackjack -- sh -c 'fake-blackjack; exit 3'", 0,
     "Note: the program's exit status was 3"},

    /* The output for a seed must be the same in every release. */
    {"foresight gen --count 1 --cards 12 --seed 1", 0, "12 6 8 10 5 5 8 9 6 3 8 5 7\n0\n"},
    {"foresight solve --cards 12 --seed 1 --explain", 0, "12 cards: 6 8 10 5 5 8 9 6 3 8 5 7\n"},
    {"echo 2 | foresight maxindex --size 3 --seed 1", 0, "0: 57\n1: 74\n2: 97\n"},

    {"foresight solve --deck '1 2 3'", 1, "--deck:1:6: a deck of 3 cards is too small"},
    {"foresight solve --deck '1 2 x 4'", 1, "--deck:1:5: \"x\" is not a card"},
    {"foresight solve --cards 501 --seed 1", 1, "--any-size"},
    {"echo 1000001 | foresight solve --any-size", 1, "too large; expected 1 to 1000000"},
    {"yes | foresight solve", 1, "<stdin>:21:1: the title is too long"},
    {"yes | foresight maxindex -", 1, "<stdin>:21:1: the title is too long"},
    {"yes KS | foresight solve", 1, "<stdin>:501:1: a deck of 501 cards is too large"},
    {"printf 'Cards 2000\\n1 2' | foresight solve --any-size", 1, "put # before it"},
    {"foresight solve nowhere", 1, "foresight: nowhere: cannot open it: No such file"},
    {"foresight solve .", 1, "foresight: .: cannot read it: Is a directory"},
    {"foresight solve /dev/zero", 1, "/dev/zero:1:1: byte 0x00"},
    {"foresight maxindex .", 1, "Is a directory"},
    {"seq 1001 >a; foresight maxindex a", 1, "a:1001:1: too many values"},
    {"foresight maxindex --array '23 100,000 42'", 1, "--array:1:4: this is ambiguous"},
    {"foresight", 1, "foresight maxindex --plain"},
    {"foresight solve --deck '1 2 3 4' >/dev/full", 1, "cannot write to standard output: No space"},
    {"yes 4 1 2 3 4 | foresight solve >/dev/full", 1, "cannot write"},
    {"yes 2 | foresight maxindex >/dev/full", 1, "cannot write"},
    {"foresight gen --count 2000000000 >/dev/full", 1, "cannot write"},
    {"foresight --help >&-", 1, "cannot write"},

    {"foresight poker", 2,
     "expected puzzle, blackjack, maxindex, practice, solve, odds, gen, check or grade"},
    {"foresight solve --rule x", 2,
     "hit-soft-17, bust-loses, stop-at-21, ace-low, deal-in-pairs or skip-wrapped"},
    {"foresight solve --strategy ace-low", 2, "contest, whole-deck, most-draws or fewest-cards"},
    {"foresight solve --deck '1 2 3 4' --deck '5 6 7 8'", 2, "--deck may be given only once"},
    {"foresight solve --plain", 2, "unknown option \"--plain\""},
    {"foresight solve --seed", 2, "--seed needs a value"},
    {"foresight solve --seed 18446744073709551616", 2, "--seed cannot be"},
    {"foresight solve --json --worksheet", 2, "takes no"},
    {"foresight solve --json --explain --deck 'A 9 K 9 5'", 0,
     "\"result\":\"win\",\"choices\":[{\"draws\":0,\"you_total\":21,\"house_total\":18,\"result\":"
     "\"win\"},{\"draws\":1,"},
    {"foresight solve --json --explain --strategy whole-deck --deck '6 7 5 6 10 7 2 8 4 2 5 8'", 0,
     "}]}],\"best\":[2,2,2,1,0,-1,1,1,1,1,0,0]}\n"},
    {"foresight solve --worksheet --deck 'A 9 K 9 5'", 0,
     "______\n\nCase 1: wins=___, losses=___, ties=___\n"},
    {"foresight gen --count 1 --cards 12 --seed 'Group A'", 0, "12 2 4 7 2 8 8 7 5 3 7 9 9"},
    {"foresight gen --count 1 --cards 12 --seed ' groupa'", 0, "12 2 4 7 2 8 8 7 5 3 7 9 9"},
    {"foresight blackjack --lesson 9", 0, "Deck 1: Where to begin"},
    {"foresight blackjack --lesson 10", 2, "--lesson cannot be 10; expected 1 to 9"},
    {"printf '# A\\n4 1 2 3 4\\n# B\\n4 5 6 7 8' >a; foresight blackjack a --lesson 2", 0,
     "Deck 1: B\n"},
    {"echo 4 1 2 3 4 >a; foresight blackjack a --lesson 2", 2,
     "--lesson cannot be 2; expected 1 to 1"},
    {"foresight gen --seed 12x", 2, "expected a word, or a whole number"},
    {"foresight solve --deck 1 2 3 4", 2, "go in quotes"},
    {"foresight blackjack --sight 3", 2, "--sight goes with --play"},
    {"foresight maxindex --level hard", 2, "classic, tight, long, lab, rigged-2"},
    {"foresight maxindex --size 1001", 2, "from 1 to 1000"},
    {"foresight maxindex --score 0", 2, "--score cannot be \"0\""},
    {"foresight odds --size 3", 2, "needs --size and --score"},
    {"foresight odds --seed 1 --sight 1 --strategy whole-deck", 2, "unknown option \"--strategy\""},
    {"foresight gen extra", 2, "unexpected argument"},
    {"foresight check blackjack", 2, "after --"},
    {"foresight check blackjack --timeout 0 -- true", 2, "--timeout cannot be"},
};

START_TEST(command_line_gives_expected_output_and_status)
{
    const struct shell_result run = shell_run("%s", command_cases[_i].line);
    ASSERT_CONTAINS(command_cases[_i].status == 0 ? run.out : run.err, command_cases[_i].expected);
    ck_assert_str_eq(command_cases[_i].status == 0 ? run.err : run.out, "");
    ck_assert_int_eq(run.status, command_cases[_i].status);
    shell_run_ok("test ! -e .local");
}

START_TEST(solve_prints_results_before_a_parse_error)
{
    const struct shell_result run = shell_run("echo 4 10 10 10 9 4 1 2 x | foresight solve 2>&1");
    ASSERT_CONTAINS(run.out, "Case 1: wins=1, losses=0, ties=0\n<stdin>:1:20: ");
}

START_TEST(walk_of_a_crash_ends_with_the_fault)
{
    shell_run_ok("printf 'find_max: lw $v0 ($zero)\\njr $ra\\n' >Lab5.asm");
    ASSERT_CONTAINS(
        shell_run_ok("foresight maxindex --walk --source Lab5.asm --call find_max | tail -n 1"),
        "uses the address 0x00000000");
}

START_TEST(each_command_has_help_with_an_example_that_runs)
{
    shell_run_ok("mkdir submissions && cp \"$SOURCE/tests/bench/contestant.c\" submissions");
    const char *help = shell_run_ok("foresight %s --help", commands[_i]->name);
    ASSERT_CONTAINS(help, commands[_i]->example);
    const char *wide = shell_run_ok("foresight %s --help | awk 'length > 80'", commands[_i]->name);
    ck_assert_str_eq(wide, "");
    const struct shell_result run = shell_run("%s", commands[_i]->example);
    ck_assert_int_eq(run.status,
                     commands[_i] == &check_command); /* its example checks a buggy program */
}

START_TEST(interactive_solve_prompts_once_and_keeps_valid_input)
{
    struct tty *tty = tty_start("foresight solve");
    tty_expect(tty, "End with 0.");
    tty_step(tty, "10 1 2 3 # so far" ENTER "4 5 x" ENTER, "<stdin>:2:5: \"x\" is not a card");
    tty_step(tty, "4 5 6 7 8 9 10 4 10 10" ENTER "10 9 oops" ENTER, "<stdin>:4:6: \"oops\"");
    tty_step(tty, "10 9" ENTER "0" ENTER, "Case 2: wins=1, losses=0, ties=0");
    tty_expect(tty, "Case 1: wins=0, losses=0, ties=2");
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
    ck_assert_ptr_null(strstr(strstr(tty->output.bytes, "End with 0.") + 1, "End with 0."));
}

START_TEST(solve_at_a_terminal_edits_and_recalls_lines)
{
    struct tty *tty = tty_start("foresight solve");
    tty_expect(tty, "End with 0.");
    tty_step(tty, "4 10 10 10 x" ENTER, "dropped");
    tty_step(tty, CSI_UP CTRL_H "9 0" ENTER, "Case 1: wins=1, losses=0, ties=0");
}

START_TEST(bootstrap_lists_missing_packages_when_sudo_fails)
{
    shell_run_ok(
        "mkdir bin && cp \"$SOURCE/bootstrap\" . && printf '#!/bin/sh\\necho 1000' >bin/id && "
        "for name in sudo apt-get pkg-config; do printf '#!/bin/sh\\nexit 1' >bin/$name; done "
        "&& chmod +x bin/*");
    const struct shell_result run = shell_run("PATH=$PWD/bin:$PATH sh bootstrap run");
    ASSERT_CONTAINS(run.err,
                    "please install these (the names are Debian's): libncurses-dev libedit-dev "
                    "libjansson-dev libutf8proc-dev libseccomp-dev\n");
    ASSERT_CONTAINS(run.err, "conda-forge");
    ck_assert_int_eq(run.status, 1);
}

void add_tests(void)
{
    ADD_TEST(sample_input_gives_the_sample_output);
    ADD_TABLE_TEST(command_line_gives_expected_output_and_status, command_cases);
    ADD_TEST(solve_prints_results_before_a_parse_error);
    ADD_TEST(walk_of_a_crash_ends_with_the_fault);
    for (int i = 0; commands[i] != nullptr; i++)
        add_loop_test(each_command_has_help_with_an_example_that_runs, i, i + 1);
    ADD_TEST(interactive_solve_prompts_once_and_keeps_valid_input);
    ADD_TEST(solve_at_a_terminal_edits_and_recalls_lines);
    ADD_TEST(bootstrap_lists_missing_packages_when_sudo_fails);
}
