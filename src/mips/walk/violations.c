#include "mips/walk/violations.h"

constexpr uint32_t KERNEL_SEGMENT_START = 0x80000000;

struct violation_finder {
    const struct recording *recording;
    struct violation_list list;
    /* For a register that a returned call has left undefined, the step of that call; else 0. */
    size_t clobbering_calls[MIPS_REGISTER_COUNT];
};

static void add_violation(struct violation_finder *finder, struct violation violation)
{
    const struct recording *recording = finder->recording;
    /* The given code is correct, so the line that called it is at fault. */
    while (violation.cause_step > 0 &&
           recording_get_call(recording, violation.cause_step)->is_given)
        violation.cause_step = recording_get_call(recording, violation.cause_step)->entry_step;
    struct violation_list *list = &finder->list;
    for (const struct violation *known = list->items; known < list->items + list->count; known++) {
        if (known->register_number == violation.register_number &&
            recording->steps[known->cause_step].line_index ==
                recording->steps[violation.cause_step].line_index)
            return;
    }
    if (list->count < MAX_VIOLATIONS)
        list->items[list->count++] = violation;
}

/* Whether a returned call leaves register `number` undefined. A $t register that holds junk is
 * omitted, so that its use is reported as that of an unset register. */
static bool is_clobbered(const struct recording *recording, int number, int32_t value,
                         bool is_changed)
{
    const bool is_argument = number >= REGISTER_A0 && number <= REGISTER_A3;
    const bool is_temporary = (number > REGISTER_A3 && number <= REGISTER_T7) ||
                              (number > REGISTER_S7 && number <= REGISTER_T9);
    if (is_changed)
        return is_argument || is_temporary;
    return is_temporary && recording_find_junk_register(recording, value) == REGISTER_NONE;
}

/*
 * The first change of `number` in `call`, if the call's own lines made it. Otherwise the register
 * was lost by a callee, or restored from the wrong word, and the last change is the cause.
 */
static size_t find_cause(const struct recording *recording, size_t return_step, int number)
{
    const struct recorded_call *call = recording_get_call(recording, return_step);
    const size_t last_step = recording_find_change(recording, return_step, number);
    if (!mips_is_saved_register(number) || recording_get_call(recording, last_step) != call)
        return last_step;
    const int32_t entry_value = recording->steps[call->entry_step].registers[number];
    size_t first_step = last_step;
    while (recording->steps[first_step - 1].registers[number] != entry_value)
        first_step--;
    const bool is_restore =
        recording_get_instruction(recording, last_step)->operation == OPERATION_LOAD &&
        recording->steps[last_step].address >=
            (uint32_t)recording->steps[last_step].registers[REGISTER_SP];
    return is_restore ? last_step : first_step;
}

static void check_return(struct violation_finder *finder, size_t step_index)
{
    const struct recording *recording = finder->recording;
    const struct recorded_call *call = recording_get_call(recording, step_index);
    const int32_t *entry_values = recording->steps[call->entry_step].registers;
    const int32_t *values = recording->steps[step_index].registers;
    if (values[REGISTER_RA] != entry_values[REGISTER_RA]) {
        add_violation(finder, (struct violation){VIOLATION_WRONG_RETURN, REGISTER_RA, step_index,
                                                 find_cause(recording, step_index, REGISTER_RA)});
        return;
    }
    for (int number = REGISTER_V0; number < REGISTER_RA; number++) {
        const bool is_changed = values[number] != entry_values[number];
        if (is_changed && (mips_is_saved_register(number) || number == REGISTER_SP))
            add_violation(finder, (struct violation){VIOLATION_CHANGED_REGISTER, number, step_index,
                                                     find_cause(recording, step_index, number)});
        else if (call->is_specified && is_clobbered(recording, number, values[number], is_changed))
            finder->clobbering_calls[number] = call->entry_step;
    }
}

