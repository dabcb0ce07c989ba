#include "base/text.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "base/alloc.h"
#include "base/macros.h"

constexpr int CONSOLE_COLUMNS = 79;
constexpr int REPLACEMENT_CHARACTER = 0xfffd;

static_assert(sizeof(wchar_t) == sizeof(utf8proc_int32_t), "a wide character is a code point");

size_t text_decode(const char *bytes, size_t length, wchar_t *code)
{
    utf8proc_int32_t decoded;
    const utf8proc_ssize_t byte_count = utf8proc_iterate(
        (const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)MIN(length, TEXT_MAX_BYTES), &decoded);
    *code = byte_count > 0 ? decoded : (unsigned char)bytes[0];
    return byte_count > 0 ? (size_t)byte_count : 0;
}

void text_append_wide(struct buffer *out, const wchar_t *wide, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        utf8proc_uint8_t bytes[TEXT_MAX_BYTES];
        const bool is_valid = wide[i] != L'\0' && utf8proc_codepoint_valid(wide[i]);
        const utf8proc_ssize_t byte_count =
            utf8proc_encode_char(is_valid ? wide[i] : REPLACEMENT_CHARACTER, bytes);
        buffer_append_bytes(out, (const char *)bytes, (size_t)byte_count);
    }
}

wchar_t *text_to_wide(const char *text)
{
    const char *end = text + strlen(text);
    wchar_t *wide = alloc_zeroed((size_t)(end - text) + 1, sizeof *wide);
    for (size_t i = 0; text < end; i++) {
        const struct character character = text_read_character(text, (size_t)(end - text));
        wide[i] = character.code;
        text += character.byte_count;
    }
    return wide;
}

