#include "mips/walk/walk_text.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "base/macros.h"
#include "base/text.h"

constexpr uint32_t TEXT_SEGMENT_START = 0x00400000;
/* A value in this range is shown as a stack address. Those above it, near INT32_MAX, are numbers.
 */
constexpr uint32_t MIN_STACK_ADDRESS = 0x7fc00000;
constexpr uint32_t MAX_STACK_ADDRESS = 0x7fffefff;
constexpr size_t MAX_QUOTED_OUTPUT = 70;
constexpr size_t MAX_NUMBER_LENGTH = sizeof "-2147483648" - 1;

#define TOKEN_ARGUMENTS(token) (token).length, (token).start

static bool is_stack_address(uint32_t address)
{
    return address >= MIN_STACK_ADDRESS && address <= MAX_STACK_ADDRESS;
}

/* Also names a few words after the array, which is where a loop that is one too long reads. */
static bool find_element_index(const struct recording *recording, uint32_t address, size_t *index)
{
    constexpr size_t MARGIN = 4;
    *index = (address - MIPS_ARRAY_ADDRESS) / MIPS_WORD_SIZE;
    return address % MIPS_WORD_SIZE == 0 &&
           *index <= mips_get_array_length(recording->call.values) + MARGIN;
}

static bool append_address_name(struct buffer *out, const struct recording *recording,
                                int32_t value)
{
    const struct named_address *name = recording->names;
    while (name < recording->names + recording->name_count && name->value != value)
        name++;
    if (name == recording->names + recording->name_count)
        return false;
    const struct mips_instruction *instruction =
        recording_get_instruction(recording, name->step_index);
    if (instruction->operation != OPERATION_CALL) {
        buffer_format(out, "&%.*s", TOKEN_ARGUMENTS(instruction->label));
        return true;
    }
    const struct mips_line *line = recording_get_line(recording, name->step_index);
    line += line + 1 < recording->source.lines + recording->source.line_count;
    buffer_format(out, "%.*s, line %zu",
                  TOKEN_ARGUMENTS(recording_get_call(recording, name->step_index)->name),
                  line->number);
    return true;
}

void walk_text_append_value(struct buffer *out, const struct recording *recording, int32_t value)
{
    const uint32_t address = (uint32_t)value;
    const int junk_register = recording_find_junk_register(recording, value);
    size_t index;
    if (junk_register != REGISTER_NONE && mips_is_saved_register(junk_register))
        buffer_format(out, "caller's %s", mips_get_register_name(junk_register));
    else if (junk_register != REGISTER_NONE)
        buffer_append(out, "not set");
    else if (value == recording->steps[0].registers[REGISTER_RA])
        buffer_append(out, "the caller");
    else if (find_element_index(recording, address, &index))
        buffer_format(out, "&array[%zu]", index);
    else if (address >= TEXT_SEGMENT_START && append_address_name(out, recording, value))
        return;
    else if (is_stack_address(address) || address >> 16 == MIPS_ARRAY_ADDRESS >> 16)
        buffer_format(out, "0x%08" PRIx32, address);
    else
        buffer_format(out, "%" PRId32, value);
}

void walk_text_append_statement(struct buffer *out, const struct mips_line *line, bool has_comment)
{
    const char *end = line->statement;
    for (const char *next = end; mips_lexer_read_token(&next).kind != MIPS_TOKEN_END;)
        end = next;
    if (has_comment)
        end += strcspn(end, "\n");
    const size_t start = out->length;
    for (const char *next = line->statement; next < end; next++) {
        if (!isspace((unsigned char)*next))
            buffer_append_bytes(out, next, 1);
        else if (out->length > start && out->bytes[out->length - 1] != ' ')
            buffer_append(out, " ");
    }
}

/* Appends "$t0 (44)". */
static void append_register(struct buffer *out, const struct recording *recording,
                            size_t step_index, int number)
{
    buffer_format(out, "%s (", mips_get_register_name(number));
    walk_text_append_value(out, recording, recording->steps[step_index].registers[number]);
    buffer_append(out, ")");
}

