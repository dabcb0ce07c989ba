/* The walk's recordings: the stored examples, and faulty solutions under spim. */

#include "base/assets.h"
#include "cli/check_options.h"
#include "grader/maxindex/walk_recorder.h"
#include "process/signal_deferral.h"
#include "support/runner.h"
#include "support/shell.h"
#include "support/tty.h"

#define SOLUTION "\"$SOURCE/tests/submissions/Lab5.asm\""
#define WALK "foresight maxindex --walk --plain --source Lab5.asm"

START_TEST(stored_trace_is_what_spim_reports)
{
    const struct walk_example *example = &walk_examples[_i];
    struct maxindex_array array = {.count = mips_get_array_length(walk_example_call.values)};
    memcpy(array.values, walk_example_call.values, sizeof walk_example_call.values);
    struct check_settings settings;
    struct recording recording;
    struct buffer problem = {};
    ck_assert(check_options_build_settings(&settings, "maxindex", "maxindex"));
    signal_deferral_begin();
    const bool is_recorded =
        walk_record(settings, &(struct walk_request){.example = example, .array = &array},
                    &recording, &problem);
    signal_deferral_end();
    ck_assert_msg(is_recorded, "%s", problem.bytes);
    ck_assert_msg(strcmp(recording.trace.bytes, asset_get_text(example->trace_path)) == 0,
                  "assets/%s should be:\n%s", example->trace_path, recording.trace.bytes);
    ck_assert_int_eq(recording.status, example->status);
    ck_assert_uint_le(recording.step_count, 40);
    recording_free(&recording);
    buffer_free(&problem);
}

static const char *const example_cases[][2] = {
    {"nested", "main has returned, with $v0 (143), as expected.\nNo violations.\n"},
    {"lost-s0", "with $v0 (50). The expected result is $v0 (143)."},
    {"lost-ra", "area returns with $ra (area, line 18), but must return to main, line 7. Nothing "
                "restored it after line 17 (jal square)."},
    {"lost-s0",
     "area returns with $s0 (7), but must restore 100. Nothing restored it after line 15"},
};

START_TEST(example_needs_no_spim)
{
    ASSERT_CONTAINS(
        shell_run_ok("program=$(command -v foresight); PATH= $program maxindex --walk --example %s",
                     example_cases[_i][0]),
        example_cases[_i][1]);
}

/* A sed script that breaks the solution, and what the command in check's report then prints. */
static const char *const fault_cases[][2] = {
    {"/@restore-ra/d",
     "make_bet returns with $ra (make_bet, line 171), but must return to the caller. "
     "Nothing restored it after line 170 (jal say)."},
    {"s/[$]t2/$s3/g", "must restore caller's $s3. Nothing restored it after line 183 (li $s3 -1)."},
    {"/@pop/s/12/8/",
     "but must restore 0x7fffe000. It was last changed by line 96 (addi $sp $sp 8)."},
    {"/@first-index/s/li.*/nop/", "$k0 is used, but no line has given it a value: line 191"},
    {"/@step/s/4/8/", "past the array's end"},
    {"/@value/s/move.*/sw $t2 4($sp)/",
     "find_max stores $t2 in its caller's part of the stack, at line 195"},
    {"141s/s6/t1/; 144s/s6/t1/",
     "$t1 is used, but a call need not preserve it, and it was overwritten "
     "during line 143 (jal find_max)."},
    {"/@step/s/4/1/", "uses the address 0x10010001, which is not a multiple of 4."},
    {"/@step/d", "The recording is cut after 50000 steps"},
    {"/@load/s/[$]a0/$zero/", "Lab5.asm line 185 (lw $t1 ($zero)) uses the address 0x00000000"},
};

START_TEST(command_in_the_report_shows_the_fault)
{
    shell_run_ok("sed '%s' " SOLUTION " >Lab5.asm", fault_cases[_i][0]);
    shell_run_ok(
        "MARS_JAR= foresight check maxindex --source Lab5.asm | sed -n 's/^ *Walk: *//p' | "
        "sort -u | sh >out");
    ASSERT_CONTAINS(shell_run_ok("grep -v '^Step' out; grep 'array.s end' out | head -n 1"),
                    fault_cases[_i][1]);
}

/* The solution's find_max does not write $t9, so check finds no fault. */
START_TEST(temporary_kept_across_a_call_is_a_violation)
{
    shell_run_ok("sed '141,145s/s6/t9/' " SOLUTION " >Lab5.asm");
    ASSERT_CONTAINS(shell_run_ok(WALK " --call make_bet | tail -n 1"),
                    "$t9 is used, but a call need not preserve it, and nothing set it after line "
                    "143 (jal find_max).");
}

static const char *const correct_cases[][2] = {
    {"", "Stores $t1 (-1) in array[1]."},
    {"--array '5 3 9'", "Stores $t1 (-1) in array[2]."},
    {"--call play_game", "Prints \"CHEATER!"},
    {"--call take_turn", "take_turn has returned, with $v0 (70), as expected."},
    {"--call find_max", "and $v1 (100000), as expected."},
    {"--call make_bet", "Reads the input into $v0 (30)."},
    {"--call find_max", "Tests $t1 (42) and $t2 (23), and does not branch to find_max_next."},
    {"--call print_array", "$a0 becomes &colon_text."},
    {"--call win_or_lose", "and does not branch to win_loop."},
};

