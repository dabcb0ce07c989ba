#include "grader/maxindex/walk_recorder.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/assets.h"
#include "base/macros.h"
#include "grader/maxindex/call_runner.h"
#include "grader/maxindex/checker.h"
#include "grader/maxindex/subroutines/unit_test_cases.h"
#include "grader/source_check.h"
#include "mips/spim_compat.h"
#include "mips/walk/violations.h"

struct recorder {
    const struct walk_request *request;
    struct recording *recording;
};

/* A wrong bet, a right one, and then option 3. */
static struct mips_call build_game_call(const struct walk_request *request, struct buffer *input)
{
    const size_t max_index = array_find_max_index(request->array, request->array->count);
    const int32_t points = MAX(request->score / 10, 1);
    buffer_format(input, "1\n%" PRId32 "\n%zu\n1\n%" PRId32 "\n%zu\n3\n", points,
                  (size_t)(max_index == 0), points, max_index);
    return unit_test_build_call(&(struct unit_test_case){SUBROUTINE_PLAY_GAME,
                                                         .score = request->score,
                                                         .input = input->bytes},
                                false);
}

static struct mips_call select_call(struct check *check, const struct walk_request *request,
                                    struct buffer *input)
{
    struct mips_call call;
    if (request->subroutine != nullptr) {
        struct cause_evidence evidence = {};
        maxindex_run_tests(check, &evidence);
        call = evidence.example_calls[*request->subroutine];
    } else {
        call =
            request->source_path != nullptr ? build_game_call(request, input) : walk_example_call;
        memset(call.values, 0, sizeof call.values);
        memcpy(call.values, request->array->values, request->array->count * sizeof *call.values);
    }
    if (request->source_path != nullptr)
        call.trace_limit = SHORT_TRACE_LIMIT;
    call.step_budget = INT32_MAX;
    return call;
}

static bool has_wrong_return(const struct recording *recording)
{
    const struct violation_list violations = violations_find(recording);
    return violations.count > 0 &&
           violations.items[violations.count - 1].kind == VIOLATION_WRONG_RETURN;
}

/* Of several programs in a directory, keeps the first, which is the likeliest. */
static void record_submission(struct check *check)
{
    const struct recorder *recorder = check->settings->context;
    const struct mips_subroutines subroutines =
        recorder->request->source_path != nullptr ? lab_subroutines : walk_example_subroutines;
    if (recorder->recording->step_count > 0)
        return;
    if (!check_is_mips(check)) {
        result_abort_grading(check->result, GRADING_NO_PROGRAM, "%s is not MIPS assembly",
                             check->submission->main_file->path);
        return;
    }
    struct buffer input = {};
    const struct mips_source *source = &check->submission->mips_source;
    struct mips_call call = select_call(check, recorder->request, &input);
    const char *name = subroutines.names[call.subroutine_index];
    if (check_can_continue(check) && !mips_has_subroutine(source, name))
        result_abort_grading(check->result, GRADING_NO_PROGRAM, "the text segment has no label %s",
                             name);
    call_runner_record_call(check, subroutines, &call, recorder->recording);
    /* A wrong return explains the truncation. Any other truncated call may only be long. */
    if (call.trace_limit == SHORT_TRACE_LIMIT &&
        recorder->recording->status == MIPS_CALL_TRUNCATED &&
        !has_wrong_return(recorder->recording)) {
        call.trace_limit = RECORDING_MAX_STEPS;
        call_runner_record_call(check, subroutines, &call, recorder->recording);
    }
    buffer_free(&input);
}

static struct check_result check_example(const struct check_settings *settings,
                                         const struct walk_example *example)
{
    struct source_files *files = alloc_zeroed(1, sizeof *files);
    struct source_file *file = &files->items[files->count++];
    *file = (struct source_file){alloc_copy_string(strchr(example->source_path, '/') + 1),
                                 LANGUAGE_MIPS, .is_utf8 = true};
    buffer_append(&file->original, asset_get_text(example->source_path));
    buffer_append(&file->text, file->original.bytes);
    buffer_append(&file->code, file->original.bytes);
    const struct check_result result = check_program(settings, files, file, nullptr);
    source_files_free(files);
    free(files);
    return result;
}

bool walk_record(struct check_settings settings, const struct walk_request *request,
                 struct recording *recording, struct buffer *problem)
{
    struct assignment assignment = maxindex_assignment;
    assignment.run_tests = record_submission;
    settings.assignment = &assignment;
    settings.context = &(struct recorder){request, recording};
    settings.mars_jar_path = nullptr;
    *recording = (struct recording){};
    struct check_result result = request->source_path != nullptr
                                     ? check_source(&settings, request->source_path)
                                     : check_example(&settings, request->example);
    const char *reason = buffer_get_text(&result.abort_reason);
    const char *advice = strstr(reason, SPIM_ADVICE);
    if (advice != nullptr)
        buffer_format(problem, "%.*sit needs MARS, and the walk runs only under spim",
                      (int)(advice - reason), reason);
    else
        buffer_append(problem, *reason != '\0' ? reason : "the subroutine ran no line");
    result_free(&result);
    if (recording->step_count > 0)
        return true;
    recording_free(recording);
    return false;
}