/* Appends "$t0 (44) and $v1 (21)". */
static void append_registers(struct buffer *out, const struct recording *recording,
                             size_t step_index, uint32_t register_set)
{
    for (int number = 1, count = 0; number < MIPS_REGISTER_COUNT; number++) {
        if (register_set & REGISTER_SET(number)) {
            buffer_append(out, count++ > 0 ? " and " : "");
            append_register(out, recording, step_index, number);
        }
    }
}

static void append_location(struct buffer *out, const struct recording *recording,
                            size_t step_index)
{
    const uint32_t address = recording->steps[step_index].address;
    const struct mips_token label = recording_get_instruction(recording, step_index)->label;
    size_t index;
    if (find_element_index(recording, address, &index))
        buffer_format(
            out, "array[%zu]%s", index,
            index > mips_get_array_length(recording->call.values) ? ", past the array's end" : "");
    else if (label.length > 0)
        buffer_format(out, "%.*s", TOKEN_ARGUMENTS(label));
    else
        buffer_format(out, "%s0x%08" PRIx32, is_stack_address(address) ? "the stack at " : "",
                      address);
}

static void append_load(struct buffer *out, const struct recording *recording, size_t step_index)
{
    const struct recorded_step *step = &recording->steps[step_index];
    const size_t store_step = recording_find_store(recording, step_index, step->address);
    buffer_append(out, "Loads ");
    append_register(out, recording, step_index,
                    recording_get_instruction(recording, step_index)->data_register);
    buffer_append(out, " from ");
    append_location(out, recording, step_index);
    if (is_stack_address(step->address) && store_step == 0)
        buffer_append(out, ", where nothing was stored");
    else if (is_stack_address(step->address))
        buffer_format(out, ", where line %zu stored %s",
                      recording_get_line(recording, store_step)->number,
                      mips_get_register_name(
                          recording_get_instruction(recording, store_step)->data_register));
    buffer_append(out, ".");
}

static void append_call(struct buffer *out, const struct recording *recording, size_t step_index)
{
    const struct mips_token label = recording_get_instruction(recording, step_index)->label;
    buffer_format(out, "Calls %.*s%s. The return address goes in ", TOKEN_ARGUMENTS(label),
                  label.length > 0 ? "" : "a subroutine");
    append_register(out, recording, step_index, REGISTER_RA);
    buffer_append(out, ", which overwrites \"");
    walk_text_append_value(out, recording, recording->steps[step_index - 1].registers[REGISTER_RA]);
    buffer_append(out, "\". The stack is unchanged.");
}

static void append_branch(struct buffer *out, const struct recording *recording, size_t step_index)
{
    const struct mips_instruction *instruction = recording_get_instruction(recording, step_index);
    const struct mips_line *line = recording_get_line(recording, step_index);
    const struct mips_line *target = mips_source_find_label(
        &recording->source, instruction->label.start, (size_t)instruction->label.length);
    buffer_append(out, "Tests ");
    append_registers(out, recording, step_index, instruction->input_set);
    if (step_index + 1 < recording->step_count && target != nullptr) {
        const struct mips_line *next = recording_get_line(recording, step_index + 1);
        const bool is_taken = next <= line || (next >= target && target > line);
        buffer_format(out, ", and %s to %.*s", is_taken ? "branches" : "does not branch",
                      TOKEN_ARGUMENTS(instruction->label));
    }
    buffer_append(out, ".");
}

static void append_syscall(struct buffer *out, const struct recording *recording, size_t step_index)
{
    const struct recorded_step *step = &recording->steps[step_index];
    const int32_t number = step[-1].registers[REGISTER_V0];
    if (step->output_length > step[-1].output_length) {
        const size_t length = step->output_length - step[-1].output_length;
        const char *text = recording->output.bytes + step[-1].output_length;
        /* Skips the dashes that start a heading. Shorter output may be a negative number. */
        const size_t skipped_length =
            length > MAX_NUMBER_LENGTH ? MIN(strspn(text, "-\n"), length - 1) : 0;
        buffer_append(out, "Prints \"");
        text_append_on_one_line(out, text + skipped_length,
                                MIN(length - skipped_length, MAX_QUOTED_OUTPUT));
        buffer_append(out, length - skipped_length > MAX_QUOTED_OUTPUT ? "...\"." : "\".");
    } else if (number == MIPS_SYSCALL_READ_INTEGER || number == MIPS_SYSCALL_READ_CHARACTER) {
        buffer_append(out, "Reads the input into ");
        append_register(out, recording, step_index, REGISTER_V0);
        buffer_append(out, ".");
    } else {
        buffer_format(out, "Makes system call %" PRId32 ".", number);
    }
}

