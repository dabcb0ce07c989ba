/* UTF-8 decoding, measuring, escaping and wrapping. All text is UTF-8, regardless of the locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stddef.h>
#include <stdint.h>
#include <wchar.h>

#include "base/buffer.h"

constexpr int TEXT_MAX_BYTES = 4; /* of one character */

/* Decodes the first character into `*code`. Returns its byte count, or 0 if it is invalid UTF-8. */
size_t text_decode(const char *bytes, size_t length, wchar_t *code);
void text_append_wide(struct buffer *out, const wchar_t *wide, size_t length);
/* The caller frees the result. */
wchar_t *text_to_wide(const char *text);

/* A decoded character and its display form. */
struct character {
    wchar_t code;
    size_t byte_count;
    int columns;
    char escape[12]; /* replaces a control character or an invalid byte; otherwise empty */
};

struct character text_read_any_character(const char *bytes, size_t length);

/* The same, with the usual case inline: each frame reads thousands of characters. */
static inline struct character text_read_character(const char *bytes, size_t length)
{
    return *bytes >= ' ' && *bytes <= '~'
               ? (struct character){.code = *bytes, .byte_count = 1, .columns = 1}
               : text_read_any_character(bytes, length);
}

/* Returns the byte offset of the last character in the first `length` bytes of `text`. */
size_t text_find_last_character(const char *text, size_t length);
int text_count_columns(const char *text);

/* Appends untrusted text, with control characters and invalid bytes escaped. */
void text_append_escaped(struct buffer *out, const char *bytes, size_t length);

/* Like text_append_escaped(), but keeps newlines. The result is always valid UTF-8. */
void text_append_escaped_lines(struct buffer *out, const char *bytes, size_t length);

/* Appends `text`, escaped for an HTML element or a double-quoted attribute. */
void text_append_html(struct buffer *out, const char *text);

#define TEXT_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Returns the length of the byte order mark at the start of `text`, or 0. */
size_t text_get_bom_length(const char *text);

/* Appends `word`, quoted if a shell would otherwise split or expand it. */
void text_append_shell_word(struct buffer *out, const char *word);

/* Appends `text`, with glob() metacharacters escaped. */
void text_append_glob_literal(struct buffer *out, const char *text);

/* Word-wraps: advances `*text` past one line of at most `max_columns`, and returns the line's
 * length in bytes. Splits a word only if it is wider than a line. */
size_t text_take_line(const char **text, int max_columns);

/* Returns the width of the UTF-8 character that starts at `character`. */
typedef int text_measurer(const char *character, const void *context);

/* Like text_take_line(), with `max_width` in the units of `measure`, which receives `context`. */
size_t text_take_measured_line(const char **text, int max_width, text_measurer *measure,
                               const void *context);

/* Appends `text`, escaped and wrapped to the console width, with each line indented by `indent`. */
void text_append_paragraph(struct buffer *out, int indent, const char *text);

bool text_has_prefix(const char *text, const char *prefix);

/* Whether `word` matches one of the space-separated `patterns`, ignoring case: "won win*" matches
 * "Won" and "winner". */
bool text_matches_any(const char *word, size_t length, const char *patterns);

/* Whether `text` matches the extended regular expression `pattern`. `flags` are regcomp()'s. */
bool text_matches_pattern(const char *text, const char *pattern, int flags);

/* Appends `bytes`, with each newline replaced by a space. */
void text_append_on_one_line(struct buffer *out, const char *bytes, size_t length);

/* Returns the number of decimal digits in `number`. */
int text_count_digits(uint64_t number);

/* Returns "" if `count` is 1, otherwise "s". */
const char *text_get_plural_suffix(uint64_t count);

/* Returns the separator before item `index` of `count`, as in "a, b or c". */
const char *text_get_list_separator(size_t index, size_t count);

#endif
