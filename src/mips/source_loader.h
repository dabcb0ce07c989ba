/* Loads a MIPS source as a list of lines, with each .include expanded. */
#ifndef MIPS_SOURCE_LOADER_H
#define MIPS_SOURCE_LOADER_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "mips/error.h"
#include "mips/lexer.h"

constexpr int MIPS_MAX_LINES = 10000;

struct mips_file {
    const char *path;
    const char *text; /* UTF-8, with LF line endings */
};

struct mips_line {
    const char *file_name;
    size_t number;
    const char *text;      /* ends at the next newline */
    const char *statement; /* the part of `text` after the label */
    bool is_in_text_segment;
    bool is_in_macro;
};

struct mips_source {
    bool is_for_spim; /* set this before loading, and leave the other fields zeroed */

    struct mips_line *lines;
    size_t line_count;
    size_t line_capacity;
};

/*
 * Loads `files[main_index]`, and resolves each .include among `files` by file name. The strings in
 * `files` must outlive `source`.
 */
[[nodiscard]] bool mips_source_load(struct mips_source *source, const struct mips_file *files,
                                    size_t file_count, size_t main_index, struct mips_error *error);
void mips_source_free(struct mips_source *source);

/* The first line that defines `label`, or nullptr. */
const struct mips_line *mips_source_find_label(const struct mips_source *source, const char *label,
                                               size_t length);

/* Whether some statement invokes the macro `name`. */
bool mips_source_uses_macro(const struct mips_source *source, struct mips_token name);

/* The first token of the statement: a mnemonic, a directive or a macro's name. */
struct mips_token mips_line_get_first_token(const struct mips_line *line);

/* The number of operands that are among the space-separated `choices`. */
int mips_line_count_operands(const struct mips_line *line, const char *choices);

/* Whether `line` is "jr $ra". */
bool mips_line_is_return(const struct mips_line *line);

/* Appends "Lab5.asm line 12 (lw $t0, 4($t1))". */
void mips_line_describe(struct buffer *out, const struct mips_line *line);

/* Calls mips_error_set() with the location of `line` before the message. Returns false. */
bool mips_line_set_error(const struct mips_line *line, struct mips_error *error,
                         enum mips_error_kind kind, const char *format, ...) PRINTF_LIKE(4);

#endif
