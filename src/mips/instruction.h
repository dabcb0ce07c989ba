/* The registers and the system calls, and the decoding of a source line into its operands. */
#ifndef MIPS_INSTRUCTION_H
#define MIPS_INSTRUCTION_H

#include <stdint.h>

#include "mips/lexer.h"
#include "mips/source_loader.h"

enum {
    REGISTER_V0 = 2,
    REGISTER_V1,
    REGISTER_A0,
    REGISTER_A3 = 7,
    REGISTER_T7 = 15,
    REGISTER_S0,
    REGISTER_S7 = 23,
    REGISTER_T9 = 25,
    REGISTER_K1 = 27,
    REGISTER_SP = 29,
    REGISTER_FP,
    REGISTER_RA,
    MIPS_REGISTER_COUNT,
    REGISTER_NONE = -1,
};

#define REGISTER_SET(number) (UINT32_C(1) << (number))

constexpr int MIPS_WORD_SIZE = sizeof(int32_t);

/* The values of $v0 that select a system call. */
enum mips_syscall {
    MIPS_SYSCALL_PRINT_INTEGER = 1,
    MIPS_SYSCALL_PRINT_STRING = 4,
    MIPS_SYSCALL_READ_INTEGER,
    MIPS_SYSCALL_READ_STRING = 8,
    MIPS_SYSCALL_SBRK,
    MIPS_SYSCALL_EXIT,
    MIPS_SYSCALL_PRINT_CHARACTER,
    MIPS_SYSCALL_READ_CHARACTER,
    MIPS_SYSCALL_EXIT_WITH_STATUS = 17,
    MIPS_SYSCALL_TIME = 30, /* the first of those that MARS adds */
    MIPS_SYSCALL_PRINT_HEXADECIMAL = 34,
    MIPS_SYSCALL_PRINT_BINARY,
    MIPS_SYSCALL_PRINT_UNSIGNED,
};

enum mips_operation {
    OPERATION_COMPUTE,
    OPERATION_COPY, /* move, or an addition of zero */
    OPERATION_LOAD,
    OPERATION_STORE,
    OPERATION_BRANCH,
    OPERATION_JUMP,
    OPERATION_CALL,
    OPERATION_RETURN,
    OPERATION_SYSCALL,
};

struct mips_instruction {
    enum mips_operation operation;
    int data_register;           /* the one that is written or, by a store, stored */
    uint32_t input_set;          /* the registers that are read, apart from a stored one */
    struct mips_token label;     /* the last label operand; its length is 0 if there is none */
    const char *address_operand; /* of a load or a store, to the end of the line; else nullptr */
};

struct mips_instruction mips_instruction_decode(const struct mips_line *line);

const char *mips_get_register_name(int number);

/* Whether a subroutine must preserve the register: $s0 to $s7, and $fp. */
bool mips_is_saved_register(int number);

#endif
