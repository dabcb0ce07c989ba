#include "cli/line_input.h"

#include <signal.h>
#include <unistd.h>

#include "base/error.h"
#include "cli/output.h"
#include "ui/prompt/history.h"
#include "ui/terminal/terminal.h"

/*
 * libedit's SIGWINCH handler frees buffers that may be in use. With the signal blocked, libedit
 * still reads the terminal size at the start of each line.
 */
static void mask_resize_signal(int how)
{
    sigset_t resize_signal;
    sigemptyset(&resize_signal);
    sigaddset(&resize_signal, SIGWINCH);
    sigprocmask(how, &resize_signal, nullptr);
}

void line_input_open(struct line_input *input, FILE *display, completion_provider *complete)
{
    static struct line_history history;
    struct error ignored;
    *input = (struct line_input){
        .display = display,
        .uses_editor =
            isatty(STDIN_FILENO) && terminal_check_cursor_addressing(fileno(display), &ignored),
    };
    if (input->uses_editor) {
        mask_resize_signal(SIG_BLOCK);
        editor_open(&input->editor, stdin, display, STDIN_FILENO);
        el_set(input->editor.libedit, EL_SIGNAL, 1);
        input->editor.history = &history;
        input->editor.complete = complete;
    }
}

void line_input_close(struct line_input *input)
{
    if (input->uses_editor) {
        editor_close(&input->editor);
        mask_resize_signal(SIG_UNBLOCK);
    }
}

/* Accepts CR, LF or CR LF. Truncates a line that is longer than the editor allows. */
static bool read_plain_line(struct buffer *line)
{
    static bool follows_carriage_return;
    int byte = getchar();
    if (follows_carriage_return && byte == '\n')
        byte = getchar();
    buffer_truncate(line, 0);
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getchar()) {
        if (line->length <= EDITOR_MAX_LINE_LENGTH)
            buffer_append_bytes(line, byte == '\0' ? "?" : (char[]){(char)byte}, 1);
    }
    follows_carriage_return = byte == '\r';
    return byte != EOF || line->length > 0;
}

bool line_input_read(struct line_input *input, const char *prompt, struct buffer *line)
{
    if (!input->uses_editor)
        fputs(prompt, input->display);
    if (!output_flush())
        return false;
    input->editor.label = prompt;
    return input->uses_editor ? editor_read_line(&input->editor, line) : read_plain_line(line);
}