START_TEST(correct_solution_has_no_violation)
{
    shell_run_ok("cp " SOLUTION " . && " WALK " %s >out", correct_cases[_i][0]);
    ck_assert_str_eq(shell_run_ok("tail -n 1 out"), "No violations.\n");
    write_file("expected", correct_cases[_i][1]);
    shell_run_ok("grep -qFf expected out");
}

static const char *const refusal_cases[][2] = {
    {"echo 'play_game: frob $t0' >Lab5.asm; " WALK, "cannot walk: Lab5.asm line 1"},
    {"printf 'play_game: add.s $f0 $f0 $f0\\njr $ra' >Lab5.asm; " WALK, "it needs MARS"},
    {"echo 'main: jr $ra' >Lab5.asm; " WALK, "has no label play_game"},
    {"yes nop | head -n 20000 | cat " SOLUTION " - >Lab5.asm; " WALK, "over 10000 lines"},
    {"cp " SOLUTION
     " .; program=$(command -v foresight); PATH= $program maxindex --walk --source .",
     "spim"},
    {WALK, "Lab5.asm: No such file"},
    {WALK " --call nothing", "find_max"},
    {"foresight maxindex --walk --call find_max", "--call goes with --source"},
    {"foresight maxindex --source Lab5.asm", "--source goes with --walk"},
};

START_TEST(unusable_request_is_refused_with_its_cause)
{
    const struct shell_result run = shell_run("%s", refusal_cases[_i][0]);
    ck_assert_int_ne(run.status, 0);
    ASSERT_CONTAINS(run.err, refusal_cases[_i][1]);
}

START_TEST(screen_steps_both_ways_over_a_call_and_to_a_violation)
{
    struct tty *tty = tty_start("foresight maxindex --walk --example lost-s0");
    tty_expect(tty, "1 violation · step 0 of 21");
    tty_step(tty, REPEAT(5, PGDN), "Calls area.");
    tty_expect_cursor_at(tty, "jal area");
    tty_expect(tty, "$ra: the caller");
    tty_step(tty, PRESS_NEXT, "$v0 becomes 50.");
    tty_step(tty, HOME REPEAT(6, RIGHT), "main › area");
    tty_step(tty, "f", "✗ area returns with $s0 (7)");
    tty_expect(tty, "✗15   lw $s0, 4($a0)");
    tty_step(tty, LEFT, "Frees 4 bytes");
    tty_step(tty, END, "The expected result is $v0 (143).");
    tty_expect(tty, "answer is just wrong");
    tty_step(tty, "!", "✗ area returns");
    tty_type(tty, PRESS_BACK);
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
    shell_run_ok("test ! -e .local");
}

static const char *const walk_arguments[] = {
    "--example nested",
    "--example lost-ra",
    "--example lost-s0",
    "--source " SOLUTION " --call make_bet",
};

START_TEST(no_step_is_truncated_at_the_minimum_size)
{
    struct tty *tty = tty_start("foresight maxindex --walk %s", walk_arguments[_i]);
    tty_expect(tty, "step 0 of");
    tty_resize(tty, 60, 20);
    tty_wait_for_redraw(tty);
    for (const char *screen;
         screen = tty_capture_frame(tty), strstr(screen, "That is the end") == nullptr;) {
        ASSERT_NOT_CONTAINS(screen, "…");
        tty_type(tty, RIGHT);
    }
}

START_TEST(lesson_opens_with_its_question)
{
    struct tty *tty = tty_start("foresight practice stack");
    tty_step(tty, "l", "There is only one $ra.");
}

START_TEST(large_screen_lists_the_earlier_steps)
{
    struct tty *tty = tty_start("foresight maxindex --walk");
    tty_expect(tty, "step 0 of");
    tty_resize(tty, 200, 55);
    tty_step(tty, REPEAT(6, RIGHT), "line 6      Calls area.");
}

void add_tests(void)
{
    add_loop_test(stored_trace_is_what_spim_reports, 0, WALK_EXAMPLE_COUNT);
    ADD_TABLE_TEST(example_needs_no_spim, example_cases);
    ADD_TABLE_TEST(command_in_the_report_shows_the_fault, fault_cases);
    ADD_TEST(temporary_kept_across_a_call_is_a_violation);
    ADD_TABLE_TEST(correct_solution_has_no_violation, correct_cases);
    ADD_TABLE_TEST(unusable_request_is_refused_with_its_cause, refusal_cases);
    ADD_TABLE_TEST(no_step_is_truncated_at_the_minimum_size, walk_arguments);
    ADD_TEST(lesson_opens_with_its_question);
    ADD_TEST(large_screen_lists_the_earlier_steps);
    ADD_TEST(screen_steps_both_ways_over_a_call_and_to_a_violation);
}