static void append_computation(struct buffer *out, const struct recording *recording,
                               size_t step_index)
{
    const struct mips_instruction *instruction = recording_get_instruction(recording, step_index);
    const struct recorded_step *step = &recording->steps[step_index];
    const int number = instruction->data_register;
    const int64_t freed_size =
        (int64_t)step->registers[REGISTER_SP] - step[-1].registers[REGISTER_SP];
    if (number == REGISTER_SP && freed_size != 0) {
        buffer_format(out, "%s %" PRId64 " bytes of stack: $sp moves %s to ",
                      freed_size < 0 ? "Reserves" : "Frees", imaxabs(freed_size),
                      freed_size < 0 ? "down" : "up");
    } else if (number != REGISTER_NONE) {
        if (instruction->input_set != 0) {
            buffer_append(out, "From ");
            append_registers(out, recording, step_index - 1, instruction->input_set);
            buffer_append(out, ", ");
        }
        buffer_format(out, "%s becomes ", mips_get_register_name(number));
    } else {
        buffer_append(out, "No register changes.");
        return;
    }
    walk_text_append_value(out, recording, step->registers[number]);
    buffer_append(out, ".");
}

/* Appends " The expected result is $v0 (2) and $v1 (42).", if the call has one. */
static void append_expected_results(struct buffer *out, const struct mips_call *call)
{
    for (size_t i = 0; i < call->expected_result_count; i++)
        buffer_format(out, "%s %s (%" PRId32 ")", i == 0 ? " The expected result is" : " and",
                      mips_get_register_name(REGISTER_V0 + (int)i), call->expected_results[i]);
    buffer_append(out, call->expected_result_count > 0 ? "." : "");
}

static void append_start(struct buffer *out, const struct recording *recording)
{
    uint32_t argument_set = 0;
    for (int i = 0; i < MIPS_ARGUMENT_COUNT; i++)
        argument_set |=
            recording->call.arguments[i] != MIPS_UNUSED ? REGISTER_SET(REGISTER_A0 + i) : 0;
    buffer_format(out, "%.*s is called with ", TOKEN_ARGUMENTS(recording->calls[0].name));
    append_registers(out, recording, 0, argument_set);
    buffer_append(out, ". $ra holds the return address.");
    append_expected_results(out, &recording->call);
}

static void append_jump(struct buffer *out, const struct recording *recording, size_t step_index)
{
    const struct mips_instruction *instruction = recording_get_instruction(recording, step_index);
    buffer_append(out,
                  instruction->operation == OPERATION_RETURN ? "Returns through " : "Jumps to ");
    if (instruction->label.length > 0)
        buffer_format(out, "%.*s", TOKEN_ARGUMENTS(instruction->label));
    append_registers(out, recording, step_index, instruction->input_set);
    buffer_append(out, ".");
}

void walk_text_append_step(struct buffer *out, const struct recording *recording, size_t step_index)
{
    const struct mips_instruction *instruction = recording_get_instruction(recording, step_index);
    const enum mips_operation operation = instruction->operation;
    if (step_index == 0) {
        append_start(out, recording);
    } else if (step_index + 1 == recording->step_count && recording->status == MIPS_CALL_FAULTED) {
        buffer_append(out, "The run stops at this line.");
    } else if (operation == OPERATION_LOAD) {
        append_load(out, recording, step_index);
    } else if (operation == OPERATION_STORE) {
        buffer_append(out, "Stores ");
        append_register(out, recording, step_index, instruction->data_register);
        buffer_append(out,
                      is_stack_address(recording->steps[step_index].address) ? " on " : " in ");
        append_location(out, recording, step_index);
        buffer_append(out, ".");
    } else if (operation == OPERATION_CALL) {
        append_call(out, recording, step_index);
    } else if (operation == OPERATION_BRANCH) {
        append_branch(out, recording, step_index);
    } else if (operation == OPERATION_JUMP || operation == OPERATION_RETURN) {
        append_jump(out, recording, step_index);
    } else if (operation == OPERATION_SYSCALL) {
        append_syscall(out, recording, step_index);
    } else {
        append_computation(out, recording, step_index);
    }
}

