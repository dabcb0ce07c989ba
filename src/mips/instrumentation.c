#include "mips/instrumentation.h"

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "mips/instruction.h"
#include "mips/lexer.h"
#include "mips/spim_compat.h"

struct emitter {
    struct buffer *out;
    const struct mips_source *source;
    const struct mips_subroutines *traced_subroutines; /* nullptr for a standalone program */
    struct mips_token data_directive;
    bool hooks_labels; /* some branch has no hook, but every loop passes a label */
    bool reports_steps;
    size_t line_index;
};

static void append_label(struct buffer *out, const struct mips_source *source,
                         struct mips_token label)
{
    if (source->is_for_spim)
        spim_append_label(out, label);
    else
        buffer_append_bytes(out, label.start, (size_t)label.length);
}

static void append_jump(struct buffer *out, const struct mips_source *source, const char *mnemonic,
                        const char *label)
{
    buffer_format(out, "%s ", mnemonic);
    append_label(out, source, mips_lexer_read_token(&label));
    buffer_append(out, "\n");
}

static void end_line(const struct emitter *emitter)
{
    buffer_format(emitter->out, " #%zu\n", emitter->line_index);
}

static void append_hook(struct buffer *out, const char *name)
{
    buffer_format(out, "sw $ra, foresight_ra\njal foresight_%s\nlw $ra, foresight_ra\n", name);
}

static void append_line_label(const struct emitter *emitter, const struct mips_line *line)
{
    const char *next = line->text;
    struct mips_token label;
    if (!mips_lexer_read_label(&next, &label))
        return;
    append_label(emitter->out, emitter->source, label);
    buffer_append(emitter->out, ":");
    end_line(emitter);
    for (size_t i = 0; emitter->traced_subroutines != nullptr && line->is_in_text_segment &&
                       i < emitter->traced_subroutines->count;
         i++) {
        if (mips_token_matches_exactly(label, emitter->traced_subroutines->names[i]))
            buffer_format(emitter->out,
                          "sw $ra, foresight_ra\nli $ra, %zu\nsw $ra, foresight_subroutine\n"
                          "jal foresight_entered\nlw $ra, foresight_ra\n",
                          i);
    }
}

static bool uses_at_register(const struct mips_line *line)
{
    return mips_line_count_operands(line, "$at $1") > 0;
}

/* The hook to call before `line`, or nullptr. Hooks clobber $at, so a branch on $at has none. */
static const char *get_hook_name(const struct mips_line *line)
{
    if (!mips_token_matches(mips_line_get_first_token(line), "b* j*") || uses_at_register(line))
        return nullptr;
    return mips_line_is_return(line) ? "return" : "branch";
}

/* Whether `line` gets a label, by which the driver maps a fault's address to it. */
static bool has_address_label(const struct mips_line *line)
{
    const struct mips_token first_token = mips_line_get_first_token(line);
    return line->is_in_text_segment && !line->is_in_macro &&
           first_token.kind == MIPS_TOKEN_IDENTIFIER && *first_token.start != '.';
}

static void append_step_hook(struct emitter *emitter, const struct mips_line *line)
{
    const struct mips_instruction instruction = mips_instruction_decode(line);
    buffer_append(emitter->out, "sw $ra, foresight_ra\n");
    if (instruction.address_operand != nullptr) {
        struct buffer statement = {};
        buffer_format(&statement, "la $ra %.*s", (int)strcspn(instruction.address_operand, "\n"),
                      instruction.address_operand);
        spim_append_statement(emitter->out, statement.bytes, &emitter->data_directive);
        buffer_append(emitter->out, "\nsw $ra, foresight_address\n");
        buffer_free(&statement);
    }
    buffer_format(
        emitter->out,
        "li $ra, %zu\nsw $ra, foresight_step_line\njal foresight_step\nlw $ra, foresight_ra\n",
        emitter->line_index);
}

