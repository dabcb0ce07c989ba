#include "grader/output_tokens.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "base/text.h"

constexpr int ESCAPE = '\033';
constexpr int MAX_DIGITS = 18;

/* `offset` follows an ESC byte. Returns the offset after the escape sequence. */
static size_t skip_escape_sequence(struct span output, size_t offset)
{
    if (offset == output.length)
        return offset;
    const char kind = output.bytes[offset];
    if (kind == ']') { /* an OSC sequence ends at BEL, a newline or ESC */
        while (offset < output.length && strchr("\a\n\033", output.bytes[offset]) == nullptr)
            offset++;
        return offset;
    }
    const char min_final_byte = kind == '[' ? '@' : '0';
    for (offset += kind == '['; offset < output.length && output.bytes[offset] >= ' ' &&
                                output.bytes[offset] < min_final_byte;)
        offset++;
    return MIN(offset + 1, output.length);
}

static void append_visible_text(struct buffer *text, struct span output)
{
    for (size_t offset = 0; offset < output.length;) {
        const char byte = output.bytes[offset++];
        if (byte == ESCAPE)
            offset = skip_escape_sequence(output, offset);
        else if (byte == '\r' && (offset == output.length || output.bytes[offset] != '\n'))
            buffer_append(text, "\n");
        else if (byte != '\r')
            *buffer_extend(text, 1) = (char)(byte == '\0' ? ' ' : byte);
    }
}

static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* The hyphen in "0-5", or at the end of a row of hyphens, is not a minus sign. */
static bool has_minus_sign(const char *text, size_t start)
{
    if (start == 0 || text[start - 1] != '-')
        return false;
    return start == 1 || !(is_digit(text[start - 2]) || text[start - 2] == '-');
}

static void parse_number(struct output_token *token, const char *text)
{
    static const char digits[] = "0123456789";
    const char *start = text + token->start;
    token->length = strspn(start, digits);
    bool is_invalid = token->length > MAX_DIGITS;
    for (size_t i = 0; !is_invalid && i < token->length; i++)
        token->value = token->value * 10 + (start[i] - '0');
    if (start[token->length] == '.' && is_digit(start[token->length + 1])) {
        const char *fraction = start + token->length + 1;
        is_invalid = is_invalid || strspn(fraction, "0") < strspn(fraction, digits);
        token->length += 1 + strspn(fraction, digits);
    }
    if (is_invalid)
        token->value = OUTPUT_TOKEN_INVALID_NUMBER;
    else if (has_minus_sign(text, token->start))
        token->value = -token->value;
}

struct output_tokens output_tokens_split(struct span output)
{
    struct output_tokens tokens = {};
    append_visible_text(&tokens.text, output);
    const char *text = buffer_get_text(&tokens.text);
    for (size_t offset = 0, line = 0; text[offset] != '\0';) {
        if (!is_letter(text[offset]) && !is_digit(text[offset])) {
            line += text[offset++] == '\n';
            continue;
        }
        struct output_token token = {
            .is_number = is_digit(text[offset]), .start = offset, .line = line};
        if (token.is_number)
            parse_number(&token, text);
        while (!token.is_number && is_letter(text[offset + token.length]))
            token.length++;
        tokens.items = alloc_grow(tokens.items, &tokens.capacity, tokens.count + 1, sizeof token);
        tokens.items[tokens.count++] = token;
        offset += token.length;
    }
    return tokens;
}

void output_tokens_free(struct output_tokens *tokens)
{
    buffer_free(&tokens->text);
    free(tokens->items);
}

bool output_tokens_match(const struct output_tokens *tokens, size_t index, const char *choices)
{
    const struct output_token *token = &tokens->items[index];
    return !token->is_number &&
           text_matches_any(tokens->text.bytes + token->start, token->length, choices);
}

bool output_tokens_contain(const struct output_tokens *tokens, const char *choices)
{
    for (size_t i = 0; i < tokens->count; i++) {
        if (output_tokens_match(tokens, i, choices))
            return true;
    }
    return false;
}

struct span output_tokens_get_line(const struct output_tokens *tokens, size_t index)
{
    const struct span text = span_from_buffer(&tokens->text);
    return span_get_line_at(text, index < tokens->count ? tokens->items[index].start : text.length);
}
