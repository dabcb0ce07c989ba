/* assets/mips/driver.asm implements the other side of this protocol, and specifies it. */
#include "mips/call_harness.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "mips/simulator.h"
#include "mips/source_loader.h"
#include "mips/spim_compat.h"
#include "mips/step_report.h"
#include "process/limit_monitor.h"
#include "process/subprocess.h"

#define CALL_SEPARATOR "-1234567890\n"

/* Junk values are invalid addresses, and small enough that their sums do not overflow. */
constexpr int JUNK_BASE = 0x00a00001;
constexpr int JUNK_STRIDE = 0x1010;

/* The letter after MIPS_REPORT_PREFIX. Any other reports an exit. */
enum {
    REPORT_BEGIN = 'B',
    REPORT_ENTRY = 'C',
    REPORT_FAULT = 'F',
    REPORT_RETURN = 'R',
    REPORT_STEP = 'S',
    REPORT_TRUNCATION = 'T',
};

enum fault {
    FAULT_LOAD = 4,
    FAULT_STORE,
    FAULT_FETCH,
    FAULT_BUS,
    FAULT_SYSCALL,
    FAULT_BREAK,
    FAULT_OVERFLOW = 12,
    FAULT_INFINITE_LOOP = 32,
    FAULT_INPUT_EXHAUSTED,
    FAULT_BAD_RETURN_ADDRESS,
    FAULT_UNKNOWN_SYSCALL,
};

int32_t mips_get_junk_value(int number)
{
    return JUNK_BASE + number * JUNK_STRIDE;
}

static int32_t get_initial_register_value(const struct mips_call *call, int number)
{
    const int argument = number - REGISTER_A0;
    if (argument >= 0 && argument < MIPS_ARGUMENT_COUNT && call->arguments[argument] != MIPS_UNUSED)
        return call->arguments[argument];
    return call->junk_registers & REGISTER_SET(number) ? mips_get_junk_value(number) : 0;
}

const char *mips_find_junk_register(int32_t value)
{
    const int64_t number = ((int64_t)value - JUNK_BASE + JUNK_STRIDE / 2) / JUNK_STRIDE;
    const bool has_junk = (number >= REGISTER_V0 && number <= REGISTER_K1) || number == REGISTER_FP;
    return has_junk ? mips_get_register_name((int)number) : nullptr;
}

size_t mips_get_array_length(const int32_t *values)
{
    size_t length = 0;
    while (values[length] != 0)
        length++;
    return length;
}

static void serialize_call(struct buffer *input, size_t call_index, const struct mips_call *call)
{
    const size_t length = mips_get_array_length(call->values);
    const size_t result_count = call->stub_set != 0 ? MIPS_MAX_SUBROUTINES : 0;
    buffer_format(input, CALL_SEPARATOR "%zu\n%zu\n%d\n%u\n%zu\n", call_index,
                  call->subroutine_index, call->step_budget, call->stub_set,
                  MIPS_RESULT_COUNT * result_count);
    for (size_t i = 0; i < result_count; i++)
        buffer_format(input, "%d\n%d\n", call->stub_results[i][0], call->stub_results[i][1]);
    buffer_format(input, "%d\n%zu\n", call->score, length);
    for (size_t i = 0; i < length; i++)
        buffer_format(input, "%d\n", call->values[i]);
    for (int i = REGISTER_V0; i <= REGISTER_K1; i++)
        buffer_format(input, "%d\n", get_initial_register_value(call, i));
    buffer_format(input, "%d\n%s", get_initial_register_value(call, REGISTER_FP),
                  call->input != nullptr ? call->input : "");
}

struct report_parser {
    const struct mips_source *source;
    struct mips_error *error;
    const struct mips_call *calls;
    struct mips_outcome *outcomes;
    size_t call_count;
    size_t call_index; /* index of the first unfinished call */
    bool is_call_started;
    char *next; /* cursor in the simulator's output */
    struct mips_subroutines subroutines;
};

