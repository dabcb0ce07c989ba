#include "practice/maxindex/stack_program.h"

#include <assert.h>
#include <string.h>

#include "base/macros.h"

constexpr size_t MAX_OUTER_WORDS = 4;
constexpr size_t MAX_LEAF_WORDS = STACK_PROGRAM_MAX_WORDS - MAX_OUTER_WORDS;

static void add_line(struct stack_program *program, struct stack_line line)
{
    assert(program->line_count < STACK_PROGRAM_MAX_LINES);
    program->lines[program->line_count++] = line;
}

static void add_instruction(struct stack_program *program, enum stack_opcode opcode,
                            int register_number, long immediate)
{
    add_line(program, (struct stack_line){opcode, register_number, .immediate = immediate});
}

static void add_call(struct stack_program *program, const char *label)
{
    add_line(program, (struct stack_line){OPCODE_JAL, REGISTER_RA, .label = label});
}

/* The value exceeds every line number, so that it is not mistaken for a return address. */
static void add_assignment(struct stack_program *program, struct rng *rng)
{
    add_instruction(program, OPCODE_LI, REGISTER_S0,
                    (long)rng_next_in_range(rng, STACK_PROGRAM_MAX_LINES + 1, 99));
}

static void add_main(struct stack_program *program, struct rng *rng, const char *outer_name,
                     const char *leaf_name)
{
    enum { LEAF_NOT_CALLED, LEAF_CALLED_FIRST, LEAF_CALLED_LAST };
    const size_t variant = rng_next_in_range(rng, LEAF_NOT_CALLED, LEAF_CALLED_LAST);
    add_line(program, (struct stack_line){OPCODE_LABEL, .label = "main"});
    add_assignment(program, rng);
    if (variant == LEAF_CALLED_FIRST)
        add_call(program, leaf_name);
    add_call(program, outer_name);
    if (variant == LEAF_CALLED_LAST)
        add_call(program, leaf_name);
    add_instruction(program, OPCODE_LI, REGISTER_V0, MIPS_SYSCALL_EXIT);
    add_line(program, (struct stack_line){.opcode = OPCODE_SYSCALL});
}

/* A subroutine that saves $s0 and, unless `callee_name` is nullptr, saves $ra and makes a call. */
static void add_subroutine(struct stack_program *program, struct rng *rng, const char *name,
                           const char *callee_name)
{
    static const int saved_registers[] = {REGISTER_S0, REGISTER_RA};
    const bool is_leaf = callee_name == nullptr;
    const size_t saved_count = is_leaf ? 1 : 2;
    const size_t word_count =
        rng_next_in_range(rng, saved_count, is_leaf ? MAX_LEAF_WORDS : MAX_OUTER_WORDS);
    const size_t first_slot = rng_next_in_range(rng, 0, word_count - 1);
    const long frame_size = (long)word_count * MIPS_WORD_SIZE;
    long offsets[COUNT_OF(saved_registers)];

    add_line(program, (struct stack_line){OPCODE_LABEL, .label = name});
    add_instruction(program, OPCODE_ADDI, REGISTER_SP, -frame_size);
    for (size_t i = saved_count; i-- > 0;) {
        offsets[i] = (long)((first_slot + i) % word_count) * MIPS_WORD_SIZE;
        add_instruction(program, OPCODE_SW, saved_registers[i], offsets[i]);
    }
    add_assignment(program, rng);
    for (size_t call_count = is_leaf ? 0 : rng_next_in_range(rng, 1, 2); call_count-- > 0;)
        add_call(program, callee_name);
    for (size_t i = 0; i < saved_count; i++)
        add_instruction(program, OPCODE_LW, saved_registers[i], offsets[i]);
    add_instruction(program, OPCODE_ADDI, REGISTER_SP, frame_size);
    add_instruction(program, OPCODE_JR, REGISTER_RA, 0);
}

