/* What a student's program controls: its source, its output and its trace. */
#include <jansson.h>

#include "base/assets.h"
#include "base/buffer.h"
#include "fuzz/targets.h"
#include "games/maxindex/engine/game_config.h"
#include "grader/blackjack/format_checks.h"
#include "grader/blackjack/output_parser.h"
#include "grader/blackjack/test_run.h"
#include "grader/check_result.h"
#include "grader/maxindex/console/reference_transcript.h"
#include "grader/maxindex/console/test_cases.h"
#include "grader/maxindex/console/transcript_diff.h"
#include "grader/maxindex/rubric_items.h"
#include "grader/report/json_values.h"
#include "mips/instrumentation.h"
#include "mips/source_loader.h"
#include "mips/spim_compat.h"
#include "mips/walk/examples.h"
#include "mips/walk/recording.h"
#include "mips/walk/violations.h"
#include "mips/walk/walk_text.h"

/* A submission's output, parsed as blackjack answers and as a max-index transcript. */
bool fuzz_output(const char *bytes, size_t length)
{
    struct buffer output = {};
    buffer_append_bytes(&output, bytes, length);
    struct answer_list answers = output_parse_answers(&output);
    for (size_t i = 0; i < answers.count; i++)
        check_invariant(answer_list_get_text(&answers, i).length <= length,
                        "an answer is part of the output");
    struct rubric_item item = {};
    format_check_prompt(&(struct test_run){.answers = answers, .deck_count = 3}, &item);
    failure_free(&item.failure);

    const struct maxindex_config config =
        console_test_build_config(&console_test_cases[LAB_REMOVAL], 1, REMOVAL_MARK);
    struct transcript transcript =
        transcript_generate(&config, console_test_cases[LAB_REMOVAL].moves);
    struct transcript_diff diff = transcript_diff_compute(&transcript.output, &output);
    check_invariant(diff.mismatch_count + diff.matched_line_count >= diff.expected.count,
                    "each line is matched or missed");
    for (size_t i = 0; i < diff.mismatch_count; i++) {
        struct failure failure = {};
        line_mismatch_explain(&diff.mismatches[i], &failure);
        json_decref(json_create_text(&failure.actual));
        failure_free(&failure);
    }
    const bool accepted = answers.count + diff.matched_line_count > 0;
    transcript_diff_free(&diff);
    transcript_free(&transcript);
    answer_list_free(&answers);
    buffer_free(&output);
    return accepted;
}

bool fuzz_mips(const char *bytes, size_t length)
{
    struct buffer text = {};
    buffer_append_bytes(&text, bytes, length);
    const struct mips_file file = {"Lab5.asm", buffer_get_text(&text)};
    struct mips_error error = {};
    struct mips_source source = {.is_for_spim = length % 2 == 0};
    struct buffer copy = {};
    const bool is_read = mips_source_load(&source, &file, 1, 0, &error);
    const bool accepted = is_read && spim_validate_source(&source, MIPS_GIVEN_LABELS, &error) &&
                          spim_validate_syscalls(&source, &error);
    check_invariant(accepted || error.message.length > 0, "a rejection has a reason");
    if (is_read) {
        for (size_t i = 0; i < source.line_count; i++)
            check_invariant(mips_instruction_decode(&source.lines[i]).data_register <
                                MIPS_REGISTER_COUNT,
                            "a register number is in range");
        mips_instrument_with_driver(&copy, &source, lab_subroutines, RECORDING_MAX_STEPS);
        mips_instrument_program(&copy, &source, false);
        mips_find_source_line(&copy, &source, length);
    }
    buffer_free(&copy);
    mips_source_free(&source);
    buffer_free(&text);
    mips_error_free(&error);
    return accepted;
}

static void describe_recording(const struct recording *recording)
{
    struct buffer text = {};
    for (size_t i = 0; i < recording->step_count; i++)
        walk_text_append_step(&text, recording, i);
    const struct violation_list violations = violations_find(recording);
    for (size_t i = 0; i < violations.count; i++) {
        check_invariant(violations.items[i].cause_step < recording->step_count,
                        "a violation is caused by a recorded step");
        walk_text_append_violation(&text, recording, &violations.items[i]);
    }
    walk_text_append_ending(&text, recording);
    buffer_free(&text);
}

/* A program can print lines of the trace itself, so the walk must accept any text. */
bool fuzz_trace(const char *bytes, size_t length)
{
    const struct mips_file file = {"Lab5.asm",
                                   asset_get_text(walk_examples[WALK_NESTED].source_path)};
    struct mips_source source = {.is_for_spim = true};
    check_invariant(mips_source_load(&source, &file, 1, 0, &(struct mips_error){}),
                    "the example loads");
    struct mips_outcome outcome = {.status = length % (MIPS_CALL_TRUNCATED + 1)};
    buffer_append_bytes(&outcome.trace, bytes, length);
    struct recording recording =
        recording_create(&source, walk_example_subroutines, &walk_example_call, &outcome);
    const bool has_call = recording.call_count > 1;
    if (recording.step_count > 0)
        describe_recording(&recording);
    recording_free(&recording);
    buffer_free(&outcome.trace);
    mips_source_free(&source);
    return has_call;
}
