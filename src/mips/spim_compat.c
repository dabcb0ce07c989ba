#include "mips/spim_compat.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "base/macros.h"
#include "mips/instruction.h"
#include "mips/syntax.h"

/* spim lacks some of these, and the rest take only 16 bits. The replacements take any constant. */
static const char *const replacements[][2] = {
    {"subi", "sub"}, {"subiu", "subu"}, {"addi", "add"},     {"addiu", "addu"},    {"andi", "and"},
    {"ori", "or"},   {"xori", "xor"},   {".ascii", ".byte"}, {".asciiz", ".byte"},
};

#define LOADS_AND_STORES "lb lbu lh lhu lw lwl lwr sb sh sw swl swr"

/* Whether the first operand of `line` is its destination, and is among `registers`. */
static bool writes_register(const struct mips_line *line, const char *registers)
{
    const char *next = line->statement;
    return !mips_token_matches(mips_lexer_read_token(&next),
                               "b* j* sb sh sw* mt* mult* madd* msub*") &&
           mips_token_matches(mips_lexer_read_token(&next), registers);
}

static bool reads_at_register(const struct mips_line *line)
{
    return mips_line_count_operands(line, "$at $1") > (writes_register(line, "$at $1") ? 1 : 0);
}

static bool accesses_text_segment(const struct mips_source *source, const struct mips_line *line)
{
    const char *next = line->statement;
    if (!mips_token_matches(mips_lexer_read_token(&next), LOADS_AND_STORES))
        return false;
    mips_lexer_read_token(&next);
    const struct mips_token address = mips_lexer_read_token(&next);
    const struct mips_line *target =
        address.kind == MIPS_TOKEN_IDENTIFIER
            ? mips_source_find_label(source, address.start, (size_t)address.length)
            : nullptr;
    return target != nullptr && target->is_in_text_segment;
}

/* Why only MARS can run line `index`, or nullptr. */
static const char *find_incompatibility(const struct mips_source *source, size_t index)
{
    const struct mips_line *line = &source->lines[index];
    struct buffer cause = {};
    const enum mips_syntax_status syntax = mips_check_statement(line, &cause);
    buffer_free(&cause);
    if (syntax == MIPS_SYNTAX_UNKNOWN)
        return "spim does not support this statement as MARS does";
    if (reads_at_register(line) && (index == 0 || !writes_register(line - 1, "$at $1")))
        return "spim's pseudo-instructions leave other values in $at";
    if (accesses_text_segment(source, line))
        return "spim allows access to the text segment, and MARS does not";
    return nullptr;
}

bool spim_validate_source(const struct mips_source *source, const char *external_labels,
                          struct mips_error *error)
{
    /* These come first, since a macro or an .eqv makes valid lines look invalid. */
    for (size_t i = 0; i < source->line_count; i++) {
        const char *incompatibility = find_incompatibility(source, i);
        if (incompatibility != nullptr)
            return mips_line_set_error(&source->lines[i], error, MIPS_ERROR_NEEDS_MARS,
                                       "%s; " SPIM_ADVICE, incompatibility);
    }
    bool ok = mips_check_labels(source, external_labels, error);
    struct buffer cause = {};
    for (size_t i = 0; ok && i < source->line_count; i++) {
        if (mips_check_statement(&source->lines[i], &cause) == MIPS_SYNTAX_INVALID)
            ok = mips_line_set_error(&source->lines[i], error, MIPS_ERROR_ASSEMBLY, "%s",
                                     cause.bytes);
    }
    buffer_free(&cause);
    return ok;
}

static bool is_provided_syscall(int32_t number)
{
    return number == MIPS_SYSCALL_PRINT_INTEGER || number == MIPS_SYSCALL_PRINT_STRING ||
           number == MIPS_SYSCALL_READ_INTEGER || number == MIPS_SYSCALL_EXIT_WITH_STATUS ||
           (number >= MIPS_SYSCALL_READ_STRING && number <= MIPS_SYSCALL_READ_CHARACTER);
}

bool spim_lacks_syscall(int32_t number)
{
    const bool is_in_mars =
        (number >= MIPS_SYSCALL_PRINT_INTEGER && number <= MIPS_SYSCALL_EXIT_WITH_STATUS) ||
        (number >= MIPS_SYSCALL_TIME && number <= MARS_MAX_SYSCALL);
    return is_in_mars && !is_provided_syscall(number);
}

/* Whether `line` sets its destination to a constant, as "addiu $v0, $zero, 4" does. */
static bool get_loaded_constant(const struct mips_line *line, int32_t *value)
{
    const char *next = line->statement;
    const struct mips_token first_token = mips_lexer_read_token(&next);
    mips_lexer_read_token(&next);
    if (mips_token_matches(first_token, "add addi addiu addu or ori")) {
        if (!mips_token_matches(mips_lexer_read_token(&next), "$zero $0"))
            return false;
    } else if (!mips_token_matches(first_token, "li la")) {
        return false;
    }
    return mips_token_parse_integer(mips_lexer_read_token(&next), value) &&
           mips_lexer_read_token(&next).kind == MIPS_TOKEN_END;
}

