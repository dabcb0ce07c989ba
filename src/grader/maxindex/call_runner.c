#include "grader/maxindex/call_runner.h"

#include "grader/submission/mips_errors.h"
#include "mips/step_report.h"

struct run_context {
    struct check *check;
    const char *activity;
};

static bool run_simulator(void *context, const struct buffer *input, struct subprocess_result *run)
{
    const struct run_context *run_context = context;
    struct check *check = run_context->check;
    if (!check_can_continue(check))
        return false;
    /* The step budget ends infinite loops, so an earlier timeout only means a long run. */
    check_reset_hang_state(check, nullptr);
    *run = check_run(check, run_context->activity, (struct subprocess_input){.text = input});
    return true;
}

struct mips_outcome *call_runner_run_calls(struct check *check, const char *activity,
                                           struct mips_subroutines subroutines,
                                           const struct mips_call *calls, size_t call_count)
{
    const struct mips_simulator simulator = {check->submission->sandbox, run_simulator,
                                             &(struct run_context){check, activity}};
    struct mips_error error = {};
    struct mips_outcome *outcomes = mips_harness_run_calls(
        &simulator, &check->submission->mips_source, subroutines, calls, call_count, &error);
    result_record_mips_error(check->result, &error);
    mips_error_free(&error);
    if (check_can_continue(check))
        return outcomes;
    mips_outcomes_free(outcomes, call_count);
    return nullptr;
}

void call_runner_record_call(struct check *check, struct mips_subroutines subroutines,
                             const struct mips_call *call, struct recording *recording)
{
    constexpr size_t PROGRAM_OUTPUT_BYTES = 1 << 20;
    if (!check_can_continue(check))
        return;
    check->has_excessive_output = false;
    check->program.output_limit_bytes =
        (RECORDING_MAX_STEPS + 1) * MIPS_STEP_REPORT_SIZE + PROGRAM_OUTPUT_BYTES;
    struct mips_outcome *outcome =
        call_runner_run_calls(check, "tracing a call", subroutines, call, 1);
    if (outcome != nullptr) {
        recording_free(recording);
        *recording = recording_create(&check->submission->mips_source, subroutines, call, outcome);
    }
    mips_outcomes_free(outcome, 1);
}
