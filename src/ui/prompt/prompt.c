/*
 * While a prompt is open, libedit runs the loop and calls back for each key. The callback runs the
 * normal event loop, so the screen is still redrawn. libedit's own output is discarded.
 */
#include "ui/prompt/prompt.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include OPENPTY_HEADER
#include <wchar.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/macros.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen.h"
#include "ui/core/screen_frame.h"
#include "ui/prompt/history.h"
#include "ui/prompt/line_editor.h"
#include "ui/prompt/paste.h"
#include "ui/prompt/prompt_view.h"
#include "ui/render/canvas.h"
#include "ui/render/theme.h"
#include "ui/terminal/event_loop.h"
#include "ui/terminal/key.h"

constexpr int NO_KEY = 0;

/* Global, because the key callback has no context argument. Only one prompt is open at a time. */
static struct {
    struct line_editor editor;
    const struct prompt *prompt;
    struct buffer line;
    size_t initial_column; /* initial 1-based column in `line`; 0 for the end */
    bool is_line_loaded;
    bool is_cancelled;
    bool has_input; /* a key other than Esc has been pressed */
    int queued_key; /* the second half of an Alt key */
} session;

static void draw_overlay(const void *context)
{
    prompt_view_draw(context, &session.editor);
}

static int get_overlay_row_count([[maybe_unused]] const void *context)
{
    return prompt_view_get_row_count(session.editor.label);
}

static int translate_editing_key(int key)
{
    static const int control_keys[][2] = {
        {K_LEFT, K_CTRL('B')},         {K_RIGHT, K_CTRL('F')}, {K_UP, K_CTRL('P')},
        {K_DOWN, K_CTRL('N')},         {K_HOME, K_CTRL('A')},  {K_END, K_CTRL('E')},
        {K_DELETE, EDITOR_DELETE_KEY}, {K_CTRL('V'), NO_KEY},  {K_CTRL('S'), NO_KEY},
    };
    for (size_t i = 0; i < COUNT_OF(control_keys); i++) {
        if (control_keys[i][0] == key)
            return control_keys[i][1];
    }
    if (key == K_ALT('b') || key == K_ALT('f') || key == K_ALT('d') || key == K_ALT(K_BACKSPACE)) {
        session.queued_key = key & ~K_ALT_BIT;
        return K_ESCAPE;
    }
    return key < K_UP ? key : NO_KEY;
}

static int translate_request(struct action_request request)
{
    switch (request.action) {
    case ACTION_BACK:
        session.is_cancelled = true;
        return NO_KEY;
    case ACTION_OPEN:
        return editor_is_line_too_long(&session.editor) ? NO_KEY : K_ENTER;
    case ACTION_COMPLETE:
        return K_TAB;
    case ACTION_HISTORY_OLDER:
        return K_CTRL('P');
    case ACTION_HISTORY_NEWER:
        return K_CTRL('N');
    default:
        break;
    }
    const struct prompt *prompt = session.prompt;
    if (prompt->handle_picker_action == nullptr || session.editor.is_searching)
        return NO_KEY;
    editor_get_line(&session.editor, &session.line);
    const bool should_submit =
        prompt->handle_picker_action(prompt->context, request, &session.line);
    editor_set_line(&session.editor, buffer_get_text(&session.line));
    return should_submit ? K_ENTER : NO_KEY;
}

static int translate_event(struct event event)
{
    const struct prompt *prompt = session.prompt;
    struct action_request request;
    if (event.kind == EVENT_CLICK)
        return canvas_find_click_target(event.y, event.x, &request) ? translate_request(request)
                                                                    : NO_KEY;
    if (event.is_pasted || (event.key == K_ENTER && prompt->input_kind == PROMPT_INPUT_LIST &&
                            paste_has_more_input(prompt->list_letters)))
        return paste_translate_key(event.key, prompt->input_kind == PROMPT_INPUT_LIST);
    if (event.key == K_ENTER &&
        (!frame_fits_terminal() || editor_is_line_too_long(&session.editor)))
        return NO_KEY; /* never submit a hidden or truncated line */
    if (event.key == K_ESCAPE)
        return translate_request((struct action_request){.action = ACTION_BACK});
    if (key_table_find(prompt->picker_keys, event.key, &request))
        return translate_request(request);
    return translate_editing_key(event.key);
}