static int32_t read_number(struct report_parser *parser)
{
    const bool is_present = *parser->next != '\n';
    const int32_t number = is_present ? (int32_t)strtol(parser->next, &parser->next, 10) : 0;
    parser->next += *parser->next == ' ';
    return number;
}

static void read_return(struct report_parser *parser, struct mips_outcome *outcome)
{
    outcome->status = MIPS_CALL_RETURNED;
    outcome->v0 = read_number(parser);
    outcome->v1 = read_number(parser);
    for (int i = 0; i < MIPS_SAVED_REGISTER_COUNT; i++) {
        if (read_number(parser) !=
            get_initial_register_value(&parser->calls[parser->call_index], REGISTER_S0 + i))
            outcome->changed_saved_registers |= 1U << i;
    }
    outcome->stack_pointer_delta = read_number(parser);
    outcome->overwrote_stack = read_number(parser) > 0;
    for (size_t i = 0; i < MIPS_ARRAY_CAPACITY; i++)
        outcome->values[i] = read_number(parser);
}

/* An address in the array is in range, so only its alignment can cause a fault. */
static bool is_misaligned_in_array(int32_t address)
{
    return address >= MIPS_ARRAY_ADDRESS &&
           address < MIPS_ARRAY_ADDRESS + MIPS_ARRAY_CAPACITY * MIPS_WORD_SIZE &&
           address % MIPS_WORD_SIZE != 0;
}

static void explain_fault(struct buffer *out, enum fault fault, int32_t value)
{
    switch (fault) {
    case FAULT_LOAD:
    case FAULT_STORE:
    case FAULT_FETCH:
    case FAULT_BUS:
        buffer_format(out, "uses the address 0x%08x, which is %s", (unsigned)value,
                      is_misaligned_in_array(value) ? "not a multiple of 4. A word takes 4 bytes."
                                                    : "out of range or not aligned.");
        if (mips_find_junk_register(value) != nullptr)
            buffer_format(out, " It comes from %s, which is no argument, and was never set.",
                          mips_find_junk_register(value));
        return;
    case FAULT_SYSCALL:
        buffer_append(out, "makes a system call that fails.");
        return;
    case FAULT_BREAK:
        buffer_append(out, "divides by zero, or reaches a break.");
        return;
    case FAULT_OVERFLOW:
        buffer_append(out, "overflows.");
        return;
    case FAULT_INFINITE_LOOP:
        buffer_append(out, "is in a loop that does not end.");
        return;
    case FAULT_INPUT_EXHAUSTED:
        buffer_append(out, "asks for more input than the game has.");
        return;
    case FAULT_BAD_RETURN_ADDRESS:
        buffer_format(
            out,
            "returns to 0x%08x, where there is no instruction: $ra is not what it was on entry.",
            (unsigned)value);
        return;
    case FAULT_UNKNOWN_SYSCALL:
        buffer_format(out, "asks for system call %d, and there is none of that number in $v0.",
                      value);
        return;
    }
    buffer_append(out, "raises an exception.");
}

/* The name of the given subroutine that contains `line`, or nullptr. */
static const char *find_given_subroutine(const struct report_parser *parser,
                                         const struct mips_line *line)
{
    const struct mips_line *first = parser->source->lines;
    while (line > first && !(line->is_in_text_segment && line->statement > line->text))
        line--;
    const char *next = line->text;
    const struct mips_token label = mips_lexer_read_token(&next);
    for (size_t i = 0; i < parser->subroutines.count; i++) {
        const char *name = parser->subroutines.names[i];
        if (parser->subroutines.given_set & 1U << i && mips_token_matches_exactly(label, name))
            return name;
    }
    return nullptr;
}

/* The name of the last subroutine that starts at or before `line`. */
static const char *find_enclosing_subroutine(const struct report_parser *parser,
                                             const struct mips_line *line)
{
    const struct mips_line *nearest = nullptr;
    const char *nearest_name = "it";
    for (size_t i = 0; i < parser->subroutines.count; i++) {
        const char *name = parser->subroutines.names[i];
        const struct mips_line *start = mips_source_find_label(parser->source, name, strlen(name));
        if (start != nullptr && start <= line && (nearest == nullptr || start > nearest)) {
            nearest = start;
            nearest_name = name;
        }
    }
    return nearest_name;
}

