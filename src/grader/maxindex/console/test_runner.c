#include "grader/maxindex/console/test_runner.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/string_list.h"
#include "base/text.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/console_strings.h"
#include "grader/maxindex/call_runner.h"
#include "grader/maxindex/console/reference_transcript.h"
#include "grader/maxindex/console/transcript_diff.h"
#include "grader/maxindex/rubric_items.h"
#include "mips/call_harness.h"
#include "mips/instrumentation.h"
#include "process/limit_monitor.h"

/* Enough for a program that recounts the array at each element. */
constexpr int BASE_STEP_BUDGET = 10000;
constexpr int STEPS_PER_VALUE_PAIR = 16;

static struct string_list build_environment(const struct maxindex_config *config)
{
    struct string_list variables = {};
    struct buffer array = {};
    array_format(&array, &config->array);
    string_list_append(&variables, "FORESIGHT_SCORE=%" PRId64, config->initial_score);
    string_list_append(&variables, "FORESIGHT_ARRAY=%s", array.bytes);
    buffer_free(&array);
    return variables;
}

void console_test_describe_config(struct buffer *out, const struct maxindex_config *config)
{
    struct string_list variables = build_environment(config);
    for (size_t i = 0; i < variables.count; i++) {
        const char *value = strchr(variables.items[i], '=') + 1;
        buffer_format(out, "%s%.*s", i > 0 ? " " : "", (int)(value - variables.items[i]),
                      variables.items[i]);
        text_append_shell_word(out, value);
    }
    string_list_free(&variables);
}

struct script {
    struct maxindex_config config;
    struct transcript transcript;
};

static struct script build_script(const struct check *check, size_t case_index)
{
    struct script script = {.config =
                                console_test_build_config(&console_test_cases[case_index],
                                                          check->settings->seed, REMOVAL_MARK)};
    script.transcript = transcript_generate(&script.config, console_test_cases[case_index].moves);
    /* A program that diverges from the script then quits, and does not loop at end of input. */
    if (!check->settings->requires_exact_output)
        buffer_append(&script.transcript.input, "3\n3\n3\n3\n");
    return script;
}

/* Sets `*missed_count`, unless it is nullptr, to the number of unmatched expected lines. */
static struct subprocess_result run_test_case(struct check *check, size_t case_index,
                                              enum input_mode input_mode, size_t *missed_count)
{
    struct script script = build_script(check, case_index);
    struct string_list environment = build_environment(&script.config);
    const struct subprocess_result run = check_run(
        check, lab_rubric_items[console_test_get_item(case_index)].name,
        (struct subprocess_input){&script.transcript.input, input_mode, environment.items});
    if (missed_count != nullptr) {
        struct transcript_diff diff =
            transcript_diff_compute(&script.transcript.output, &run.output);
        *missed_count = diff.expected.count - diff.matched_line_count;
        transcript_diff_free(&diff);
    }
    string_list_free(&environment);
    transcript_free(&script.transcript);
    return run;
}

/* Finds the best input mode. A program that opens a reader per answer needs typed input. */
static enum input_mode choose_input_mode(struct check *check, struct subprocess_result *best_run)
{
    enum input_mode best_mode = INPUT_MODE_PIPE;
    size_t min_missed_count;
    *best_run = run_test_case(check, LAB_BET, best_mode, &min_missed_count);
    for (enum input_mode input_mode = INPUT_MODE_LINE_BY_LINE;
         min_missed_count > 0 && input_mode < INPUT_MODE_COUNT; input_mode++) {
        size_t missed_count;
        struct subprocess_result run = run_test_case(check, LAB_BET, input_mode, &missed_count);
        subprocess_result_free(missed_count < min_missed_count ? best_run : &run);
        if (missed_count < min_missed_count) {
            *best_run = run;
            best_mode = input_mode;
            min_missed_count = missed_count;
        }
    }
    check_reset_hang_state(check, best_run);
    return best_mode;
}

static void run_with_command(struct check *check, struct subprocess_result runs[CONSOLE_TEST_COUNT])
{
    const enum input_mode input_mode = choose_input_mode(check, &runs[LAB_BET]);
    for (size_t case_index = 0; case_index < CONSOLE_TEST_COUNT && check_can_continue(check);
         case_index++) {
        if (case_index != LAB_BET)
            runs[case_index] = run_test_case(check, case_index, input_mode, nullptr);
        /* A program that hangs only after GAME OVER can still pass the other items. */
        if (runs[case_index].termination_reason == TERMINATION_TIMED_OUT &&
            strcasestr(buffer_get_text(&runs[case_index].output), CONSOLE_GAME_OVER) != nullptr)
            check_reset_hang_state(check, &runs[case_index]);
    }
}

static void run_with_simulator(struct check *check,
                               struct subprocess_result runs[CONSOLE_TEST_COUNT])
{
    struct mips_call calls[CONSOLE_TEST_COUNT];
    struct transcript transcripts[CONSOLE_TEST_COUNT];
    for (size_t case_index = 0; case_index < CONSOLE_TEST_COUNT; case_index++) {
        const struct script script = build_script(check, case_index);
        const struct maxindex_array *array = &script.config.array;
        transcripts[case_index] = script.transcript;
        calls[case_index] = (struct mips_call){
            .subroutine_index = SUBROUTINE_PLAY_GAME,
            .arguments = {(int32_t)script.config.initial_score, MIPS_ARRAY_ADDRESS},
            .score = (int32_t)script.config.initial_score,
            .input = script.transcript.input.bytes,
            .step_budget =
                (int32_t)(BASE_STEP_BUDGET + STEPS_PER_VALUE_PAIR * array->count * array->count),
        };
        memcpy(calls[case_index].values, array->values, array->count * sizeof *array->values);
    }
    struct mips_outcome *outcomes =
        call_runner_run_calls(check, "the console", lab_subroutines, calls, CONSOLE_TEST_COUNT);
    for (size_t case_index = 0; case_index < CONSOLE_TEST_COUNT; case_index++) {
        if (outcomes != nullptr)
            runs[case_index] = (struct subprocess_result){
                .termination_reason = outcomes[case_index].status == MIPS_CALL_FAULTED
                                          ? TERMINATION_SIMULATOR_FAULT
                                          : TERMINATION_EXITED,
                .output = outcomes[case_index].output,
                .error_output = outcomes[case_index].fault_message};
        transcript_free(&transcripts[case_index]);
    }
    free(outcomes);
}

void console_test_run_all(struct check *check, struct subprocess_result runs[CONSOLE_TEST_COUNT])
{
    for (size_t case_index = 0; case_index < CONSOLE_TEST_COUNT; case_index++)
        runs[case_index] =
            (struct subprocess_result){.termination_reason = TERMINATION_NOT_STARTED};
    if (check_is_mips(check))
        run_with_simulator(check, runs);
    else
        run_with_command(check, runs);
}
