/* Validates a source against the syntax of MARS 4.5, which is stricter than spim's. */
#ifndef MIPS_SYNTAX_H
#define MIPS_SYNTAX_H

#include "mips/error.h"
#include "mips/lexer.h"
#include "mips/source_loader.h"

enum mips_syntax_status {
    MIPS_SYNTAX_VALID,
    MIPS_SYNTAX_INVALID,
    MIPS_SYNTAX_UNKNOWN, /* not modelled here, so only MARS can decide */
};

/* Whether `token` is the mnemonic of an instruction or pseudo-instruction. */
bool mips_is_mnemonic(struct mips_token token);

/* Checks the statement of `line`, but not its labels. If it is invalid, appends to `cause`. */
enum mips_syntax_status mips_check_statement(const struct mips_line *line, struct buffer *cause);

/*
 * Checks that each label is defined once, and that each label operand is defined or is among the
 * space-separated `external_labels`.
 */
[[nodiscard]] bool mips_check_labels(const struct mips_source *source, const char *external_labels,
                                     struct mips_error *error);

#endif
