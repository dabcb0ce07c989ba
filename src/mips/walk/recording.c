#include "mips/walk/recording.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/macros.h"

const struct mips_line *recording_get_line(const struct recording *recording, size_t step_index)
{
    return &recording->source.lines[recording->steps[step_index].line_index];
}

const struct mips_instruction *recording_get_instruction(const struct recording *recording,
                                                         size_t step_index)
{
    return &recording->instructions[recording->steps[step_index].line_index];
}

const struct recorded_call *recording_get_call(const struct recording *recording, size_t step_index)
{
    return &recording->calls[recording->steps[step_index].call_index];
}

/* Each line becomes its text, a newline, its file's name and a NUL. */
static void copy_source(struct recording *recording, const struct mips_source *source)
{
    struct buffer *text = &recording->source_text;
    for (const struct mips_line *line = source->lines; line < source->lines + source->line_count;
         line++) {
        buffer_format(text, "%.*s\n", (int)strcspn(line->text, "\n"), line->text);
        buffer_append_bytes(text, line->file_name, strlen(line->file_name) + 1);
    }
    struct mips_line *lines = alloc_zeroed(source->line_count, sizeof *lines);
    recording->source = (struct mips_source){true, lines, source->line_count, source->line_count};
    recording->instructions = alloc_zeroed(source->line_count, sizeof *recording->instructions);
    const char *next = text->bytes;
    for (size_t i = 0; i < source->line_count; next += strlen(next) + 1, i++) {
        lines[i] = source->lines[i];
        lines[i].statement = next + (lines[i].statement - lines[i].text);
        lines[i].text = next;
        lines[i].file_name = strchr(next, '\n') + 1;
        recording->instructions[i] = mips_instruction_decode(&lines[i]);
    }
}

/* Parses one line of a trace. The state in it is that before its source line, which is the state
 * after `*previous`. A program can print such a line itself, so each number is checked. */
static struct recorded_step parse_report(const struct recording *recording, const char **cursor,
                                         struct recorded_step *previous)
{
    char *next;
    const size_t output_length = strtoul(*cursor, &next, 10);
    const size_t line_index = strtoul(next, &next, 10);
    const uint32_t address = (uint32_t)strtol(next, &next, 10);
    previous->output_length = (uint32_t)MIN(output_length, recording->output.length);
    previous->word = (int32_t)strtol(next, &next, 10);
    for (const char *start = nullptr; *next == ' ' && next != start;) {
        start = next;
        const size_t number = strtoul(next, &next, 10);
        previous->registers[number % MIPS_REGISTER_COUNT] = (int32_t)strtol(next, &next, 10);
    }
    next += strcspn(next, "\n");
    *cursor = next + (*next == '\n');
    struct recorded_step step = *previous;
    step.line_index = (uint32_t)MIN(line_index, recording->source.line_count - 1);
    step.address = address;
    step.output_length = (uint32_t)recording->output.length;
    return step;
}

static void parse_steps(struct recording *recording, const char *trace)
{
    size_t capacity = 0;
    struct recorded_step step = {};
    while (*trace != '\0' && recording->step_count <= RECORDING_MAX_STEPS) {
        recording->steps =
            alloc_grow(recording->steps, &capacity, recording->step_count + 2, sizeof step);
        recording->steps[recording->step_count] = step;
        step = parse_report(recording, &trace, &recording->steps[recording->step_count++]);
    }
    if (recording->step_count == 0)
        return;
    /* The last line changes no register: it returns, exits or faults. At the limit, it did not run.
     */
    if (recording->status != MIPS_CALL_TRUNCATED)
        recording->steps[recording->step_count++] = step;
    recording->steps[0].line_index = recording->steps[MIN(recording->step_count - 1, 1)].line_index;
}

static struct recorded_call make_call(struct mips_token name, struct mips_subroutines subroutines)
{
    struct recorded_call call = {name, .register_set =
                                           REGISTER_SET(REGISTER_SP) | REGISTER_SET(REGISTER_RA)};
    for (size_t i = 0; i < subroutines.count; i++) {
        if (mips_token_matches_exactly(name, subroutines.names[i])) {
            call.is_specified = true;
            call.is_given = subroutines.given_set & 1U << i;
        }
    }
    return call;
}

/* Returns the call that continues after the return at `step_index`. A return that matches no
 * active call's address leaves the program in the same call. */
static size_t finish_calls(struct recording *recording, size_t call_index, size_t step_index)
{
    const int32_t address = recording->steps[step_index].registers[REGISTER_RA];
    size_t index = call_index;
    while (recording->steps[recording->calls[index].entry_step].registers[REGISTER_RA] != address) {
        if (index == 0)
            return call_index;
        index = recording->calls[index].caller_index;
    }
    for (; call_index != index; call_index = recording->calls[call_index].caller_index)
        recording->calls[call_index].return_step = step_index;
    recording->calls[index].return_step = step_index;
    return recording->calls[index].caller_index;
}