static void append_changed_register(struct buffer *out, const struct recording *recording,
                                    const struct violation *violation)
{
    const struct recorded_call *call = recording_get_call(recording, violation->step_index);
    const int number = violation->register_number;
    buffer_format(out, "%.*s returns with ", TOKEN_ARGUMENTS(call->name));
    append_register(out, recording, violation->step_index, number);
    buffer_append(out, number == REGISTER_RA ? ", but must return to " : ", but must restore ");
    walk_text_append_value(out, recording, recording->steps[call->entry_step].registers[number]);
    const bool is_reloaded =
        recording_get_instruction(recording, violation->cause_step)->operation == OPERATION_LOAD &&
        is_stack_address(recording->steps[violation->cause_step].address);
    buffer_append(out, number == REGISTER_SP ? ". It was last changed by "
                       : is_reloaded         ? ". It was overwritten by "
                                             : ". Nothing restored it after ");
}

static bool is_changed_since_cause(const struct recording *recording,
                                   const struct violation *violation)
{
    return recording_find_change(recording, violation->step_index - 1, violation->register_number) >
           violation->cause_step;
}

void walk_text_append_violation(struct buffer *out, const struct recording *recording,
                                const struct violation *violation)
{
    const char *name = mips_get_register_name(violation->register_number);
    const struct mips_token subroutine = recording_get_call(recording, violation->step_index)->name;
    const struct mips_line *cause = recording_get_line(recording, violation->cause_step);
    switch (violation->kind) {
    case VIOLATION_WRONG_RETURN:
    case VIOLATION_CHANGED_REGISTER:
        append_changed_register(out, recording, violation);
        break;
    case VIOLATION_CALLER_FRAME:
        buffer_format(out, "%.*s stores %s in its caller's part of the stack, at ",
                      TOKEN_ARGUMENTS(subroutine), name);
        break;
    case VIOLATION_UNSET_REGISTER:
        buffer_format(out, "%s is used, but no line has given it a value: ", name);
        break;
    case VIOLATION_OVERWRITTEN_REGISTER:
        buffer_format(out, "%s is used, but a call need not preserve it, and %s ", name,
                      is_changed_since_cause(recording, violation) ? "it was overwritten during"
                                                                   : "nothing set it after");
        break;
    }
    buffer_format(out, "line %zu (", cause->number);
    walk_text_append_statement(out, cause, false);
    buffer_append(out, ").");
}

static void append_results(struct buffer *out, const struct recording *recording)
{
    const struct mips_call *call = &recording->call;
    const size_t last_step = recording->step_count - 1;
    const int32_t *results = &recording->steps[last_step].registers[REGISTER_V0];
    buffer_format(out, "%.*s has returned, with ", TOKEN_ARGUMENTS(recording->calls[0].name));
    append_registers(out, recording, last_step,
                     REGISTER_SET(REGISTER_V0) |
                         (call->expected_result_count > 1 ? REGISTER_SET(REGISTER_V1) : 0));
    const bool is_expected =
        call->expected_result_count > 0 &&
        memcmp(results, call->expected_results, call->expected_result_count * sizeof *results) == 0;
    buffer_append(out, is_expected ? ", as expected." : ".");
    if (!is_expected)
        append_expected_results(out, call);
}

void walk_text_append_ending(struct buffer *out, const struct recording *recording)
{
    if (recording->status == MIPS_CALL_RETURNED) {
        append_results(out, recording);
    } else if (recording->status == MIPS_CALL_EXITED) {
        buffer_append(out, "The program exits.");
    } else if (recording->status == MIPS_CALL_TRUNCATED) {
        buffer_format(out,
                      "The recording is cut after %zu steps: this may be a loop that never ends.",
                      recording->step_count - 1);
    } else {
        buffer_append(out, buffer_get_text(&recording->fault_message));
    }
}
