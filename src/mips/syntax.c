/*
 * A statement's operands are reduced to a signature with one character each: r for a register,
 * l for a label, i for an integer, q for a string, and punctuation as itself. A form is such a
 * signature, in which 5, s and u are integers of 5 bits, 16 signed bits and 16 unsigned bits.
 */
#include "mips/syntax.h"

#include <stdint.h>
#include <string.h>

#include "base/macros.h"

static const struct instruction_group {
    const char *mnemonics;
    const char *forms; /* separated by spaces; nullptr if they are not modelled */
} instruction_groups[] = {
    {"nop syscall", ""},
    {"add addu sub subu seq sne sge sgeu sgt sgtu sle sleu mul mulo mulou mulu rem remu",
     "rrr rri"},
    {"div divu", "rr rrr rri"},
    {"addi addiu subi subiu", "rri"},
    {"and or xor", "rrr rru ru"},
    {"andi ori xori", "rri ri"},
    {"nor slt sltu sllv srlv srav movn movz", "rrr"},
    {"slti sltiu", "rrs"},
    {"sll srl sra", "rr5"},
    {"rol ror", "rrr rr5"},
    {"mult multu madd maddu msub msubu clo clz not move abs neg negu", "rr"},
    {"mfhi mflo mthi mtlo jr", "r"},
    {"jalr", "r rr"},
    {"li", "ri"},
    {"lui", "ru"},
    {"b j jal", "l"},
    {"beqz bnez bgez bgezal bgtz blez bltz bltzal", "rl"},
    {"beq bne bge bgeu bgt bgtu ble bleu blt bltu", "rrl ril"},
    {"la lb lbu lh lhu lw lwl lwr sb sh sw swl swr", "ri(r) r(r) ri rl rl(r) rl+i rl+i(r)"},
    {"bc1f bc1t break eret ld ldc1 ll lwc1 mfc0 mfc1 movf movt mtc0 mtc1 sc sd sdc1 swc1 teq teqi "
     "tge tgei tgeiu tgeu tlt tlti tltiu tltu tne tnei ulh ulhu ulw ush usw "
     "abs.* add.* c.* ceil.* cvt.* div.* floor.* l.* mfc1.* mov.* movf.* movn.* movt.* movz.* "
     "mtc1.* mul.* neg.* round.* s.* sqrt.* sub.* trunc.*",
     nullptr},
};

static const struct instruction_group *find_group(struct mips_token token)
{
    for (size_t i = 0; i < COUNT_OF(instruction_groups); i++) {
        if (mips_token_matches(token, instruction_groups[i].mnemonics))
            return &instruction_groups[i];
    }
    return nullptr;
}

bool mips_is_mnemonic(struct mips_token token)
{
    return find_group(token) != nullptr;
}

/* Appends the signature of `operands`. Returns the last integer among them, or 0. */
static int32_t append_signature(struct buffer *signature, const char *operands)
{
    int32_t value = 0;
    bool follows_label = false;
    for (struct mips_token token;
         (token = mips_lexer_read_token(&operands)).kind != MIPS_TOKEN_END;) {
        if (mips_token_parse_integer(token, &value)) {
            /* After a label, MARS reads a sign as an operator. */
            if (follows_label && strchr("+-", *token.start) != nullptr)
                buffer_append_bytes(signature, token.start, 1);
            buffer_append(signature, "i");
        } else if (token.kind == MIPS_TOKEN_PUNCTUATION) {
            buffer_append_bytes(signature, token.start, 1);
        } else {
            buffer_append(signature, token.kind == MIPS_TOKEN_REGISTER     ? "r"
                                     : token.kind == MIPS_TOKEN_IDENTIFIER ? "l"
                                     : token.kind == MIPS_TOKEN_STRING     ? "q"
                                                                           : "?");
        }
        follows_label = token.kind == MIPS_TOKEN_IDENTIFIER && !mips_is_mnemonic(token);
    }
    return value;
}

static bool matches_operand(char expected, char actual, int32_t value)
{
    switch (expected) {
    case '5':
        return actual == 'i' && value >= 0 && value < 32;
    case 's':
        return actual == 'i' && value >= INT16_MIN && value <= INT16_MAX;
    case 'u':
        return actual == 'i' && value >= 0 && value <= UINT16_MAX;
    default:
        return actual == expected;
    }
}

static bool matches_any_form(const char *forms, const char *signature, int32_t value)
{
    do {
        const size_t length = strcspn(forms, " ");
        size_t i = 0;
        while (i < length && matches_operand(forms[i], signature[i], value))
            i++;
        if (i == length && signature[i] == '\0')
            return true;
        forms += length;
    } while (*forms++ != '\0');
    return false;
}

/* Appends `forms` as text: " REGISTER, REGISTER or REGISTER, 0..31". */
static void describe_forms(struct buffer *out, const char *forms)
{
    static const char *const operand_names[] = {
        ['r'] = "REGISTER", ['l'] = "LABEL",    ['i'] = "INTEGER",
        ['5'] = "0..31",    ['u'] = "0..65535", ['s'] = "-32768..32767",
        ['('] = "(",        [')'] = ")",        ['+'] = "+"};
    for (const char *next = forms; *next != '\0'; next++) {
        const bool starts_form = next == forms || next[-1] == ' ';
        if (*next == ' ') {
            buffer_append(out, " or");
            continue;
        }
        if (starts_form)
            buffer_append(out, " ");
        else if (*next == '(' ? next[-1] == 'r' : !strchr("(+", next[-1]) && !strchr(")+", *next))
            buffer_append(out, ", ");
        buffer_append(out, operand_names[(unsigned char)*next]);
    }
}