static void find_calls(struct recording *recording, struct mips_subroutines subroutines)
{
    const char *name = subroutines.names[recording->call.subroutine_index];
    size_t capacity = 0;
    size_t call_index = 0;
    recording->calls = alloc_grow(nullptr, &capacity, 1, sizeof *recording->calls);
    recording->calls[recording->call_count++] =
        make_call(mips_lexer_read_token(&name), subroutines);
    recording->calls[0].return_step = recording->step_count - 1;
    for (size_t i = 1; i < recording->step_count; i++) {
        const struct mips_instruction *instruction = recording_get_instruction(recording, i);
        recording->steps[i].call_index = (uint32_t)call_index;
        recording->calls[call_index].register_set |= instruction->input_set;
        if (instruction->data_register > 0)
            recording->calls[call_index].register_set |= REGISTER_SET(instruction->data_register);
        const int64_t stack_size = (int64_t)recording->steps[0].registers[REGISTER_SP] -
                                   recording->steps[i].registers[REGISTER_SP];
        recording->max_stack_size = MAX(recording->max_stack_size, (size_t)MAX(stack_size, 0));
        recording->max_register_count =
            MAX(recording->max_register_count,
                __builtin_popcount(recording->calls[call_index].register_set));
        if (instruction->operation == OPERATION_RETURN)
            call_index = finish_calls(recording, call_index, i);
        if (instruction->operation != OPERATION_CALL)
            continue;
        const struct mips_token label = instruction->label.length > 0
                                            ? instruction->label
                                            : mips_lexer_read_token(&(const char *){"subroutine"});
        struct recorded_call call = make_call(label, subroutines);
        call.caller_index = call_index;
        call.depth = recording->calls[call_index].depth + 1;
        call.entry_step = i;
        call.return_step = recording->step_count - 1;
        recording->calls =
            alloc_grow(recording->calls, &capacity, recording->call_count + 1, sizeof call);
        call_index = recording->call_count++;
        recording->calls[call_index] = call;
    }
}

/* A jal or an la gives the same value each time that it runs, so each line is named once. */
static void find_names(struct recording *recording)
{
    bool *is_named = alloc_zeroed(recording->source.line_count, sizeof *is_named);
    recording->names = alloc_zeroed(recording->source.line_count, sizeof *recording->names);
    for (size_t i = 1; i < recording->step_count; i++) {
        const struct recorded_step *step = &recording->steps[i];
        const struct mips_instruction *instruction = recording_get_instruction(recording, i);
        const bool is_label_address = instruction->operation == OPERATION_COMPUTE &&
                                      instruction->label.length > 0 &&
                                      instruction->input_set == 0 && instruction->data_register > 0;
        if (is_named[step->line_index] ||
            !(is_label_address || instruction->operation == OPERATION_CALL))
            continue;
        is_named[step->line_index] = true;
        recording->names[recording->name_count++] =
            (struct named_address){step->registers[instruction->data_register], i};
    }
    free(is_named);
}

static int compare_stores(const void *first, const void *second)
{
    const struct recorded_store *a = first;
    const struct recorded_store *b = second;
    if (a->address != b->address)
        return a->address > b->address ? 1 : -1;
    return (a->step_index > b->step_index) - (a->step_index < b->step_index);
}

static void index_stores(struct recording *recording)
{
    /* A store that faulted is the last step, and changed nothing. */
    const size_t end = recording->step_count - (recording->status == MIPS_CALL_FAULTED);
    recording->stores = alloc_zeroed(recording->step_count, sizeof *recording->stores);
    for (size_t i = 1; i < end; i++) {
        if (recording_get_instruction(recording, i)->operation == OPERATION_STORE)
            recording->stores[recording->store_count++] = (struct recorded_store){
                recording->steps[i].address / MIPS_WORD_SIZE * MIPS_WORD_SIZE, (uint32_t)i};
    }
    qsort(recording->stores, recording->store_count, sizeof *recording->stores, compare_stores);
}

struct recording recording_create(const struct mips_source *source,
                                  struct mips_subroutines subroutines, const struct mips_call *call,
                                  const struct mips_outcome *outcome)
{
    struct recording recording = {.call = *call, .status = outcome->status};
    recording.call.input = nullptr;
    buffer_append_bytes(&recording.output, buffer_get_text(&outcome->output),
                        outcome->output.length);
    buffer_append(&recording.fault_message, buffer_get_text(&outcome->fault_message));
    buffer_append(&recording.trace, buffer_get_text(&outcome->trace));
    copy_source(&recording, source);
    parse_steps(&recording, buffer_get_text(&outcome->trace));
    if (recording.step_count > 0) {
        find_calls(&recording, subroutines);
        find_names(&recording);
        index_stores(&recording);
    }
    return recording;
}

void recording_free(struct recording *recording)
{
    mips_source_free(&recording->source);
    buffer_free(&recording->source_text);
    buffer_free(&recording->trace);
    buffer_free(&recording->output);
    buffer_free(&recording->fault_message);
    free(recording->instructions);
    free(recording->steps);
    free(recording->calls);
    free(recording->names);
    free(recording->stores);
    *recording = (struct recording){};
}

size_t recording_find_store(const struct recording *recording, size_t step_index, uint32_t address)
{
    const struct recorded_store key = {address, (uint32_t)step_index};
    size_t low = 0;
    for (size_t high = recording->store_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (compare_stores(&recording->stores[middle], &key) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 && recording->stores[low - 1].address == address
               ? recording->stores[low - 1].step_index
               : 0;
}

size_t recording_find_change(const struct recording *recording, size_t step_index, int number)
{
    while (step_index > 0 && recording->steps[step_index].registers[number] ==
                                 recording->steps[step_index - 1].registers[number])
        step_index--;
    return step_index;
}

int32_t recording_get_element(const struct recording *recording, size_t step_index, size_t index)
{
    const size_t store_step = recording_find_store(
        recording, step_index, (uint32_t)(MIPS_ARRAY_ADDRESS + index * MIPS_WORD_SIZE));
    return store_step > 0 ? recording->steps[store_step].word : recording->call.values[index];
}

int recording_find_junk_register(const struct recording *recording, int32_t value)
{
    for (int number = REGISTER_V0; number < REGISTER_RA; number++) {
        if (value == mips_get_junk_value(number) && value == recording->steps[0].registers[number])
            return number;
    }
    return REGISTER_NONE;
}
