#include "ui/terminal/input_decoder.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "base/macros.h"
#include "base/text.h"

#define ESC "\033"

/* A lone Esc needs a short timeout. Any other incomplete sequence gets a long one. */
constexpr double DEFAULT_ESCAPE_TIMEOUT_SECONDS = 0.1;
constexpr double SEQUENCE_TIMEOUT_SECONDS = 2.0;

constexpr int PASTE_START_MARKER = -1;
constexpr int PASTE_END_MARKER = -2;
constexpr size_t MAX_DEFINED_SEQUENCES = 16;
constexpr size_t MAX_SEQUENCE_LENGTH = 64;

struct sequence {
    const char *bytes;
    int key;
};

/* Terminals send these regardless of TERM; the vt100 entry, for example, omits PgDn. */
static const struct sequence builtin_sequences[] = {
    {ESC "[A", K_UP},
    {ESC "[B", K_DOWN},
    {ESC "[C", K_RIGHT},
    {ESC "[D", K_LEFT},
    {ESC "OA", K_UP},
    {ESC "OB", K_DOWN},
    {ESC "OC", K_RIGHT},
    {ESC "OD", K_LEFT},
    {ESC "[H", K_HOME},
    {ESC "OH", K_HOME},
    {ESC "[1~", K_HOME},
    {ESC "[7~", K_HOME},
    {ESC "[F", K_END},
    {ESC "OF", K_END},
    {ESC "[4~", K_END},
    {ESC "[8~", K_END},
    {ESC "[5~", K_PAGE_UP},
    {ESC "[6~", K_PAGE_DOWN},
    {ESC "[3~", K_DELETE},
    {ESC "OM", K_ENTER},
    {ESC "[200~", PASTE_START_MARKER},
    {ESC "[201~", PASTE_END_MARKER},
};

static struct {
    struct sequence defined[MAX_DEFINED_SEQUENCES];
    size_t defined_count;
    double escape_timeout_seconds;

    struct buffer bytes;
    size_t consumed_length;
    double last_activity_time;
    bool is_timed_out; /* the rest of the pending sequence did not arrive */
    bool is_pasting;
    bool is_after_escape; /* the last key was Esc, possibly a split sequence */
} decoder;

void input_decoder_init(void)
{
    const char *delay = getenv("ESCDELAY");
    char *end = nullptr;
    const long milliseconds = delay != nullptr ? strtol(delay, &end, 10) : -1;
    decoder.escape_timeout_seconds = milliseconds >= 0 && end != delay
                                         ? (double)milliseconds / 1000
                                         : DEFAULT_ESCAPE_TIMEOUT_SECONDS;
}

void input_decoder_define_key(const char *sequence, enum key key)
{
    if (decoder.defined_count < MAX_DEFINED_SEQUENCES && sequence[0] == K_ESCAPE)
        decoder.defined[decoder.defined_count++] = (struct sequence){sequence, (int)key};
}

/* A decoded event and its length in bytes. A `length` of 0 means an incomplete sequence. */
struct decode_result {
    size_t length;
    struct event event;
};

static struct decode_result make_key_result(size_t length, int key)
{
    return (struct decode_result){length, {.kind = EVENT_KEY, .key = key}};
}

/* Returns the known sequence that is a prefix of Esc followed by `tail`, or nullptr. */
static const struct sequence *find_sequence(const char *tail)
{
    for (size_t i = 0; i < COUNT_OF(builtin_sequences) + decoder.defined_count; i++) {
        const struct sequence *known = i < COUNT_OF(builtin_sequences)
                                           ? &builtin_sequences[i]
                                           : &decoder.defined[i - COUNT_OF(builtin_sequences)];
        const char *known_tail = known->bytes + 1;
        if (*known_tail != '\0' && strncmp(tail, known_tail, strlen(known_tail)) == 0)
            return known;
    }
    return nullptr;
}