/* The C1 controls, and the line separators and bidirectional controls. */
static bool is_non_ascii_control(wchar_t code)
{
    return (code >= 0x80 && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

struct character text_read_any_character(const char *bytes, size_t length)
{
    struct character character = {.code = *bytes, .columns = 1};
    character.byte_count = text_decode(bytes, length, &character.code);
    const wchar_t code = character.code;
    char *escape = character.escape;

    if (character.byte_count == 0) {
        character.byte_count = 1;
        character.code = REPLACEMENT_CHARACTER;
        character.columns =
            snprintf(escape, sizeof character.escape, "\\x%02x", (unsigned char)bytes[0]);
    } else if (code < ' ' || code == 0x7f) {
        character.columns = snprintf(escape, sizeof character.escape, "^%c", (char)(code ^ 0x40));
    } else if (is_non_ascii_control(code)) {
        character.columns = snprintf(escape, sizeof character.escape, "\\u%04x", (unsigned)code);
    } else {
        const int columns = wcwidth(code);
        character.columns = columns >= 0 ? columns : 1;
    }
    return character;
}

size_t text_find_last_character(const char *text, size_t length)
{
    size_t start = length > 0 ? length - 1 : 0;
    while (start > 0 && (text[start] & 0xc0) == 0x80)
        start--;
    return start;
}

int text_count_columns(const char *text)
{
    int columns = 0;
    for (const char *end = text + strlen(text); text < end;) {
        const struct character character = text_read_character(text, (size_t)(end - text));
        columns += character.columns;
        text += character.byte_count;
    }
    return columns;
}

void text_append_escaped(struct buffer *out, const char *bytes, size_t length)
{
    for (const char *end = bytes + length; bytes < end;) {
        const struct character character = text_read_character(bytes, (size_t)(end - bytes));
        if (character.escape[0] != '\0')
            buffer_append(out, character.escape);
        else
            buffer_append_bytes(out, bytes, character.byte_count);
        bytes += character.byte_count;
    }
}

void text_append_escaped_lines(struct buffer *out, const char *bytes, size_t length)
{
    for (const char *end = bytes + length, *line_end; bytes < end; bytes = line_end + 1) {
        line_end = memchr(bytes, '\n', (size_t)(end - bytes));
        text_append_escaped(out, bytes, (size_t)((line_end != nullptr ? line_end : end) - bytes));
        if (line_end == nullptr)
            break;
        buffer_append(out, "\n");
    }
}

void text_append_html(struct buffer *out, const char *text)
{
    while (*text != '\0') {
        const size_t plain_length = strcspn(text, "<>&\"");
        text_append_escaped(out, text, plain_length);
        text += plain_length;
        if (*text != '\0')
            buffer_format(out, "&#%d;", *text++);
    }
}

size_t text_get_bom_length(const char *text)
{
    static const char bom[] = TEXT_BYTE_ORDER_MARK;
    return strncmp(text, bom, strlen(bom)) == 0 ? strlen(bom) : 0;
}

void text_append_shell_word(struct buffer *out, const char *word)
{
    static const char safe_characters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+./:,@";
    if (word[0] != '\0' && word[strspn(word, safe_characters)] == '\0') {
        buffer_append(out, word);
        return;
    }
    buffer_append(out, "'");
    for (; *word != '\0'; word++) {
        if (*word == '\'')
            buffer_append(out, "'\\''");
        else
            buffer_append_bytes(out, word, 1);
    }
    buffer_append(out, "'");
}

void text_append_glob_literal(struct buffer *out, const char *text)
{
    for (; *text != '\0'; text++)
        buffer_format(out, "%s%c", strchr("*?[\\", *text) != nullptr ? "\\" : "", *text);
}

size_t text_take_measured_line(const char **text, int max_width, text_measurer *measure,
                               const void *context)
{
    const char *start = *text;
    const char *last_space = nullptr;
    const char *end = start;
    for (int width = 0; *end != '\0' && *end != '\n';) {
        if (*end == ' ')
            last_space = end;
        width += measure(end, context);
        if (width > max_width && end > start) {
            end = last_space != nullptr ? last_space : end;
            break;
        }
        end += text_read_character(end, strnlen(end, TEXT_MAX_BYTES)).byte_count;
    }
    *text = *end == ' ' || *end == '\n' ? end + 1 : end;
    return (size_t)(end - start);
}

static int measure_columns(const char *character, [[maybe_unused]] const void *context)
{
    return text_read_character(character, strnlen(character, TEXT_MAX_BYTES)).columns;
}

size_t text_take_line(const char **text, int max_columns)
{
    return text_take_measured_line(text, max_columns, measure_columns, nullptr);
}

void text_append_paragraph(struct buffer *out, int indent, const char *text)
{
    while (*text != '\0') {
        const char *line = text;
        const size_t length = text_take_line(&text, CONSOLE_COLUMNS - indent);
        buffer_format(out, "%*s", length > 0 ? indent : 0, "");
        text_append_escaped(out, line, length);
        buffer_append(out, "\n");
    }
}

bool text_has_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_matches_any(const char *word, size_t length, const char *patterns)
{
    while (*patterns != '\0') {
        const size_t stem_length = strcspn(patterns, "* ");
        const bool length_matches =
            patterns[stem_length] == '*' ? length >= stem_length : length == stem_length;
        if (length_matches && strncasecmp(word, patterns, stem_length) == 0)
            return true;
        patterns += stem_length + strspn(patterns + stem_length, "* ");
    }
    return false;
}

void text_append_on_one_line(struct buffer *out, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        buffer_append_bytes(out, bytes[i] == '\n' ? " " : &bytes[i], 1);
}

int text_count_digits(uint64_t number)
{
    return number < 10 ? 1 : 1 + text_count_digits(number / 10);
}

const char *text_get_plural_suffix(uint64_t count)
{
    return count == 1 ? "" : "s";
}

const char *text_get_list_separator(size_t index, size_t count)
{
    if (index == 0)
        return "";
    return index + 1 == count ? " or " : ", ";
}

bool text_matches_pattern(const char *text, const char *pattern, int flags)
{
    regex_t expression;
    if (regcomp(&expression, pattern, REG_EXTENDED | REG_NOSUB | flags) != 0)
        return false;
    const bool found = regexec(&expression, text, 0, nullptr, 0) == 0;
    regfree(&expression);
    return found;
}