/* libedit clears the line when it starts reading, so the first key callback inserts the text. */
static void load_initial_line(void)
{
    editor_set_line(&session.editor, buffer_get_text(&session.line));
    if (session.initial_column > 0) {
        el_cursor(session.editor.libedit, -(int)session.line.length);
        el_cursor(session.editor.libedit, (int)session.initial_column - 1);
    }
    session.is_line_loaded = true;
}

static void notify_line_change(const struct prompt *prompt)
{
    if (prompt->handle_line_change != nullptr && !event_loop_peek(0).is_pasted) {
        editor_get_line(&session.editor, &session.line);
        prompt->handle_line_change(prompt->context, buffer_get_text(&session.line));
    }
}

/* Inserts printable characters directly, and returns only editing keys to libedit. */
static bool read_editor_key(wchar_t *key)
{
    const struct prompt *prompt = session.prompt;
    if (!session.is_line_loaded)
        load_initial_line();
    *key = session.queued_key;
    session.queued_key = NO_KEY;
    while (*key == NO_KEY && !session.is_cancelled) {
        notify_line_change(prompt);
        if (editor_is_line_too_long(&session.editor))
            screen_show_message(STYLE_ERROR, "The line is too long: it takes %d characters.",
                                EDITOR_MAX_LINE_LENGTH);
        *key = translate_event(
            screen_wait_for_input(&(struct overlay){draw_overlay, get_overlay_row_count, prompt}));
        session.has_input = session.has_input || !session.is_cancelled;
        if (*key >= ' ' && *key != K_BACKSPACE) {
            editor_insert_char(&session.editor, *key);
            *key = NO_KEY;
        }
    }
    if (session.is_cancelled && session.has_input) { /* Up can then recall the cancelled line */
        editor_get_line(&session.editor, &session.line);
        history_add_line(prompt->history, buffer_get_text(&session.line));
    }
    return !session.is_cancelled;
}

/* libedit requires a terminal but must not change the real one, so it gets a private pty. */
static bool open_editor(void)
{
    int master_fd = -1;
    int slave_fd = -1;
    FILE *null_stream = openpty(&master_fd, &slave_fd, nullptr, nullptr, nullptr) == 0
                            ? fopen("/dev/null", "r+")
                            : nullptr;
    if (null_stream == nullptr) {
        screen_show_message(STYLE_ERROR, "Prompts need a pseudo-terminal: %s", strerror(errno));
        close(slave_fd);
        close(master_fd);
        return false;
    }
    ioctl(slave_fd, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 1000});
    editor_open(&session.editor, null_stream, null_stream, slave_fd);
    session.editor.read_key = read_editor_key;
    return true;
}

static bool submit_line(const struct prompt *prompt, struct error *error)
{
    struct buffer answer = {};
    paste_restore_newlines(&answer, buffer_get_text(&session.line));
    const bool is_accepted = prompt->accept(prompt->context, buffer_get_text(&answer), error);
    buffer_free(&answer);
    return is_accepted;
}

static void show_validation_error(const struct prompt *prompt, const struct error *error)
{
    screen_show_error(error);
    session.initial_column = error->source[0] == '\0'
                                 ? paste_get_column(buffer_get_text(&session.line), error->position)
                                 : 0;
    if (prompt->input_kind == PROMPT_INPUT_SHORT)
        buffer_truncate(&session.line, 0);
}

bool prompt_run(const struct prompt *prompt)
{
    if (session.editor.libedit == nullptr && !open_editor())
        return false;
    session.editor.history = prompt->history;
    session.editor.complete = prompt->complete;
    session.editor.context = prompt->context;
    session.prompt = prompt;
    session.editor.label = prompt->label;
    session.is_cancelled = session.has_input = false;
    session.initial_column = 0;
    buffer_truncate(&session.line, 0);
    buffer_append(&session.line, prompt->initial_text != nullptr ? prompt->initial_text : "");

    for (;;) {
        struct error error;
        session.is_line_loaded = false;
        if (!editor_read_line(&session.editor, &session.line) || session.is_cancelled)
            return false;
        if (submit_line(prompt, &error))
            return true;
        show_validation_error(prompt, &error);
    }
}