void input_decoder_feed(const char *bytes, size_t length)
{
    if (decoder.consumed_length == decoder.bytes.length) {
        buffer_truncate(&decoder.bytes, 0);
        decoder.consumed_length = 0;
    }
    /* Leave paste mode after a timeout, in case the end marker was lost. */
    const double now = clock_get_seconds();
    if (now > decoder.last_activity_time + SEQUENCE_TIMEOUT_SECONDS)
        decoder.is_pasting = decoder.is_after_escape = false;
    decoder.last_activity_time = now;

    const size_t start = decoder.bytes.length;
    buffer_append_bytes(&decoder.bytes, bytes, length);
    /* "[A" in a single read just after an Esc is the delayed rest of an arrow key. */
    if (decoder.is_after_escape && start == 0 && length > 1 &&
        find_sequence(decoder.bytes.bytes) != nullptr) {
        buffer_truncate(&decoder.bytes, 0);
        buffer_append(&decoder.bytes, ESC);
        buffer_append_bytes(&decoder.bytes, bytes, length);
    }
    decoder.is_after_escape = decoder.is_timed_out = false;
}

/* Ignores the Shift, Alt and Ctrl bits of `button`. */
static struct decode_result decode_mouse_press(size_t length, long button, long column, long row)
{
    constexpr int MODIFIERS = 4 | 8 | 16;
    constexpr int LEFT_BUTTON = 0;
    constexpr int WHEEL_UP = 64;
    constexpr int WHEEL_DOWN = 65;
    button &= ~MODIFIERS;
    if (button == WHEEL_UP || button == WHEEL_DOWN)
        return make_key_result(length, button == WHEEL_UP ? K_UP : K_DOWN);
    if (button != LEFT_BUTTON || column < 1 || row < 1 || column > 9999 || row > 9999)
        return (struct decode_result){.length = length};
    return (struct decode_result){length,
                                  {.kind = EVENT_CLICK, .y = (int)row - 1, .x = (int)column - 1}};
}

/* "ESC [ < button ; column ; row M" for a press, or "m" for a release. */
static struct decode_result decode_sgr_mouse(const char *bytes, size_t length)
{
    char *field;
    const long button = strtol(bytes + strlen(ESC "[<"), &field, 10);
    const long column = strtol(field + (*field == ';'), &field, 10);
    const long row = strtol(field + (*field == ';'), &field, 10);
    return *field == 'M' ? decode_mouse_press(length, button, column, row)
                         : (struct decode_result){.length = length};
}

/* After "ESC [" or "ESC O" come parameters and then one final letter, known or not. */
static struct decode_result decode_sequence(const char *bytes, size_t available_length)
{
    constexpr int X10_MOUSE_LENGTH = 6;
    constexpr int X10_MOUSE_OFFSET = 32;
    constexpr int KEYPAD_OFFSET = 'p' - '0';
    const unsigned char *codes = (const unsigned char *)bytes;
    if (strncmp(bytes, ESC "[M", 3) == 0)
        return available_length < X10_MOUSE_LENGTH
                   ? (struct decode_result){}
                   : decode_mouse_press(X10_MOUSE_LENGTH, codes[3] - X10_MOUSE_OFFSET,
                                        codes[4] - X10_MOUSE_OFFSET, codes[5] - X10_MOUSE_OFFSET);

    size_t end = strncmp(bytes, ESC "[[", 3) == 0 ? 3 : 2; /* the Linux console's F1 to F5 */
    while (end < MAX_SEQUENCE_LENGTH && bytes[end] >= '0' && bytes[end] < '@')
        end++;
    if (end == available_length)
        return (struct decode_result){};
    if (codes[end] < ' ') /* truncated sequence, followed by another key */
        return make_key_result(end, K_UNKNOWN);
    if (bytes[2] == '<')
        return decode_sgr_mouse(bytes, end + 1);
    /* In application mode the numeric keypad sends "j" to "y" for "*" to "9". */
    if (bytes[1] == 'O' && bytes[end] >= 'j' && bytes[end] <= 'y')
        return make_key_result(end + 1, bytes[end] - KEYPAD_OFFSET);
    return make_key_result(end + 1, K_UNKNOWN);
}