static enum mips_syntax_status check_instruction(struct mips_token first_token,
                                                 const char *signature, int32_t value,
                                                 struct buffer *cause)
{
    const struct instruction_group *group = find_group(first_token);
    if (group == nullptr) {
        buffer_format(cause, "%.*s is no instruction", first_token.length, first_token.start);
        return MIPS_SYNTAX_INVALID;
    }
    if (group->forms == nullptr)
        return MIPS_SYNTAX_UNKNOWN;
    if (matches_any_form(group->forms, signature, value))
        return MIPS_SYNTAX_VALID;
    buffer_format(cause, "MARS rejects these operands of %.*s; expected%s", first_token.length,
                  first_token.start, *group->forms == '\0' ? " none" : "");
    describe_forms(cause, group->forms);
    return MIPS_SYNTAX_INVALID;
}

static bool is_valid_data(struct mips_token directive, const char *signature, int32_t value)
{
    if (mips_token_matches(directive, ".space .align"))
        return strcmp(signature, "i") == 0 && value >= 0;
    if (mips_token_matches(directive, ".ascii .asciiz"))
        return signature[strspn(signature, "q")] == '\0';
    return mips_token_matches(directive, ".word .half .byte") &&
           (signature[strspn(signature, "il")] == '\0' ||
            (strcmp(signature, "i:i") == 0 && value > 0));
}

static enum mips_syntax_status check_directive(const struct mips_line *line,
                                               struct mips_token first_token, const char *signature,
                                               int32_t value, struct buffer *cause)
{
    if (mips_token_matches(first_token, ".macro .end_macro .eqv .extern .kdata .ktext"))
        return MIPS_SYNTAX_UNKNOWN;
    if (mips_token_matches(first_token, ".globl"))
        return *signature != '\0' && signature[strspn(signature, "l")] == '\0'
                   ? MIPS_SYNTAX_VALID
                   : MIPS_SYNTAX_UNKNOWN;
    if (!mips_token_matches(first_token, MIPS_DATA_DIRECTIVES))
        return MIPS_SYNTAX_VALID; /* MARS ignores a directive that it does not know */
    if (line->is_in_text_segment) {
        buffer_format(cause, "%.*s is not allowed in the text segment", first_token.length,
                      first_token.start);
        return MIPS_SYNTAX_INVALID;
    }
    return is_valid_data(first_token, signature, value) ? MIPS_SYNTAX_VALID : MIPS_SYNTAX_UNKNOWN;
}

static bool has_non_ascii_punctuation(const char *text)
{
    for (struct mips_token token; (token = mips_lexer_read_token(&text)).kind != MIPS_TOKEN_END;) {
        if (token.kind == MIPS_TOKEN_PUNCTUATION && (unsigned char)*token.start >= 0x80)
            return true;
    }
    return false;
}

enum mips_syntax_status mips_check_statement(const struct mips_line *line, struct buffer *cause)
{
    const char *operands = line->statement;
    const struct mips_token first_token = mips_lexer_read_token(&operands);
    if (first_token.kind == MIPS_TOKEN_END)
        return MIPS_SYNTAX_VALID;
    if (has_non_ascii_punctuation(line->statement)) /* MARS allows any letter in a label */
        return MIPS_SYNTAX_UNKNOWN;

    const bool continues_data =
        !line->is_in_text_segment && first_token.kind != MIPS_TOKEN_IDENTIFIER;
    struct buffer buffer = {};
    const int32_t value = append_signature(&buffer, continues_data ? line->statement : operands);
    const char *signature = buffer_get_text(&buffer);
    enum mips_syntax_status syntax = MIPS_SYNTAX_UNKNOWN;
    if (mips_token_matches(first_token, ".*"))
        syntax = check_directive(line, first_token, signature, value, cause);
    else if (line->is_in_text_segment)
        syntax = check_instruction(first_token, signature, value, cause);
    else if (continues_data && signature[strspn(signature, *signature == 'q' ? "q" : "il")] == '\0')
        syntax = MIPS_SYNTAX_VALID;
    buffer_free(&buffer);
    return syntax;
}

static bool check_definition(const struct mips_source *source, const struct mips_line *line,
                             struct mips_error *error)
{
    const char *next = line->text;
    struct mips_token label;
    if (mips_lexer_read_label(&next, &label) &&
        mips_source_find_label(source, label.start, (size_t)label.length) != line)
        return mips_line_set_error(line, error, MIPS_ERROR_ASSEMBLY,
                                   "the label %.*s is defined twice", label.length, label.start);
    return true;
}

static bool check_references(const struct mips_source *source, const struct mips_line *line,
                             const char *external_labels, struct mips_error *error)
{
    const char *next = line->statement;
    const struct mips_token first_token = mips_lexer_read_token(&next);
    if (mips_token_matches(first_token, ".*") &&
        !mips_token_matches(first_token, ".globl " MIPS_DATA_DIRECTIVES))
        return true;
    for (struct mips_token token; (token = mips_lexer_read_token(&next)).kind != MIPS_TOKEN_END;) {
        if (token.kind != MIPS_TOKEN_IDENTIFIER ||
            mips_token_matches_exactly(token, external_labels) ||
            mips_source_find_label(source, token.start, (size_t)token.length) != nullptr)
            continue;
        return mips_line_set_error(line, error, MIPS_ERROR_ASSEMBLY,
                                   *token.start == '$' ? "%.*s is no register"
                                                       : "there is no label %.*s",
                                   token.length, token.start);
    }
    return true;
}

bool mips_check_labels(const struct mips_source *source, const char *external_labels,
                       struct mips_error *error)
{
    for (const struct mips_line *line = source->lines; line < source->lines + source->line_count;
         line++) {
        if (!check_definition(source, line, error) ||
            !check_references(source, line, external_labels, error))
            return false;
    }
    return true;
}