/* A store through another pointer may be a result that the caller asked for. */
static void check_store(struct violation_finder *finder, size_t step_index)
{
    const struct recording *recording = finder->recording;
    const struct mips_instruction *instruction = recording_get_instruction(recording, step_index);
    const uint32_t address = recording->steps[step_index].address;
    const size_t entry_step = recording_get_call(recording, step_index)->entry_step;
    if (instruction->input_set & (REGISTER_SET(REGISTER_SP) | REGISTER_SET(REGISTER_FP)) &&
        address >= (uint32_t)recording->steps[entry_step].registers[REGISTER_SP] &&
        address < KERNEL_SEGMENT_START)
        add_violation(finder, (struct violation){VIOLATION_CALLER_FRAME, instruction->data_register,
                                                 step_index, step_index});
}

static uint32_t get_syscall_inputs(int32_t number)
{
    switch (number) {
    case MIPS_SYSCALL_PRINT_INTEGER:
    case MIPS_SYSCALL_PRINT_STRING:
    case MIPS_SYSCALL_READ_STRING:
    case MIPS_SYSCALL_SBRK:
    case MIPS_SYSCALL_PRINT_CHARACTER:
    case MIPS_SYSCALL_EXIT_WITH_STATUS:
    case MIPS_SYSCALL_PRINT_HEXADECIMAL:
    case MIPS_SYSCALL_PRINT_BINARY:
    case MIPS_SYSCALL_PRINT_UNSIGNED:
        return REGISTER_SET(REGISTER_V0) | REGISTER_SET(REGISTER_A0);
    default:
        return REGISTER_SET(REGISTER_V0);
    }
}

/* Junk that was copied is attributed to the register that it came from, at the line that copied it.
 */
static struct violation trace_junk(const struct recording *recording, size_t step_index, int number)
{
    const int origin =
        recording_find_junk_register(recording, recording->steps[step_index - 1].registers[number]);
    const size_t copy_step = recording_find_change(recording, step_index - 1, number);
    const bool is_copy =
        copy_step > 0 &&
        recording_get_instruction(recording, copy_step)->input_set & REGISTER_SET(origin);
    return (struct violation){VIOLATION_UNSET_REGISTER, is_copy ? origin : number, step_index,
                              is_copy ? copy_step : step_index};
}

/* Copying or storing a register is how it is saved, so junk is reported only where it is used. */
static void check_inputs(struct violation_finder *finder, size_t step_index)
{
    const struct recording *recording = finder->recording;
    const struct mips_instruction *instruction = recording_get_instruction(recording, step_index);
    const int32_t *values = recording->steps[step_index - 1].registers;
    const uint32_t input_set = instruction->operation == OPERATION_SYSCALL
                                   ? get_syscall_inputs(values[REGISTER_V0])
                                   : instruction->input_set;
    for (int number = REGISTER_V0; number < REGISTER_RA; number++) {
        if (!(input_set & REGISTER_SET(number)))
            continue;
        if (finder->clobbering_calls[number] != 0)
            add_violation(finder, (struct violation){VIOLATION_OVERWRITTEN_REGISTER, number,
                                                     step_index, finder->clobbering_calls[number]});
        else if (instruction->operation != OPERATION_COPY &&
                 recording_find_junk_register(recording, values[number]) != REGISTER_NONE)
            add_violation(finder, trace_junk(recording, step_index, number));
    }
    if (instruction->operation != OPERATION_STORE && instruction->data_register != REGISTER_NONE)
        finder->clobbering_calls[instruction->data_register] = 0;
}

struct violation_list violations_find(const struct recording *recording)
{
    struct violation_finder finder = {.recording = recording};
    for (size_t i = 1; i < recording->step_count; i++) {
        const enum mips_operation operation = recording_get_instruction(recording, i)->operation;
        check_inputs(&finder, i);
        if (operation == OPERATION_STORE)
            check_store(&finder, i);
        if (operation == OPERATION_RETURN)
            check_return(&finder, i);
        /* After a wrong return the calls no longer nest, so later findings would only be its
         * effects. */
        if (finder.list.count > 0 &&
            finder.list.items[finder.list.count - 1].kind == VIOLATION_WRONG_RETURN)
            break;
    }
    return finder.list;
}

const struct violation *violations_find_at(const struct violation_list *list, size_t step_index)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].step_index == step_index)
            return &list->items[i];
    }
    return nullptr;
}
