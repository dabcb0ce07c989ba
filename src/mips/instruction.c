#include "mips/instruction.h"

#include <stdlib.h>

#include "base/macros.h"

constexpr size_t MAX_REGISTER_OPERANDS = 3;

static const char *const register_names[MIPS_REGISTER_COUNT] = {
    "$zero", "$at", "$v0", "$v1", "$a0", "$a1", "$a2", "$a3", "$t0", "$t1", "$t2",
    "$t3",   "$t4", "$t5", "$t6", "$t7", "$s0", "$s1", "$s2", "$s3", "$s4", "$s5",
    "$s6",   "$s7", "$t8", "$t9", "$k0", "$k1", "$gp", "$sp", "$fp", "$ra"};

struct operands {
    int registers[MAX_REGISTER_OPERANDS];
    size_t register_count;
    bool has_number;
    bool has_zero; /* $zero, or the number 0 */
    struct mips_token label;
    const char *after_first; /* the text after the first operand */
};

const char *mips_get_register_name(int number)
{
    return register_names[number];
}

bool mips_is_saved_register(int number)
{
    return (number >= REGISTER_S0 && number <= REGISTER_S7) || number == REGISTER_FP;
}

static int parse_register(struct mips_token token)
{
    for (int number = 0; number < MIPS_REGISTER_COUNT; number++) {
        if (mips_token_matches_exactly(token, register_names[number]))
            return number;
    }
    return (int)(strtoul(token.start + 1, nullptr, 10) % MIPS_REGISTER_COUNT);
}

static struct operands parse_operands(const char *next)
{
    struct operands operands = {};
    for (struct mips_token token; (token = mips_lexer_read_token(&next)).kind != MIPS_TOKEN_END;) {
        int32_t value = 1;
        if (token.kind == MIPS_TOKEN_REGISTER && operands.register_count < MAX_REGISTER_OPERANDS)
            value = operands.registers[operands.register_count++] = parse_register(token);
        else if (token.kind == MIPS_TOKEN_IDENTIFIER)
            operands.label = token;
        else if (!mips_token_parse_integer(token, &value))
            value = 1;
        operands.has_number = operands.has_number || token.kind == MIPS_TOKEN_NUMBER;
        operands.has_zero = operands.has_zero || value == 0;
        operands.after_first = operands.after_first != nullptr ? operands.after_first : next;
    }
    return operands;
}

static enum mips_operation classify(const struct mips_line *line, struct mips_token mnemonic,
                                    const struct operands *operands)
{
    static const struct {
        const char *mnemonics;
        enum mips_operation operation;
    } classes[] = {
        {"lb lbu lh lhu lw lwl lwr ll ld ulh ulhu ulw", OPERATION_LOAD},
        {"sb sh sw swl swr sc sd ush usw", OPERATION_STORE},
        {"jal jalr", OPERATION_CALL},
        {"j jr b", OPERATION_JUMP},
        {"beq* bne* bg* bl*", OPERATION_BRANCH},
        {"syscall", OPERATION_SYSCALL},
        {"move", OPERATION_COPY},
    };
    if (mips_line_is_return(line))
        return OPERATION_RETURN;
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        if (mips_token_matches(mnemonic, classes[i].mnemonics))
            return classes[i].operation;
    }
    return operands->has_zero && mips_token_matches(mnemonic, "add* or*") ? OPERATION_COPY
                                                                          : OPERATION_COMPUTE;
}

/* Whether the first register operand is written or stored, and not read as an input. */
static bool has_data_register(enum mips_operation operation, struct mips_token mnemonic,
                              const struct operands *operands)
{
    if (operands->register_count == 0 || operation > OPERATION_STORE)
        return false;
    const bool is_plain_division = mips_token_matches(mnemonic, "div divu") &&
                                   operands->register_count == 2 && !operands->has_number;
    return !is_plain_division && !mips_token_matches(mnemonic, "mult* madd* msub* mthi mtlo t*");
}

struct mips_instruction mips_instruction_decode(const struct mips_line *line)
{
    const char *next = line->statement;
    const struct mips_token mnemonic = mips_lexer_read_token(&next);
    const struct operands operands = parse_operands(next);
    const enum mips_operation operation = classify(line, mnemonic, &operands);
    const bool has_data = has_data_register(operation, mnemonic, &operands);
    struct mips_instruction instruction = {
        operation, has_data ? operands.registers[0] : REGISTER_NONE, .label = operands.label};
    for (size_t i = has_data; i < operands.register_count; i++)
        instruction.input_set |= REGISTER_SET(operands.registers[i]);
    /* "andi $t0, 1" also reads $t0, and "xor $t0, $t1, $t1" depends on no value. */
    if (operands.register_count == 1 && mips_token_matches(mnemonic, "andi ori xori"))
        instruction.input_set |= REGISTER_SET(operands.registers[0]);
    if ((operands.register_count == 3 && operands.registers[1] == operands.registers[2] &&
         mips_token_matches(mnemonic, "xor sub subu")) ||
        (operands.has_zero && mips_token_matches(mnemonic, "and andi mul")))
        instruction.input_set = 0;
    instruction.input_set &= ~REGISTER_SET(0);
    if (operation == OPERATION_CALL)
        instruction.data_register = REGISTER_RA;
    if (operation == OPERATION_LOAD || operation == OPERATION_STORE)
        instruction.address_operand = operands.after_first;
    return instruction;
}