bool spim_validate_syscalls(const struct mips_source *source, struct mips_error *error)
{
    int32_t number = 0;
    bool is_constant = true;
    for (const struct mips_line *line = source->lines; line < source->lines + source->line_count;
         line++) {
        const struct mips_token first_token = mips_line_get_first_token(line);
        const bool is_syscall = mips_token_matches(first_token, "syscall");
        /* A jump may lead to a syscall. A small constant before one is usually a return value. */
        const bool may_be_syscall = is_syscall || (mips_token_matches(first_token, "b j jal") &&
                                                   number >= MIPS_SYSCALL_TIME);
        if (is_syscall && !is_constant)
            return mips_line_set_error(line, error, MIPS_ERROR_NEEDS_MARS,
                                       "$v0 is not a constant, so spim may lack this system "
                                       "call; " SPIM_ADVICE);
        if (may_be_syscall && is_constant && spim_lacks_syscall(number))
            return mips_line_set_error(line, error, MIPS_ERROR_NEEDS_MARS,
                                       "spim lacks system call %d; " SPIM_ADVICE, number);
        if (writes_register(line, "$v0 $2"))
            is_constant = get_loaded_constant(line, &number);
    }
    return true;
}

void spim_append_label(struct buffer *out, struct mips_token label)
{
    buffer_append(out, "L_");
    /* spim allows no $ in a label, so a dot is the escape character. */
    for (const char *next = label.start; next < label.start + label.length; next++) {
        if (*next == '$' || *next == '.')
            buffer_append(out, *next == '$' ? ".S" : "..");
        else
            buffer_append_bytes(out, next, 1);
    }
}

/* Appends a string as bytes, since spim drops "\0". MARS stores each code point's low byte. */
static void append_string(struct buffer *out, struct mips_token token, bool is_terminated)
{
    const char *end = token.start + token.length - 1;
    for (const char *next = token.start + 1; next < end;) {
        utf8proc_int32_t code_point;
        const utf8proc_ssize_t length =
            utf8proc_iterate((const utf8proc_uint8_t *)next, end - next, &code_point);
        if (length > 1)
            next += length;
        else
            code_point = mips_lexer_read_character(&next);
        buffer_format(out, " %d", (signed char)code_point);
    }
    if (is_terminated)
        buffer_append(out, " 0");
}

static void append_mnemonic(struct buffer *out, struct mips_token first_token)
{
    for (size_t i = 0; i < COUNT_OF(replacements); i++) {
        if (mips_token_matches(first_token, replacements[i][0])) {
            buffer_append(out, replacements[i][1]);
            return;
        }
    }
    for (int i = 0; i < first_token.length; i++)
        *buffer_extend(out, 1) = (char)tolower((unsigned char)first_token.start[i]);
}

static void append_operands(struct buffer *out, struct mips_token first_token, const char *operands)
{
    bool follows_label = false;
    for (struct mips_token token;
         (token = mips_lexer_read_token(&operands)).kind != MIPS_TOKEN_END;) {
        int32_t value;
        buffer_append(out, " ");
        if (token.kind == MIPS_TOKEN_STRING)
            append_string(out, token, mips_token_matches(first_token, ".asciiz"));
        else if (mips_token_parse_integer(token, &value)) /* in decimal, since spim has no octal */
            buffer_format(out, follows_label && *token.start == '+' ? "+ %d" : "%d", value);
        else if (token.kind == MIPS_TOKEN_IDENTIFIER)
            spim_append_label(out, token);
        else
            buffer_append_bytes(out, token.start, (size_t)token.length);
        follows_label = token.kind == MIPS_TOKEN_IDENTIFIER;
    }
}

/* Appends MARS's expansion of an instruction that spim gets wrong. False for any other. */
static bool append_expansion(struct buffer *out, struct mips_token first_token,
                             const char *operands)
{
    const struct mips_token first = mips_lexer_read_token(&operands);
    const struct mips_token second = mips_lexer_read_token(&operands);
    if (mips_token_matches(first_token, "mulu")) {
        buffer_append(out, "addu $at $0");
        append_operands(out, first_token, operands);
        buffer_format(out, "\nmultu %.*s $at\nmflo %.*s", second.length, second.start, first.length,
                      first.start);
        return true;
    }
    /* spim sign-extends an offset from 32768 to 65535. */
    int32_t offset;
    if (!mips_token_matches(first_token, LOADS_AND_STORES) ||
        !mips_token_parse_integer(second, &offset) || offset <= INT16_MAX ||
        *mips_lexer_read_token(&operands).start != '(')
        return false;
    const struct mips_token base = mips_lexer_read_token(&operands);
    buffer_format(out, "addu $at %.*s %d\n", base.length, base.start, offset);
    append_mnemonic(out, first_token);
    buffer_format(out, " %.*s 0($at)", first.length, first.start);
    return true;
}

void spim_append_statement(struct buffer *out, const char *statement,
                           struct mips_token *data_directive)
{
    const char *operands = statement;
    struct mips_token first_token = mips_lexer_read_token(&operands);
    if (first_token.kind == MIPS_TOKEN_END ||
        (mips_token_matches(first_token, ".*") &&
         !mips_token_matches(first_token, ".data .text " MIPS_DATA_DIRECTIVES)))
        return;
    if (first_token.kind != MIPS_TOKEN_IDENTIFIER) {
        first_token = *data_directive;
        operands = statement;
    } else if (mips_token_matches(first_token, ".ascii .asciiz .word .half .byte")) {
        *data_directive = first_token;
        const char *next = operands;
        if (mips_lexer_read_token(&next).kind == MIPS_TOKEN_END)
            return; /* its values are on the next line */
    }
    if (append_expansion(out, first_token, operands))
        return;
    append_mnemonic(out, first_token);
    append_operands(out, first_token, operands);
}
