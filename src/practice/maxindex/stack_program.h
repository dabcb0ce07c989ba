/* A random MIPS program with two nested subroutines, and its state after each line. */
#ifndef PRACTICE_MAXINDEX_STACK_PROGRAM_H
#define PRACTICE_MAXINDEX_STACK_PROGRAM_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/rng.h"
#include "mips/instruction.h"

/* As many as fit in three columns of the smallest terminal. */
constexpr size_t STACK_PROGRAM_MAX_LINES = 24;
constexpr size_t STACK_PROGRAM_SUBROUTINE_COUNT = 3; /* with main */
constexpr size_t STACK_PROGRAM_MAX_WORDS = 7;

enum stack_opcode {
    OPCODE_LABEL,
    OPCODE_LI,
    OPCODE_ADDI, /* of $sp */
    OPCODE_SW,
    OPCODE_LW,
    OPCODE_JAL,
    OPCODE_JR,
    OPCODE_SYSCALL, /* exit */
};

struct stack_line {
    enum stack_opcode opcode;
    int register_number;
    long immediate; /* for sw and lw, the offset from $sp */
    const char *label;
};

struct stack_program {
    struct stack_line lines[STACK_PROGRAM_MAX_LINES]; /* line number 1 is at index 0 */
    size_t line_count;
};

/* The content of a register or of a stack word. A return address is a line number. */
struct stack_value {
    long number;
    size_t writer_number; /* of the line that wrote it; 0 if the value is undefined */
};

struct stack_state {
    size_t line_number; /* of the line that has just run */
    size_t next_line_number;
    long stack_size; /* in bytes */
    struct stack_value registers[MIPS_REGISTER_COUNT];
    struct stack_value words[STACK_PROGRAM_MAX_WORDS];         /* from the highest address down */
    size_t frame_line_numbers[STACK_PROGRAM_SUBROUTINE_COUNT]; /* the addi of each frame */
    size_t frame_count;
    size_t depth;                                         /* the number of active calls */
    long entry_addresses[STACK_PROGRAM_SUBROUTINE_COUNT]; /* $ra on entry, by depth */
    long last_call_address;                               /* what the latest jal wrote to $ra */
};

struct stack_program stack_program_generate(struct rng *rng);

const struct stack_line *stack_program_get_line(const struct stack_program *program,
                                                size_t line_number);

/* Runs from main until line `line_number` has run once. */
struct stack_state stack_program_run_to_line(const struct stack_program *program,
                                             size_t line_number);

/* The word at `offset` from $sp. `offset` must be less than the stack's size. */
struct stack_value stack_state_get_word(const struct stack_state *state, long offset);

/* "sw $ra, 4($sp)" or "main:". `separator` goes between the operands. */
void stack_line_append_text(struct buffer *out, const struct stack_line *line,
                            const char *separator);

#endif