static const struct mips_line *read_source_line(struct report_parser *parser)
{
    const struct mips_source *source = parser->source;
    const size_t index = (size_t)read_number(parser);
    return index < source->line_count ? &source->lines[index] : nullptr;
}

static void read_fault(struct report_parser *parser, struct mips_outcome *outcome)
{
    const enum fault fault = (enum fault)read_number(parser);
    const int32_t value = read_number(parser);
    const struct mips_line *line = read_source_line(parser);
    const struct mips_line *call_site = read_source_line(parser);
    const char *given_name = line != nullptr ? find_given_subroutine(parser, line) : nullptr;
    if (line != nullptr && fault == FAULT_UNKNOWN_SYSCALL && parser->source->is_for_spim &&
        spim_lacks_syscall(value))
        mips_line_set_error(line, parser->error, MIPS_ERROR_NEEDS_MARS,
                            "spim lacks system call %d; " SPIM_ADVICE, value);

    /* The given code is correct, so the student's line that led there is reported. */
    const struct mips_line *reported_line = given_name != nullptr ? call_site : line;
    if (reported_line != nullptr)
        mips_line_describe(&outcome->fault_message, reported_line);
    else
        buffer_append(&outcome->fault_message, "The code");
    if (given_name != nullptr)
        buffer_format(&outcome->fault_message, " leads to %s, which then", given_name);
    buffer_append(&outcome->fault_message, " ");
    explain_fault(&outcome->fault_message, fault, value);
    if (fault == FAULT_INFINITE_LOOP && given_name == nullptr && line != nullptr &&
        mips_line_is_return(line))
        buffer_format(&outcome->fault_message,
                      " A jal changes $ra, so %s must save $ra before it calls, and restore it.",
                      find_enclosing_subroutine(parser, line));
}

/* Returns false if the driver reports a call other than the expected one. */
static bool read_report(struct report_parser *parser)
{
    struct mips_outcome *outcome = &parser->outcomes[parser->call_index];
    const char report_type = *parser->next++;
    if (report_type == REPORT_BEGIN) {
        parser->is_call_started = (size_t)read_number(parser) == parser->call_index;
        return parser->is_call_started;
    }
    if (!parser->is_call_started)
        return true;
    if (report_type == REPORT_STEP) {
        buffer_format(&outcome->trace, "%zu %.*s\n", outcome->output.length,
                      (int)strcspn(parser->next, "\n"), parser->next);
        return true;
    }
    if (report_type == REPORT_ENTRY) {
        struct mips_entry entry = {.subroutine_index = (size_t)read_number(parser)};
        entry.a0 = read_number(parser);
        entry.a3 = read_number(parser);
        if (outcome->entry_count < MIPS_MAX_ENTRIES)
            outcome->entries[outcome->entry_count++] = entry;
        return true;
    }
    if (report_type == REPORT_RETURN)
        read_return(parser, outcome);
    else if (report_type == REPORT_FAULT)
        read_fault(parser, outcome);
    else
        outcome->status = report_type == REPORT_TRUNCATION ? MIPS_CALL_TRUNCATED : MIPS_CALL_EXITED;
    parser->call_index++;
    parser->is_call_started = false;
    return true;
}

/* Parses the reports in `output`, up to the first unfinished call. */
static void read_output(struct report_parser *parser, struct buffer *output)
{
    for (size_t i = 0; i < output->length; i++) {
        if (output->bytes[i] == '\0')
            output->bytes[i] = ' ';
    }
    parser->is_call_started = false;
    for (parser->next = (char *)buffer_get_text(output); parser->call_index < parser->call_count;) {
        char *prefix = strstr(parser->next, MIPS_REPORT_PREFIX);
        char *end = prefix != nullptr ? strchr(prefix, '\n') : nullptr;
        if (parser->is_call_started)
            buffer_append_bytes(&parser->outcomes[parser->call_index].output, parser->next,
                                end != nullptr ? (size_t)(prefix - parser->next)
                                               : strlen(parser->next));
        if (end == nullptr)
            return;
        parser->next = prefix + strlen(MIPS_REPORT_PREFIX);
        if (!read_report(parser))
            return;
        parser->next = end + 1;
    }
}

