#include "ui/prompt/paste.h"

#include <ctype.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "ui/terminal/event_loop.h"
#include "ui/terminal/key.h"

#define NEWLINE_MARKER "¶"

bool paste_has_more_input(const char *list_letters)
{
    const struct event next = event_loop_peek(clock_get_seconds() + 0.02);
    const int key = next.key;
    if (next.kind != EVENT_KEY || key >= K_UP)
        return false;
    if (key < 0x80 && isalpha(key))
        return list_letters != nullptr && strchr(list_letters, key) != nullptr;
    return key >= ' ' || key == K_TAB || key == K_ENTER;
}

int paste_translate_key(int key, bool keep_newlines)
{
    if (key >= K_UP || key == K_BACKSPACE)
        return 0;
    if (key == K_ENTER)
        return keep_newlines ? text_read_character(NEWLINE_MARKER, strlen(NEWLINE_MARKER)).code
                             : ' ';
    return key < ' ' ? ' ' : key;
}

void paste_restore_newlines(struct buffer *out, const char *line)
{
    for (const char *marker; (marker = strstr(line, NEWLINE_MARKER)) != nullptr;
         line = marker + strlen(NEWLINE_MARKER)) {
        buffer_append_bytes(out, line, (size_t)(marker - line));
        buffer_append(out, "\n");
    }
    buffer_append(out, line);
}

size_t paste_get_column(const char *line, struct position position)
{
    size_t preceding_columns = 0;
    for (; position.line > 1 && *line != '\0'; preceding_columns++) {
        if (strncmp(line, NEWLINE_MARKER, strlen(NEWLINE_MARKER)) == 0)
            position.line--;
        line += text_read_character(line, strnlen(line, TEXT_MAX_BYTES)).byte_count;
    }
    return preceding_columns + position.column;
}
