/* The JSON, TAP and Gradescope reports, and the autograder script. */
#include <jansson.h>
#include <stddef.h>
#include <unistd.h>

#include "base/macros.h"
#include "support/runner.h"
#include "support/shell.h"

#define BUST_LOSES "-- fake-blackjack bust-loses"
#define PRINTS_BYTES "-- printf '\\033[2J<b>\\377\\000\"\\n'"

static json_t *parse_json(const char *text)
{
    json_error_t error;
    json_t *value = json_loads(text, 0, &error);
    ck_assert_msg(value != nullptr, "%s in %.500s", error.text, text);
    return value;
}

START_TEST(json_has_rubric_items_and_a_reproducible_case)
{
    json_t *report =
        parse_json(shell_run("foresight check blackjack --format json " BUST_LOSES).out);
    const char *cause;
    const char *input;
    const char *expected;
    const char *advice;
    int passed;
    int max_score;
    double score;
    ck_assert_int_eq(json_unpack(report, "{sb sF si s[s!] s[!] s[{sF}{ss ss ss}]}", "passed",
                                 &passed, "score", &score, "max_score", &max_score, "causes",
                                 &cause, "wrong_only_when", "points", "score", &score, "input",
                                 &input, "expected", &expected, "advice", &advice),
                     0);
    ck_assert(!passed && max_score == 100 && score == 10);
    ck_assert_str_eq(cause, "bust-loses");
    ASSERT_CONTAINS(advice, "The house draws to 17 even after you bust.");
    write_file("input", input);
    ASSERT_CONTAINS(shell_run_ok("foresight solve input"), expected);
    json_decref(report);
}

START_TEST(any_output_gives_valid_json)
{
    static const char *const formats[] = {"json", "gradescope"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const char *text =
            shell_run("foresight check blackjack --format %s " PRINTS_BYTES, formats[i]).out;
        ASSERT_CONTAINS(text, "^[[2J<b>\\\\xff^@\\\"");
        json_decref(parse_json(text));
    }
}

START_TEST(environment_error_has_no_score_in_any_format)
{
    ASSERT_CONTAINS(shell_run("foresight check blackjack --format json -- ./missing").out,
                    "\"score\":null");
    ASSERT_CONTAINS(shell_run("foresight check blackjack --format tap -- ./missing").out,
                    "Bail out!");
    ck_assert_str_eq(shell_run("foresight check blackjack --format gradescope -- ./missing").out,
                     "");
    ck_assert_str_eq(
        shell_run("foresight check blackjack --format gradescope --source missing").out, "");
}

static const char *const tap_runs[][2] = {
    {"-- fake-blackjack", "Result: PASS"},
    {BUST_LOSES, "Failed tests:  2-4"},
    {PRINTS_BYTES, "Failed tests:  1-4"},
};

START_TEST(prove_reads_the_tap)
{
    const char *output =
        shell_run("foresight check blackjack --format tap %s >report.tap; prove -e cat report.tap",
                  tap_runs[_i][0])
            .out;
    ASSERT_CONTAINS(output, tap_runs[_i][1]);
    ASSERT_NOT_CONTAINS(output, "Parse errors");
}

START_TEST(autograder_writes_results_in_a_mock_directory_tree)
{
    shell_run_ok(
        "mkdir -p site/source site/submission site/results && echo blackjack >site/source/game && "
        "sed 's/< 17/< 16/' \"$SOURCE/tests/submissions/class/right.py\" >site/submission/work.py "
        "&& "
        "cd site && bash \"$SOURCE/assets/gradescope/run_autograder\"");
    json_t *results = parse_json(shell_run_ok("cat site/results/results.json"));
    double sum = 0;
    for (size_t i = 0; i < json_array_size(json_object_get(results, "tests")); i++) {
        double score;
        double max_score;
        const char *text;
        ck_assert_int_eq(json_unpack(json_array_get(json_object_get(results, "tests"), i),
                                     "{ss sF sF ss ss!}", "name", &text, "score", &score,
                                     "max_score", &max_score, "output", &text, "status", &text),
                         0);
        ck_assert_str_eq(text, score == max_score ? "passed" : "failed");
        sum += score;
    }
    ck_assert_double_eq_tol(json_number_value(json_object_get(results, "score")), sum, 1e-6);
    ASSERT_CONTAINS(json_string_value(json_object_get(results, "output")), "house-stands-on-16");
    ck_assert_str_eq(json_string_value(json_object_get(results, "output_format")), "text");
    json_decref(results);
}

/* Leaves "site" with a correct submission, which first runs `prologue`. */
static json_t *run_autograder(const char *prologue)
{
    shell_run_ok(
        "mkdir -p site/source site/submission site/results && chmod o+x .. . && cd site && "
        "echo blackjack >source/game && echo \"%s\" | "
        "cat - \"$SOURCE/tests/submissions/class/right.py\" >submission/work.py && "
        "bash \"$SOURCE/assets/gradescope/run_autograder\"",
        prologue);
    return parse_json(shell_run_ok("cat site/results/results.json"));
}

START_TEST(autograder_writes_results_after_an_environment_error)
{
    shell_run_ok("mkdir -p site/source && echo malformed >site/source/rubric");
    json_t *results = run_autograder("");
    ASSERT_CONTAINS(json_string_value(json_object_get(results, "output")), "Not graded");
    json_decref(results);
}

START_TEST(autograder_stops_a_program_below_the_sites_memory_limit)
{
    /* Only the deck of 500 aces triggers the allocation, which takes a second per run. */
    json_decref(run_autograder(
        "import io, sys, time; text = sys.stdin.read(); sys.stdin = io.StringIO(text)\n"
        "if '500 1 1 1 1' in text: data = b'x' * (700 << 20); time.sleep(600)"));
    shell_run_ok("grep 'limit of 600 MiB' site/results/results.json");
}

/* With and without Landlock. Only root can change the user; otherwise the sandbox is tested. */
START_TEST(autograder_hides_source_and_results_from_the_student)
{
    if (_i == 1 && geteuid() == 0)
        shell_run_ok("mkdir -p site/source/bin && printf '#!/bin/sh\\n%%s exec %%s \"$@\"\\n' "
                     "\"ASAN_OPTIONS=verify_asan_link_order=0 FAKE_LANDLOCK_ABI=0 "
                     "LD_PRELOAD=$BUILD/tests/fakes/fake-landlock.so\" \"$BUILD/foresight\" "
                     ">site/source/bin/foresight && chmod +x site/source/bin/foresight");
    json_t *results =
        run_autograder("import os; assert os.getuid() != 0\n"
                       "for path in '$PWD/source/game', '$PWD/results/results.json':\n"
                       "    try: open(path); raise SystemExit(path)\n"
                       "    except PermissionError: pass");
    ck_assert_double_eq(json_number_value(json_object_get(results, "score")), 100);
    json_decref(results);
}

void add_tests(void)
{
    ADD_TEST(json_has_rubric_items_and_a_reproducible_case);
    ADD_TEST(any_output_gives_valid_json);
    ADD_TEST(environment_error_has_no_score_in_any_format);
    ADD_TABLE_TEST(prove_reads_the_tap, tap_runs);
    ADD_TEST(autograder_writes_results_in_a_mock_directory_tree);
    ADD_TEST(autograder_writes_results_after_an_environment_error);
    ADD_TEST(autograder_stops_a_program_below_the_sites_memory_limit);
    add_loop_test(autograder_hides_source_and_results_from_the_student, 0, 2);
}
