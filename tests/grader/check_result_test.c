/* The fields of a check result, and rubric files. */
#include <string.h>

#include "grader/blackjack/checker.h"
#include "grader/check.h"
#include "grader/check_result.h"
#include "grader/maxindex/checker.h"
#include "grader/rubric.h"
#include "process/limit_monitor.h"
#include "support/runner.h"
#include "support/shell.h"

static struct check_result check_fake(const struct assignment *assignment, const char *program,
                                      const char *bug)
{
    static struct sandbox_policy policy = {.memory_limit_mib = DEFAULT_MEMORY_LIMIT_MIB};
    struct error error;
    ck_assert(sandbox_policy_prepare(&policy, &error));
    const struct check_settings settings = {.assignment = assignment,
                                            .seed = 1,
                                            .timeout_seconds = 10,
                                            .sandbox_policy = &policy,
                                            .toolchain = toolchain_create()};
    return check_command_line(&settings, (char *[]){(char *)program, (char *)bug, nullptr});
}

START_TEST(result_has_failing_case_and_cause)
{
    struct check_result result = check_fake(&blackjack_assignment, "fake-blackjack", "bust-loses");
    ck_assert(!result_has_passed(&result));
    ck_assert(result_get_score(&result) > 10 && result_get_score(&result) < 90 &&
              result_get_max_score(&result) == 100);
    ck_assert(result.items[0].status == RUBRIC_ITEM_PASS &&
              result.items[1].status == RUBRIC_ITEM_FAIL);
    ck_assert_uint_eq(result.cause_count, 1);
    ck_assert_str_eq(result.causes[0].name, "bust-loses");

    const struct failure *failure = &result.items[1].failure;
    write_file("input", failure->input.bytes);
    const char *correct_output = shell_run_ok("foresight solve input");
    ASSERT_CONTAINS(correct_output, failure->expected.bytes);
    ASSERT_NOT_CONTAINS(correct_output, failure->actual.bytes);
    result_free(&result);
}

START_TEST(rubric_items_after_a_crash_are_scored)
{
    struct check_result result =
        check_fake(&blackjack_assignment, "fake-blackjack", "crashes-at-500");
    ck_assert(result.items[1].status == RUBRIC_ITEM_FAIL &&
              result.items[2].status == RUBRIC_ITEM_PASS);
    ck_assert_int_eq(result.items[1].failure.abnormal_run.termination_reason, TERMINATION_CRASHED);
    result_free(&result);
}

START_TEST(one_maxindex_bug_fails_one_rubric_item)
{
    struct check_result result = check_fake(&maxindex_assignment, "fake-maxindex", "no-game-over");
    ck_assert(result_get_score(&result) == 90 && result_get_max_score(&result) == 100);
    ck_assert_str_eq(result.items[11].spec->id, "loss");
    ck_assert_str_eq(result.items[11].failure.actual.bytes, "(the end of the output)");
    result_free(&result);
}

static const char *const rubrics[][2] = {
    {"samples 5\\nvalidation 2.5\\n", "Score: 5 of 7.5."},
    {"\\357\\273\\277id,weight\\r\\n\"Samples\",5\\r\\n\\r\\nvalidation;2.5 # why not\\r\\n",
     "Score: 5 of 7.5."},
    {"samples: 5\\rvalidation\\t2.5", "Score: 5 of 7.5."},
    {"samples 5\\nsample 2", "rubric:2:1: unknown point \"sample\""},
    {"samples 5\\nsamples 2", "rubric:2:1: samples is given twice"},
    {"samples -5", "rubric:1:9: expected the weight of samples"},
    {"samples", "expected the weight of samples"},
    {"Rubric for lab 2\\npoint,weight\\nsamples,10\\nvalidation,90\\nTotal,100\\n",
     "Score: 10 of 100."},
    {"Kriterium;Punkte\\nsamples;5\\nvalidation;2,5\\nSumme;7,5\\n", "Score: 5 of 7.5."},
    {"sep=;\\nsamples;2,5\\nvalidation;7,5\\n", "Score: 2.5 of 10."},
    {"samples,\"2,5\"\\nvalidation 7,5\\n", "Score: 2.5 of 10."},
    {",point,weight\\n0,samples,5\\n1,validation,2.5\\n", "Score: 5 of 7.5."},
    {"samples,2,5", "rubric:1:9: the comma in \"2,5\" may be a decimal comma or a delimiter"},
    {"samples;about,10", "but found \"about\""},
    {"samples;1,000", "may be a decimal comma or a thousands separator"},
    {"samples 5\\nTotal 100", "rubric:2:1: the total is 100; expected 5"},
    {"sample 10\\nvalidation 5", "rubric:1:1: unknown point \"sample\""},
    {"samples,5\\n#NV,5", "rubric:2:1: \"#NV\" is a spreadsheet error cell"},
    {"samples;#WERT!", "rubric:1:9: \"#WERT!\" is a spreadsheet error cell"},
    {"samples 5\\nmanual id 5", "rubric:2:8: manual.csv has its own column \"id\""},
    {"samples 0", "gives no point a weight"},
    {"\\377\\376s\\000", "save it as UTF-8"},
};

START_TEST(rubric_is_parsed_or_rejected_with_a_position)
{
    const struct shell_result run = shell_run(
        "printf '%s' >rubric; foresight check blackjack --rubric rubric -- fake-blackjack 2>&1",
        rubrics[_i][0]);
    ASSERT_CONTAINS(run.out, rubrics[_i][1]);
    ck_assert_int_eq(run.status, strstr(rubrics[_i][1], "Score") != nullptr ? 1 : 2);
}

START_TEST(every_built_in_rubric_adds_up_to_100)
{
    for (size_t i = 0; assignments[i] != nullptr; i++) {
        for (enum built_in_rubric rubric = 0; rubric < RUBRIC_COUNT; rubric++) {
            double sum = 0;
            for (size_t index = 0; index < assignments[i]->item_specs.count -
                                               assignments[i]->item_specs.optional_count;
                 index++)
                sum += assignments[i]->item_specs.rows[index].weights[rubric];
            ck_assert(sum == 100);
        }
    }
}

void add_tests(void)
{
    ADD_TEST(result_has_failing_case_and_cause);
    ADD_TEST(rubric_items_after_a_crash_are_scored);
    ADD_TEST(one_maxindex_bug_fails_one_rubric_item);
    ADD_TABLE_TEST(rubric_is_parsed_or_rejected_with_a_position, rubrics);
    ADD_TEST(every_built_in_rubric_adds_up_to_100);
}
