/* The tokenizer: splits files, option values and typed lines into numbers and words. */
#ifndef BASE_PARSE_SCANNER_H
#define BASE_PARSE_SCANNER_H

#include <stddef.h>
#include <stdint.h>
#include <wchar.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/parse/input_stream.h"

constexpr int TOKEN_MAX_LENGTH = 40;
constexpr int SCANNER_MAX_HEADING_BYTES = 16 << 20; /* in bytes; a longer heading is an error */

enum token_kind {
    TOKEN_END,
    TOKEN_DECIMAL,
    TOKEN_HEXADECIMAL,
    TOKEN_WORD,
    TOKEN_ERROR_CELL, /* only when scanner_read_token() fails */
};

struct token {
    enum token_kind kind;
    uint64_t value;
    bool overflowed; /* then `value` is UINT64_MAX */
    struct position position;
    wchar_t separator; /* the separator since the last token, if there was exactly one; else 0 */
    size_t length;
    char text[TOKEN_MAX_LENGTH + 8]; /* a longer token is truncated, and ends in "..." */
};

struct scanner {
    struct input_stream input;
    struct buffer heading; /* the title and comment lines just above the current token */
    bool heading_is_used;
    size_t token_line; /* the line of the current token */

    /* These two describe the comment lines in `heading`. */
    struct position hash_line; /* the first that starts with "###"; line 0 if there is none */
    bool has_comment_text;

    bool has_index_column; /* each line's first token must equal `next_row_index`, and is skipped */
    uint64_t next_row_index;
};

[[nodiscard]] bool scanner_open_file(struct scanner *scanner, const char *path,
                                     struct error *error);
void scanner_open_fd(struct scanner *scanner, const char *name, int fd);
void scanner_open_bytes(struct scanner *scanner, const char *name, const char *bytes,
                        size_t length);
void scanner_open_text(struct scanner *scanner, const char *name, const char *text);
void scanner_close(struct scanner *scanner);

/* Fails on a read error, invalid UTF-8, an error cell, a wrong row index or too long a heading. */
[[nodiscard]] bool scanner_read_token(struct scanner *scanner, struct token *token,
                                      struct error *error);

/* Skips separators and comments, so that the caller can inspect the next line. */
[[nodiscard]] bool scanner_skip_to_token(struct scanner *scanner, struct error *error);
/* Appends the rest of the current line to `scanner->heading`. */
[[nodiscard]] bool scanner_read_heading_line(struct scanner *scanner, struct error *error);

/* Reads the next token of the current line, or TOKEN_END, without advancing `scanner`. */
[[nodiscard]] bool scanner_peek_in_line(struct scanner *scanner, struct token *token,
                                        struct error *error);

/*
 * As scanner_read_token(), inside a list of values. There a line such as "###" is an error cell,
 * unless it is part of a comment block that has text.
 */
[[nodiscard]] bool scanner_read_list_token(struct scanner *scanner, struct token *token,
                                           struct error *error);
/* The check that scanner_read_list_token() adds, for the current token. */
[[nodiscard]] bool scanner_check_hash_line(const struct scanner *scanner, struct error *error);

/* Parses `text` as one token. If it has several, the whole of `text` becomes a TOKEN_WORD. */
struct token scanner_parse_single_token(const char *text);

bool token_is_in_range(const struct token *token, uint64_t low, uint64_t high);
bool token_is_word(const struct token *token, const char *word);

/* As FAIL, for an error at `token`. */
#define FAIL_TOKEN(error, scanner, token, ...)                                                     \
    FAIL_AT(error, (scanner)->input.name, (token)->position, __VA_ARGS__)

#endif
