/* `foresight check maxindex`, on console programs. */
#include "games/maxindex/engine/array.h"
#include "grader/check.h"
#include "process/subprocess.h"
#include "support/runner.h"
#include "support/shell.h"

START_TEST(correct_programs_pass_with_each_removal)
{
    static const char wrapper[] =
        "sh -c 'exec foresight maxindex --plain --array \"$FORESIGHT_ARRAY\" "
        "--score \"$FORESIGHT_SCORE\" \"$@\"' sh --removal";
    const char *removal = removal_names[_i];
    const char *report =
        shell_run_ok("foresight check maxindex --exact -- %s %s", wrapper, removal);
    ASSERT_CONTAINS(report, removal_descriptions[_i]);
    ASSERT_CONTAINS(report, "PASS: 12 of 12");
    shell_run_ok("foresight check maxindex --seed 8 -- %s %s --echo", wrapper, removal);
    shell_run_ok("foresight check maxindex --exact -- fake-maxindex %s", removal);
    shell_run_ok("foresight check maxindex -- fake-maxindex %s odd-spacing", removal);
    shell_run_ok("foresight check maxindex -- fake-maxindex %s decorates", removal);
    ck_assert_int_eq(
        shell_run("foresight check maxindex --exact -- fake-maxindex %s odd-spacing", removal)
            .status,
        1);
}

static const struct {
    const char *bug;
    const char *failed_items;
    const char *difference;
} bug_cases[] = {
    {"wins-at-200", "win", "Actual:   YOU'VE WON!"},
    {"no-game-over", "loss", "Actual:   (the end of the output)"},
    {"stale-range shift", "removal", "Expected: Valid indices for this array are 0 - 5."},
    {"stale-range swap", "removal", "one less than the array's present size"},
    {"takes-any-bet", "a bet that is too large", "Expected: Sorry, your bet exceeds"},
    {"refuses-all-in", "an all-in bet,loss", "Actual:   Sorry, your bet exceeds"},
    {"skips-first", "the maximum first,win", "Expected: Score! Index 0"},
    {"skips-last", "the maximum last,win", "Expected: Score! Index 5"},
    {"says-points", "the score", "Expected: 105 pts\n      Actual:   105 points"},
    {"says-correct", "the score", "Actual:   Correct: 4"},
    {"earns-the-score", "the score", "The amount earned is the bet."},
    {"loses-at-1", "loss", "The game is lost when the score reaches 0, and not before."},
    {"checks-once", "a bet that is too large", "Expected: Sorry, your bet exceeds"},
    {"win-skips-last", "win", "Actual:   YOU'VE WON!"},
    {"plays-on", "win", "The game goes on after GAME OVER."},
};

START_TEST(bug_fails_only_its_rubric_items)
{
    const struct shell_result run =
        shell_run("foresight check maxindex -- fake-maxindex %s", bug_cases[_i].bug);
    ck_assert_int_eq(run.status, 1);
    ASSERT_CONTAINS(run.out, bug_cases[_i].difference);
    write_file("report", run.out);
    ck_assert_str_eq(
        shell_run_ok("sed -n 's/   .*//; s/^FAIL  //p' report | paste -sd , - | tr -d '\\n'"),
        bug_cases[_i].failed_items);
}

static const struct {
    char *bug;
    const char *root_causes; /* "item<root cause" for each rubric item that has one */
} consequences[] = {
    {"refuses-all-in", "loss<all-in "},
    {"skips-first", "win<max-first "},
    {"skips-last", "win<max-last "},
    {"no-game-over", ""},
    {"says-points", ""},
};

START_TEST(consequent_failure_names_its_root_cause)
{
    static struct sandbox_policy policy = {.memory_limit_mib = DEFAULT_MEMORY_LIMIT_MIB};
    static struct check_settings settings = {
        .seed = 1, .timeout_seconds = 60, .sandbox_policy = &policy};
    struct error error;
    ck_assert(sandbox_policy_prepare(&policy, &error));
    ck_assert(assignment_find("maxindex", &settings.assignment, &error));
    settings.toolchain = toolchain_create();
    struct check_result result =
        check_command_line(&settings, (char *[]){"fake-maxindex", consequences[_i].bug, nullptr});
    ck_assert_str_eq(result_get_status_name(&result), "fail");
    struct buffer causes = {};
    for (size_t i = 0; i < result.item_count; i++) {
        const struct rubric_item *item = &result.items[i];
        if (item->root_cause != nullptr)
            buffer_format(&causes, "%s<%s ", item->spec->id, item->root_cause->id);
    }
    ck_assert_str_eq(buffer_get_text(&causes), consequences[_i].root_causes);
    buffer_free(&causes);
    result_free(&result);
}

START_TEST(program_with_a_new_reader_per_input_passes)
{
    /* Each dd reads all buffered input, and only its first line is used. */
    write_file("program", "trap '' PIPE\nmkfifo $TMPDIR/in$$\nfake-maxindex <$TMPDIR/in$$ &\n"
                          "while line=$(dd bs=8192 count=1 2>/dev/null | sed -n 1p); [ -n "
                          "\"$line\" ]; do echo $line; done >$TMPDIR/in$$\nwait");
    ASSERT_CONTAINS(shell_run_ok("foresight check maxindex --allow \"$BUILD\" -- sh program"),
                    "PASS: 12 of 12");
}

START_TEST(program_that_never_exits_fails_only_termination_items)
{
    ASSERT_CONTAINS(
        shell_run("foresight check maxindex --timeout 2 -- sh -c 'fake-maxindex; exec sleep 600'")
            .out,
        "FAIL: 9 of 12");
}

void add_tests(void)
{
    ADD_TABLE_TEST(correct_programs_pass_with_each_removal, removal_names);
    ADD_TABLE_TEST(bug_fails_only_its_rubric_items, bug_cases);
    ADD_TABLE_TEST(consequent_failure_names_its_root_cause, consequences);
    ADD_TEST(program_with_a_new_reader_per_input_passes);
    ADD_TEST(program_that_never_exits_fails_only_termination_items);
}
