#include "grader/maxindex/subroutines/violation_advice.h"

#include "grader/maxindex/call_runner.h"
#include "mips/walk/violations.h"
#include "mips/walk/walk_text.h"

static void append_first_violation(struct buffer *advice, struct check *check,
                                   struct mips_call call)
{
    struct recording recording = {};
    call.trace_limit = SHORT_TRACE_LIMIT;
    call_runner_record_call(check, lab_subroutines, &call, &recording);
    const struct violation_list violations = violations_find(&recording);
    if (violations.count > 0) {
        buffer_format(advice, "%sCalling convention: ", advice->length > 0 ? " " : "");
        walk_text_append_violation(advice, &recording, &violations.items[0]);
    }
    recording_free(&recording);
}

void violation_advice_add(const struct check *check, const struct cause_evidence *evidence)
{
    if (!check_is_mips(check) || check->settings->mars_jar_path != nullptr)
        return;
    /* A separate result, so that an error in a trace cannot abort the grading. */
    struct check_result trace_result = {};
    struct check trace_check = *check;
    trace_check.result = &trace_result;
    for (size_t i = 0; i < LAB_GRADED_SUBROUTINE_COUNT; i++) {
        struct rubric_item *item = &check->result->items[LAB_PLAY_GAME + i];
        if (item->status == RUBRIC_ITEM_FAIL && !item->is_unimplemented)
            append_first_violation(&item->failure.advice, &trace_check, evidence->example_calls[i]);
    }
    result_free(&trace_result);
}
