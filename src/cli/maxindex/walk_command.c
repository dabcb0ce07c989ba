#include "cli/maxindex/walk_command.h"

#include "base/name_table.h"
#include "base/text.h"
#include "cli/check_options.h"
#include "cli/command.h"
#include "cli/slide_export.h"
#include "cli/tui_launcher.h"
#include "grader/maxindex/walk_recorder.h"
#include "mips/walk/walk_text.h"
#include "process/signal_deferral.h"
#include "ui/maxindex/debugger/walk_screen.h"
#include "ui/render/slide_recorder.h"

#define COMMAND_NAME "maxindex"

static struct {
    bool walk;
    const char *source;
    const char *call;
    const char *example;
    const char *slides;
    bool no_sandbox;
} option_values;

static void list_examples(struct buffer *out)
{
    for (size_t i = 0; i < WALK_EXAMPLE_COUNT; i++)
        option_append_help_entry(out, walk_examples[i].name, walk_examples[i].title);
}

static void list_subroutines(struct buffer *out)
{
    for (size_t i = 0; i < LAB_GRADED_SUBROUTINE_COUNT; i++)
        buffer_format(out, "  %s\n", lab_subroutines.names[i]);
}

const struct option_spec walk_options[] = {
    {.name = "walk",
     .help = "step through real MIPS code, with the stack",
     .flag = &option_values.walk},
    {.name = "source",
     .value = "PATH",
     .help = "with --walk, your own Lab5.asm",
     .text = &option_values.source},
    {.name = "call",
     .value = "NAME",
     .help = "with --source, one subroutine, on its failing call",
     .text = &option_values.call,
     .list_names = list_subroutines},
    {.name = "example",
     .value = "NAME",
     .help = "with --walk, a built-in example (default nested)",
     .text = &option_values.example,
     .list_names = list_examples},
    SLIDES_OPTION(&option_values.slides),
    {.name = "no-sandbox",
     .help = "with --walk, let spim do whatever you can",
     .flag = &option_values.no_sandbox},
    {},
};

bool walk_is_requested(void)
{
    return option_values.walk;
}

const char *walk_find_dependent_option(void)
{
    for (const struct option_spec *spec = walk_options + 1; spec->name != nullptr; spec++) {
        if (spec->text != nullptr ? *spec->text != nullptr : *spec->flag)
            return spec->name;
    }
    return nullptr;
}

/* Fills in `request` from the options. `subroutine` is the storage for its subroutine. */
static bool parse_request(struct walk_request *request, enum lab_subroutine *subroutine,
                          const struct maxindex_array *array, int64_t score, struct error *error)
{
    static const struct maxindex_array default_array = {{21, 44, 7}, 3};
    *request = (struct walk_request){option_values.source,
                                     .array = array != nullptr ? array : &default_array,
                                     .score = (int32_t)score};
    if (option_values.source != nullptr && option_values.example != nullptr)
        return FAIL(error, "give --source or --example, but not both");
    if (option_values.call != nullptr && (option_values.source == nullptr || array != nullptr))
        return FAIL(error, "--call goes with --source, and uses the array of check's own call");
    if (request->array->count < 2 || request->array->count >= MIPS_ARRAY_CAPACITY || score < 2 ||
        score > INT32_MAX / 2)
        return FAIL(error, "--walk needs 2 values to %d, and 2 points to %d",
                    MIPS_ARRAY_CAPACITY - 1, INT32_MAX / 2);
    struct name_list examples = {.category = "example"};
    for (size_t i = 0; i < WALK_EXAMPLE_COUNT; i++)
        name_list_append(&examples, walk_examples[i].name);
    size_t index = WALK_NESTED;
    if (option_values.example != nullptr &&
        !name_list_find(&examples, option_values.example, &index, error))
        return false;
    request->example = &walk_examples[index];
    if (option_values.call == nullptr)
        return true;
    request->subroutine = subroutine;
    const struct name_table subroutines = {"subroutine", lab_subroutines.names,
                                           LAB_GRADED_SUBROUTINE_COUNT};
    const bool is_found = name_table_find(subroutines, option_values.call, &index, error);
    *subroutine = (enum lab_subroutine)index;
    return is_found;
}

static bool record_under_spim(const struct walk_request *request, struct recording *recording)
{
    struct check_settings settings;
    if (option_values.no_sandbox)
        check_options_disable_sandbox();
    if (!check_options_build_settings(&settings, COMMAND_NAME, COMMAND_NAME))
        return false;
    struct buffer cause = {};
    signal_deferral_begin();
    const bool is_recorded = walk_record(settings, request, recording, &cause);
    signal_deferral_end();
    if (!is_recorded)
        output_print_diagnostic("foresight: cannot walk: %s", cause.bytes);
    buffer_free(&cause);
    return is_recorded;
}

static enum exit_status print_recording(const struct recording *recording)
{
    struct buffer line = {};
    struct buffer out = {};
    for (size_t i = 0; i < recording->step_count; i++) {
        if (i > 0) {
            buffer_format(&line, "Step %zu, line %zu: ", i,
                          recording_get_line(recording, i)->number);
            walk_text_append_statement(&line, recording_get_line(recording, i), false);
            buffer_append(&line, " | ");
        }
        walk_text_append_step(&line, recording, i);
        text_append_escaped(&out, line.bytes, line.length);
        buffer_append(&out, "\n");
        buffer_truncate(&line, 0);
        output_drain_buffer(&out);
    }
    walk_text_append_ending(&line, recording);
    const struct violation_list violations = violations_find(recording);
    const bool has_finished =
        recording->status == MIPS_CALL_RETURNED || recording->status == MIPS_CALL_EXITED;
    buffer_append(&line, has_finished && violations.count == 0 ? "\nNo violations.\n" : "\n");
    for (size_t i = 0; i < violations.count; i++) {
        buffer_format(&line, "Violation at step %zu: ", violations.items[i].step_index);
        walk_text_append_violation(&line, recording, &violations.items[i]);
        buffer_append(&line, "\n");
    }
    text_append_escaped_lines(&out, line.bytes, line.length);
    buffer_free(&line);
    return output_write_and_free(&out);
}

static enum exit_status show_recording(const struct recording *recording, const char *conclusion,
                                       bool is_plain, struct operands operands)
{
    struct error reason;
    if (option_values.slides != nullptr) {
        slide_recorder_start(tui_get_options());
        walk_screen_show(recording, conclusion);
        return slide_export_write(option_values.slides, WALK_LESSON);
    }
    if (is_plain)
        return print_recording(recording);
    if (!tui_is_available(operands, &reason)) {
        tui_report_fallback(&reason);
        return print_recording(recording);
    }
    tui_open();
    walk_screen_show(recording, conclusion);
    return tui_close();
}

enum exit_status walk_command_run(const struct maxindex_array *array, int64_t score, bool is_plain,
                                  struct operands operands)
{
    struct walk_request request;
    enum lab_subroutine subroutine;
    struct error error;
    if (is_plain && option_values.slides != nullptr)
        return command_report_usage_error(COMMAND_NAME, "give --plain or --slides, but not both");
    if (!parse_request(&request, &subroutine, array, score, &error))
        return command_report_usage_error(COMMAND_NAME, "%s", error.cause);
    const bool is_example = request.source_path == nullptr;
    struct recording recording;
    if (is_example && array == nullptr)
        recording = walk_example_load(request.example);
    else if (!record_under_spim(&request, &recording))
        return STATUS_FAILED;
    const enum exit_status status = show_recording(
        &recording, is_example ? request.example->conclusion : nullptr, is_plain, operands);
    recording_free(&recording);
    return status;
}