static void append_line(struct emitter *emitter, const struct mips_line *line)
{
    struct buffer *out = emitter->out;
    const char *statement = line->statement;
    const struct mips_token first_token = mips_lexer_read_token(&statement);
    const bool has_driver = emitter->traced_subroutines != nullptr;
    append_line_label(emitter, line);
    if (has_driver && has_address_label(line))
        buffer_format(out, "foresight_%zu:\n", emitter->line_index);
    if (emitter->reports_steps && has_address_label(line) && !uses_at_register(line))
        append_step_hook(emitter, line);
    if (emitter->hooks_labels && line->is_in_text_segment && line->statement > line->text)
        append_hook(out, "branch");
    if (has_driver && line->is_in_text_segment && get_hook_name(line) != nullptr)
        append_hook(out, get_hook_name(line));

    const bool is_syscall = line->is_in_text_segment &&
                            mips_token_matches(first_token, "syscall") &&
                            mips_lexer_read_token(&statement).kind == MIPS_TOKEN_END;
    if (is_syscall && (has_driver || emitter->source->is_for_spim)) {
        append_hook(out, has_driver ? "syscall" : "emulate_syscall");
    } else if (mips_token_matches(first_token, has_driver ? ".text .data" : ".text")) {
        buffer_append(out, mips_token_matches(first_token, ".text")
                               ? ".text"
                               : ".data"); /* omits the address operand */
    } else if (emitter->source->is_for_spim) {
        spim_append_statement(out, line->statement, &emitter->data_directive);
    } else {
        while (mips_lexer_read_token(&statement).kind != MIPS_TOKEN_END)
            continue;
        buffer_append_bytes(out, line->statement, (size_t)(statement - line->statement));
    }
    end_line(emitter);
}

static void append_lines(struct emitter emitter)
{
    for (size_t i = 0; emitter.traced_subroutines != nullptr && i < emitter.source->line_count; i++)
        emitter.hooks_labels = emitter.hooks_labels || uses_at_register(&emitter.source->lines[i]);
    emitter.data_directive = mips_lexer_read_token(&(const char *){".word"});
    buffer_append(emitter.out, emitter.source->is_for_spim ? ".text\n.set noat\n" : ".text\n");
    for (; emitter.line_index < emitter.source->line_count; emitter.line_index++)
        append_line(&emitter, &emitter.source->lines[emitter.line_index]);
    buffer_append(emitter.out, ".text\n");
}

bool mips_has_subroutine(const struct mips_source *source, const char *name)
{
    const struct mips_line *line = mips_source_find_label(source, name, strlen(name));
    return line != nullptr && line->is_in_text_segment && !line->is_in_macro;
}

/*
 * MARS starts at the first instruction. A program written for spim may instead put subroutines
 * above main: then its first instruction has a label, and a return precedes any jump to main.
 */
static bool starts_at_main(const struct mips_source *source)
{
    if (!mips_has_subroutine(source, "main"))
        return false;
    const struct mips_line *main_line = mips_source_find_label(source, "main", strlen("main"));
    bool has_label = false;
    for (const struct mips_line *line = source->lines; line < main_line; line++) {
        has_label = has_label || (line->is_in_text_segment && !line->is_in_macro &&
                                  line->statement > line->text);
        if (!has_address_label(line))
            continue;
        if (!has_label || mips_line_count_operands(line, "main") > 0)
            return false;
        if (mips_line_is_return(line))
            return true;
    }
    return false;
}

/* Begins the text segment, where both simulators start. */
static void append_entry_point(struct buffer *out, const struct mips_source *source)
{
    buffer_append(out, source->is_for_spim ? ".text\n.globl __start\n__start:\n" : ".text\n");
}

/* Gives a standalone program MARS's system calls, and MARS's exit status after an exception. */
static void append_spim_runtime(struct buffer *out)
{
    static const char message[] = "Runtime exception: an invalid address, an overflow, a division "
                                  "by zero, or a system call that failed.";
    buffer_append(out, asset_get_text("mips/syscalls.asm"));
    buffer_format(out,
                  ".kdata\nforesight_ra: .word 0\nforesight_message: .ascii \"%s\\n\"\n"
                  ".ktext 0x80000180\nla $k0, foresight_syscall_error\njr $k0\n"
                  ".text\nforesight_syscall_error:\nforesight_other_syscall:\n"
                  "li $a0, 2\nla $a1, foresight_message\nli $a2, %zu\nli $v0, 15\nsyscall\n"
                  "li $a0, 3\nli $v0, 17\nsyscall\n",
                  message, sizeof message);
}

void mips_instrument_program(struct buffer *out, const struct mips_source *source,
                             bool exits_immediately)
{
    append_entry_point(out, source);
    /* spim puts its command line in these registers. With $ra set, main may return. */
    buffer_append(out, "li $a0, 0\nli $a1, 0\nli $a2, 0\nli $v0, 0\nli $sp, 0x7fffeffc\n"
                       "li $gp, 0x10008000\n");
    if (!exits_immediately && starts_at_main(source))
        append_jump(out, source, "jal", "main");
    else if (!exits_immediately)
        buffer_append(out, "jal foresight_text\n");
    buffer_append(out, "foresight_end_of_input:\nforesight_exit:\nli $v0, 10\nsyscall\n");
    if (source->is_for_spim)
        append_spim_runtime(out);
    buffer_append(out, ".data 0x10010000\n.text\nforesight_text:\n");
    append_lines((struct emitter){.out = out, .source = source});
    buffer_append(out, "j foresight_exit\n");
}