static struct decode_result decode_character(const char *bytes, size_t available_length,
                                             bool is_input_complete)
{
    if (*bytes == '\r' || *bytes == '\b')
        return make_key_result(1, *bytes == '\r' ? K_ENTER : K_BACKSPACE);
    wchar_t code;
    size_t prefix_length = 1;
    while (prefix_length < available_length && (bytes[prefix_length] & 0xc0) == 0x80)
        prefix_length++;
    if (text_decode(bytes, available_length, &code) == 0 && prefix_length == available_length &&
        available_length < TEXT_MAX_BYTES && !is_input_complete)
        return (struct decode_result){};
    const struct character character = text_read_character(bytes, available_length);
    return make_key_result(character.byte_count, character.code == 0 ? K_UNKNOWN : character.code);
}

/* `is_input_complete` is true once the timeout for further bytes has expired. */
static struct decode_result decode_event(const char *bytes, size_t available_length,
                                         bool is_input_complete)
{
    if (bytes[0] != K_ESCAPE)
        return decode_character(bytes, available_length, is_input_complete);
    if (available_length == 1)
        return is_input_complete ? make_key_result(1, K_ESCAPE) : (struct decode_result){};

    const struct sequence *known = find_sequence(bytes + 1);
    if (known != nullptr)
        return make_key_result(strlen(known->bytes), known->key);
    if (bytes[1] == '[' || bytes[1] == 'O') {
        const struct decode_result sequence = decode_sequence(bytes, available_length);
        return sequence.length == 0 && is_input_complete
                   ? make_key_result(available_length, K_UNKNOWN)
                   : sequence;
    }
    /* Anything else after Esc is Alt and that key. Only rxvt sends a whole arrow that way. */
    if (bytes[1] == K_ESCAPE) {
        const struct sequence *second = find_sequence(bytes + 2);
        return second != nullptr && second->key > 0
                   ? make_key_result(1 + strlen(second->bytes), K_UNKNOWN)
                   : make_key_result(1, K_ESCAPE);
    }
    const struct decode_result unmodified =
        decode_character(bytes + 1, available_length - 1, is_input_complete);
    return unmodified.length == 0
               ? unmodified
               : make_key_result(1 + unmodified.length, K_ALT(unmodified.event.key));
}

double input_decoder_get_deadline(void)
{
    const size_t available_length = decoder.bytes.length - decoder.consumed_length;
    if (available_length == 0)
        return -1;
    const bool is_lone_escape = available_length == 1 && !decoder.is_pasting;
    return decoder.last_activity_time +
           (is_lone_escape ? decoder.escape_timeout_seconds
                           : MAX(decoder.escape_timeout_seconds, SEQUENCE_TIMEOUT_SECONDS));
}

void input_decoder_notify_timeout(void)
{
    decoder.is_timed_out = true;
}

struct event input_decoder_next_event(void)
{
    while (decoder.consumed_length < decoder.bytes.length) {
        const char *bytes = decoder.bytes.bytes + decoder.consumed_length;
        const size_t available_length = decoder.bytes.length - decoder.consumed_length;
        struct decode_result next = decode_event(bytes, available_length, decoder.is_timed_out);
        if (next.length == 0)
            break;

        decoder.consumed_length += next.length;
        if (decoder.consumed_length == decoder.bytes.length)
            decoder.last_activity_time = clock_get_seconds();
        decoder.is_after_escape = next.event.key == K_ESCAPE;
        next.event.is_pasted = decoder.is_pasting;
        if (next.event.key == PASTE_START_MARKER || next.event.key == PASTE_END_MARKER)
            decoder.is_pasting = next.event.key == PASTE_START_MARKER;
        else if (next.event.kind != EVENT_NONE)
            return next.event;
    }
    return (struct event){.kind = EVENT_NONE};
}