struct stack_program stack_program_generate(struct rng *rng)
{
    static const char *const outer_names[] = {"play", "turn", "bet", "deal"};
    static const char *const leaf_names[] = {"draw", "score", "show", "pick"};
    const char *outer_name = outer_names[rng_next_in_range(rng, 0, COUNT_OF(outer_names) - 1)];
    const char *leaf_name = leaf_names[rng_next_in_range(rng, 0, COUNT_OF(leaf_names) - 1)];
    const bool is_leaf_first = rng_next_in_range(rng, 0, 1) == 0;
    struct stack_program program = {};
    add_main(&program, rng, outer_name, leaf_name);
    if (is_leaf_first)
        add_subroutine(&program, rng, leaf_name, nullptr);
    add_subroutine(&program, rng, outer_name, leaf_name);
    if (!is_leaf_first)
        add_subroutine(&program, rng, leaf_name, nullptr);
    return program;
}

const struct stack_line *stack_program_get_line(const struct stack_program *program,
                                                size_t line_number)
{
    return &program->lines[line_number - 1];
}

static size_t find_label_line(const struct stack_program *program, const char *label)
{
    size_t index = 0;
    while (program->lines[index].opcode != OPCODE_LABEL ||
           strcmp(program->lines[index].label, label) != 0)
        index++;
    return index + 1;
}

static size_t get_word_index(const struct stack_state *state, long offset)
{
    return (size_t)((state->stack_size - offset) / MIPS_WORD_SIZE - 1);
}

struct stack_value stack_state_get_word(const struct stack_state *state, long offset)
{
    return state->words[get_word_index(state, offset)];
}

static void run_next_line(const struct stack_program *program, struct stack_state *state)
{
    const size_t line_number = state->line_number = state->next_line_number++;
    const struct stack_line *line = stack_program_get_line(program, line_number);
    struct stack_value *operand = &state->registers[line->register_number];
    switch (line->opcode) {
    case OPCODE_LI:
        *operand = (struct stack_value){line->immediate, line_number};
        break;
    case OPCODE_ADDI:
        /* The words of a freed frame become undefined, so no question is about a stale value. */
        for (long offset = 0; offset < line->immediate; offset += MIPS_WORD_SIZE)
            state->words[get_word_index(state, offset)] = (struct stack_value){};
        state->stack_size -= line->immediate;
        if (line->immediate < 0)
            state->frame_line_numbers[state->frame_count++] = line_number;
        else
            state->frame_count--;
        break;
    case OPCODE_SW:
        state->words[get_word_index(state, line->immediate)] =
            (struct stack_value){operand->number, line_number};
        break;
    case OPCODE_LW:
        *operand =
            (struct stack_value){stack_state_get_word(state, line->immediate).number, line_number};
        break;
    case OPCODE_JAL:
        *operand = (struct stack_value){(long)state->next_line_number, line_number};
        state->entry_addresses[++state->depth] = state->last_call_address = operand->number;
        state->next_line_number = find_label_line(program, line->label);
        break;
    case OPCODE_JR:
        state->next_line_number = (size_t)operand->number;
        state->depth--;
        break;
    case OPCODE_LABEL:
    case OPCODE_SYSCALL:
        break;
    }
}

struct stack_state stack_program_run_to_line(const struct stack_program *program,
                                             size_t line_number)
{
    struct stack_state state = {.next_line_number = 1};
    while (state.line_number != line_number)
        run_next_line(program, &state);
    return state;
}

void stack_line_append_text(struct buffer *out, const struct stack_line *line,
                            const char *separator)
{
    const char *name = mips_get_register_name(line->register_number);
    switch (line->opcode) {
    case OPCODE_LABEL:
        buffer_format(out, "%s:", line->label);
        break;
    case OPCODE_LI:
        buffer_format(out, "li %s%s%ld", name, separator, line->immediate);
        break;
    case OPCODE_ADDI:
        buffer_format(out, "addi %s%s%s%s%ld", name, separator, name, separator, line->immediate);
        break;
    case OPCODE_SW:
    case OPCODE_LW:
        buffer_format(out, "%s %s%s%ld($sp)", line->opcode == OPCODE_SW ? "sw" : "lw", name,
                      separator, line->immediate);
        break;
    case OPCODE_JAL:
        buffer_format(out, "jal %s", line->label);
        break;
    case OPCODE_JR:
        buffer_format(out, "jr %s", name);
        break;
    case OPCODE_SYSCALL:
        buffer_append(out, "syscall");
        break;
    }
}