/* Defines those of the space-separated `labels` that `source` does not define. */
static void append_given_labels(struct buffer *out, const struct mips_source *source,
                                const char *labels)
{
    for (struct mips_token label;
         (label = mips_lexer_read_token(&labels)).kind != MIPS_TOKEN_END;) {
        if (mips_source_find_label(source, label.start, (size_t)label.length) == nullptr) {
            append_label(out, source, label);
            buffer_append(out, ":\n");
        }
    }
}

static void append_given_data(struct buffer *out, const struct mips_source *source)
{
    buffer_format(out, ".data %#x\n", MIPS_ARRAY_ADDRESS);
    append_given_labels(out, source, MIPS_ARRAY_LABELS);
    buffer_format(out, "foresight_array: .space %d\n", MIPS_ARRAY_CAPACITY * MIPS_WORD_SIZE);
    append_given_labels(out, source, MIPS_SCORE_LABELS);
    buffer_append(out, "foresight_score: .word 0\n");
    append_given_labels(out, source, "size_");
    buffer_append(out, "foresight_size: .word 0\n");
    append_given_labels(out, source, "seed");
    buffer_append(out, ".word 0, 0\n");
}

static void append_tables(struct buffer *out, const struct mips_source *source,
                          size_t subroutine_count)
{
    buffer_append(out, ".data\n.align 2\nforesight_data_end: .space 32\n.kdata\n.align 2\n");
    buffer_format(out, "foresight_max_syscall: .word %d\n",
                  source->is_for_spim ? 0 : MARS_MAX_SYSCALL);
    buffer_append(out, "foresight_callers:\n");
    for (size_t i = 0; i < subroutine_count; i++)
        buffer_format(out, ".word foresight_call_%zu\n", i);
    buffer_append(out, "foresight_lines: .word 0, -1\n");
    for (size_t i = 0; i < source->line_count; i++) {
        if (has_address_label(&source->lines[i]))
            buffer_format(out, ".word foresight_%zu, %zu\n", i, i);
    }
    buffer_append(out, ".word -1\n");
}

static void append_tracer(struct buffer *out, size_t trace_limit)
{
    buffer_format(out,
                  ".kdata\n.align 2\nforesight_steps_left: .word %zu\n.text\nforesight_step:\n"
                  "sw $ra, foresight_step_return\nla $ra, foresight_current\n",
                  trace_limit);
    for (int number = REGISTER_V0; number < REGISTER_RA; number++)
        buffer_format(out, "sw $%d, %d($ra)\n", number, MIPS_WORD_SIZE * number);
    buffer_append(out, asset_get_text("mips/tracer.asm"));
}

void mips_instrument_with_driver(struct buffer *out, const struct mips_source *source,
                                 struct mips_subroutines subroutines, size_t trace_limit)
{
    append_given_data(out, source);
    append_entry_point(out, source);
    buffer_append(out, asset_get_text("mips/driver.asm"));
    buffer_append(out, asset_get_text("mips/syscalls.asm"));
    if (trace_limit > 0)
        append_tracer(out, trace_limit);
    for (size_t i = 0; i < subroutines.count; i++) {
        buffer_format(out, "foresight_call_%zu:\n", i);
        if (mips_has_subroutine(source, subroutines.names[i]))
            append_jump(out, source, "jal", subroutines.names[i]);
        buffer_append(out, "j foresight_returned\n");
    }
    buffer_append(out, "foresight_text:\n");
    append_lines((struct emitter){.out = out,
                                  .source = source,
                                  .traced_subroutines = &subroutines,
                                  .reports_steps = trace_limit > 0});
    /* Under MARS, running past the last instruction exits the program. */
    buffer_append(out, "j foresight_exited\n");
    append_tables(out, source, subroutines.count);
}

const struct mips_line *mips_find_source_line(const struct buffer *assembly,
                                              const struct mips_source *source, size_t line_number)
{
    const char *line = buffer_get_text(assembly);
    for (; line_number > 1 && strchr(line, '\n') != nullptr; line_number--)
        line = strchr(line, '\n') + 1;
    const char *digits = line + strcspn(line, "\n");
    while (digits > line && isdigit((unsigned char)digits[-1]))
        digits--;
    const size_t line_index = strtoul(digits, nullptr, 10);
    const bool has_index_comment =
        digits > line && digits[-1] == '#' && isdigit((unsigned char)*digits);
    return has_index_comment && line_index < source->line_count ? &source->lines[line_index]
                                                                : nullptr;
}