/* Records the simulator's stop as a fault of the current call only if it was the first call of
 * `run`, or the simulator exited during it. Otherwise resets its outcome for another run. */
static void handle_unfinished_call(struct report_parser *parser, size_t first_index,
                                   const struct subprocess_result *run)
{
    struct mips_outcome *outcome = &parser->outcomes[parser->call_index];
    const char *error_text =
        buffer_get_text(&run->error_output) + strspn(buffer_get_text(&run->error_output), "\n");
    if (parser->call_index == first_index && !parser->is_call_started) {
        mips_error_set(parser->error, MIPS_ERROR_SIMULATOR, "the simulator did not start%s: %.200s",
                       run->termination_reason == TERMINATION_TIMED_OUT ? " within --timeout" : "",
                       error_text);
    } else if (parser->call_index == first_index ||
               (parser->is_call_started && run->termination_reason == TERMINATION_EXITED)) {
        buffer_append(&outcome->fault_message,
                      run->termination_reason == TERMINATION_EXITED
                          ? "It stopped the simulator: it jumped to where there is "
                            "no instruction, or used a bad address."
                          : "It passed the limit on time or on output.");
        parser->call_index++;
    } else {
        buffer_free(&outcome->output);
        *outcome = (struct mips_outcome){};
    }
}

static void run_remaining_calls(struct report_parser *parser,
                                const struct mips_simulator *simulator,
                                const struct buffer *assembly)
{
    const size_t first_index = parser->call_index;
    struct buffer input = {};
    for (size_t i = first_index; i < parser->call_count; i++)
        serialize_call(&input, i, &parser->calls[i]);
    /* Two terminators, since under MARS a system call without a hook may consume one. */
    buffer_append(&input, CALL_SEPARATOR "-1\n" CALL_SEPARATOR "-1\n");

    struct subprocess_result run = {};
    if (mips_simulator_run_assembly(simulator, parser->source, assembly, &input, &run,
                                    parser->error)) {
        if (parser->calls[0].trace_limit > 0)
            mips_convert_step_reports(&run.output);
        read_output(parser, &run.output);
        if (parser->call_index < parser->call_count)
            handle_unfinished_call(parser, first_index, &run);
    }
    subprocess_result_free(&run);
    buffer_free(&input);
}

struct mips_outcome *mips_harness_run_calls(const struct mips_simulator *simulator,
                                            const struct mips_source *source,
                                            struct mips_subroutines subroutines,
                                            const struct mips_call *calls, size_t call_count,
                                            struct mips_error *error)
{
    if (source->is_for_spim && !spim_validate_source(source, MIPS_GIVEN_LABELS, error))
        return nullptr;
    struct report_parser parser = {source,
                                   error,
                                   calls,
                                   alloc_zeroed(call_count, sizeof *parser.outcomes),
                                   .call_count = call_count,
                                   .subroutines = subroutines};
    struct buffer assembly = {};
    mips_instrument_with_driver(&assembly, source, subroutines, calls[0].trace_limit);
    if (mips_simulator_load_assembly(simulator, &assembly, error)) {
        while (parser.call_index < call_count && error->kind == MIPS_ERROR_NONE)
            run_remaining_calls(&parser, simulator, &assembly);
    }
    buffer_free(&assembly);
    if (error->kind == MIPS_ERROR_NONE)
        return parser.outcomes;
    mips_outcomes_free(parser.outcomes, call_count);
    return nullptr;
}

void mips_outcomes_free(struct mips_outcome *outcomes, size_t call_count)
{
    for (size_t i = 0; outcomes != nullptr && i < call_count; i++) {
        buffer_free(&outcomes[i].output);
        buffer_free(&outcomes[i].fault_message);
        buffer_free(&outcomes[i].trace);
    }
    free(outcomes);
}
