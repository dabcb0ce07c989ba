#include "mips/source_loader.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/file.h"
#include "mips/lexer.h"

constexpr int MAX_INCLUDE_DEPTH = 8;
constexpr size_t MAX_QUOTE_LENGTH = 60;

struct loader {
    struct mips_source *source;
    const struct mips_file *files;
    size_t file_count;
    struct mips_error *error;
    bool is_in_text_segment;
    bool is_in_macro;
    size_t read_line_count;
};

static bool load_file(struct loader *loader, const struct mips_file *file, int depth);

static bool expand_include(struct loader *loader, const struct mips_line *line,
                           struct mips_token name, int depth)
{
    char path[256] = "";
    if (name.kind == MIPS_TOKEN_STRING)
        snprintf(path, sizeof path, "%.*s", name.length - 2, name.start + 1);
    if (depth == MAX_INCLUDE_DEPTH)
        return mips_line_set_error(line, loader->error, MIPS_ERROR_ASSEMBLY,
                                   "the file includes itself");
    for (size_t i = 0; i < loader->file_count; i++) {
        const struct mips_file *file = &loader->files[i];
        if (strcasecmp(path_get_basename(file->path), path_get_basename(path)) == 0)
            return load_file(loader, file, depth + 1);
    }
    return mips_line_set_error(line, loader->error, MIPS_ERROR_LOAD, "that file was not handed in");
}

static bool load_line(struct loader *loader, struct mips_line line, int depth)
{
    struct mips_source *source = loader->source;
    struct mips_token label;
    line.statement = line.text;
    mips_lexer_read_label(&line.statement, &label);
    const char *rest = line.statement;
    if (mips_lexer_read_label(&rest, &label))
        return mips_line_set_error(&line, loader->error, MIPS_ERROR_ASSEMBLY,
                                   "MARS allows only one label on a line");
    const struct mips_token first_token = mips_lexer_read_token(&rest);
    if (mips_token_matches(first_token, ".include"))
        return expand_include(loader, &line, mips_lexer_read_token(&rest), depth);

    loader->is_in_macro = loader->is_in_macro || mips_token_matches(first_token, ".macro");
    line.is_in_text_segment = loader->is_in_text_segment;
    line.is_in_macro = loader->is_in_macro;
    if (first_token.kind != MIPS_TOKEN_END || line.statement > line.text) {
        source->lines =
            alloc_grow(source->lines, &source->line_capacity, source->line_count + 1, sizeof line);
        source->lines[source->line_count++] = line;
    }
    loader->is_in_macro = loader->is_in_macro && !mips_token_matches(first_token, ".end_macro");
    if (mips_token_matches(first_token, ".text .data .ktext .kdata"))
        loader->is_in_text_segment = mips_token_matches(first_token, ".text");
    return true;
}

static bool load_file(struct loader *loader, const struct mips_file *file, int depth)
{
    struct mips_line line = {.file_name = path_get_basename(file->path), .text = file->text};
    while (*line.text != '\0') {
        line.number++;
        if (++loader->read_line_count > MIPS_MAX_LINES)
            return mips_error_set(loader->error, MIPS_ERROR_LOAD,
                                  "with what it includes, it has over %d lines", MIPS_MAX_LINES);
        if (!load_line(loader, line, depth))
            return false;
        line.text += strcspn(line.text, "\n");
        line.text += *line.text == '\n';
    }
    return true;
}

bool mips_source_load(struct mips_source *source, const struct mips_file *files, size_t file_count,
                      size_t main_index, struct mips_error *error)
{
    return load_file(&(struct loader){source, files, file_count, error, .is_in_text_segment = true},
                     &files[main_index], 0);
}

void mips_source_free(struct mips_source *source)
{
    free(source->lines);
}

const struct mips_line *mips_source_find_label(const struct mips_source *source, const char *label,
                                               size_t length)
{
    for (size_t i = 0; i < source->line_count; i++) {
        const struct mips_line *line = &source->lines[i];
        const char *next = line->text;
        struct mips_token token;
        if (next < line->statement && mips_lexer_read_label(&next, &token) &&
            (size_t)token.length == length && strncmp(token.start, label, length) == 0)
            return line;
    }
    return nullptr;
}

bool mips_source_uses_macro(const struct mips_source *source, struct mips_token name)
{
    for (size_t i = 0; i < source->line_count; i++) {
        const struct mips_token first_token = mips_line_get_first_token(&source->lines[i]);
        if (first_token.length == name.length &&
            memcmp(first_token.start, name.start, (size_t)name.length) == 0)
            return true;
    }
    return false;
}

struct mips_token mips_line_get_first_token(const struct mips_line *line)
{
    const char *next = line->statement;
    return mips_lexer_read_token(&next);
}

int mips_line_count_operands(const struct mips_line *line, const char *choices)
{
    const char *next = line->statement;
    int count = 0;
    mips_lexer_read_token(&next);
    for (struct mips_token token; (token = mips_lexer_read_token(&next)).kind != MIPS_TOKEN_END;)
        count += mips_token_matches_exactly(token, choices);
    return count;
}

bool mips_line_is_return(const struct mips_line *line)
{
    const char *next = line->statement;
    return mips_token_matches(mips_lexer_read_token(&next), "jr") &&
           mips_token_matches(mips_lexer_read_token(&next), "$ra $31");
}

void mips_line_describe(struct buffer *out, const struct mips_line *line)
{
    buffer_format(out, "%s line %zu (", line->file_name, line->number);
    const char *next = line->text;
    const char *end = next + strspn(next, " \t");
    const size_t start = out->length;
    for (struct mips_token token; out->length - start < MAX_QUOTE_LENGTH &&
                                  (token = mips_lexer_read_token(&next)).kind != MIPS_TOKEN_END;
         end = next) {
        if (token.start > end)
            buffer_append(out, *end == ',' ? ", " : " ");
        buffer_append_bytes(out, token.start, MIN((size_t)token.length, MAX_QUOTE_LENGTH));
    }
    buffer_append(out, ")");
}

bool mips_line_set_error(const struct mips_line *line, struct mips_error *error,
                         enum mips_error_kind kind, const char *format, ...)
{
    struct buffer text = {};
    mips_line_describe(&text, line);
    buffer_append(&text, ": ");
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    mips_error_set(error, kind, "%s", text.bytes);
    buffer_free(&text);
    return false;
}
