#include "support/tty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wchar.h>
#ifdef __linux__
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

#include "base/text.h"
#include "support/runner.h"

constexpr int OUTPUT_TIMEOUT_MS = 20000;
constexpr int MAX_TTY_COUNT = 128;
constexpr int MIN_EMULATOR_SIZE = 10;

[[noreturn]] static void exec_on_pty(const char *pty_name, const char *command)
{
    setsid();
    const int pty = open(pty_name, O_RDWR);
    ioctl(pty, TIOCSCTTY, 0);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(pty, fd);
    close(pty);
    signal(SIGINT, SIG_DFL);
    signal(SIGQUIT, SIG_DFL);
#ifdef __linux__
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); /* makes root obey file permissions */
#endif
    execl("/bin/sh", "sh", "-c", command, (char *)nullptr);
    _exit(127);
}

struct tty *tty_start(const char *format, ...)
{
    static struct tty pool[MAX_TTY_COUNT];
    static size_t used_count;
    ck_assert_uint_lt(used_count, MAX_TTY_COUNT);
    struct tty *tty = &pool[used_count++];

    struct buffer command = {};
    va_list arguments;
    va_start(arguments, format);
    buffer_append(&command, "ulimit -c 0; exec env ");
    buffer_vformat(&command, format, arguments);
    va_end(arguments);

    tty->vterm = vterm_new(24, 80);
    vterm_set_utf8(tty->vterm, true);
    vterm_screen_enable_altscreen(vterm_obtain_screen(tty->vterm), true);
    vterm_screen_reset(vterm_obtain_screen(tty->vterm), true);

    tty->master_fd = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(tty->master_fd >= 0 && grantpt(tty->master_fd) == 0 && unlockpt(tty->master_fd) == 0);
    fcntl(tty->master_fd, F_SETFD, FD_CLOEXEC);
    fcntl(tty->master_fd, F_SETFL, O_NONBLOCK);
    tty_resize(tty, 80, 24);
    tty->pid = fork();
    if (tty->pid == 0)
        exec_on_pty(ptsname(tty->master_fd), command.bytes);
    buffer_free(&command);
    return tty;
}

void tty_resize(struct tty *tty, int columns, int rows)
{
    tty->columns = columns;
    tty->rows = rows;
    vterm_set_size(tty->vterm, MAX(rows, MIN_EMULATOR_SIZE), MAX(columns, MIN_EMULATOR_SIZE));
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    ioctl(tty->master_fd, TIOCSWINSZ, &size);
}

static VTermScreenCell get_cell(const struct tty *tty, VTermPos position)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(tty->vterm), position, &cell);
    return cell;
}

static const char *read_screen(struct tty *tty)
{
    buffer_truncate(&tty->screen_text, 0);
    for (int row = 0; row < tty->rows; row++) {
        for (int column = 0; column < tty->columns; column++) {
            const uint32_t code = get_cell(tty, (VTermPos){row, column}).chars[0];
            if (code != UINT32_MAX) /* the second half of a wide character */
                text_append_wide(&tty->screen_text, (wchar_t[]){code == 0 ? L' ' : (wchar_t)code},
                                 1);
        }
        buffer_append(&tty->screen_text, "\n");
    }
    return buffer_get_text(&tty->screen_text);
}

static bool ends_with(const struct buffer *text, const char *end)
{
    return text->length >= strlen(end) &&
           strcmp(text->bytes + text->length - strlen(end), end) == 0;
}

static void emulate_byte(struct tty *tty, char byte)
{
    if (byte == 'J' &&
        (ends_with(&tty->output, "\033[H\033[2") || ends_with(&tty->output, "\033[H\033["))) {
        buffer_truncate(&tty->screen_before_clear, 0);
        buffer_append(&tty->screen_before_clear, read_screen(tty));
        tty->clear_count++;
    }
    vterm_input_write(tty->vterm, &byte, 1);
    buffer_append_bytes(&tty->output, &byte, 1);
}

static void wait_for_pty(struct tty *tty, short events, const char *expected)
{
    struct pollfd master_fd = {.fd = tty->master_fd, .events = events};
    if (tty->is_closed || poll(&master_fd, 1, OUTPUT_TIMEOUT_MS) != 1)
        ck_abort_msg("timeout after %d ms or end of output; expected \"%.200s\" on:\n%.3500s",
                     OUTPUT_TIMEOUT_MS, expected, read_screen(tty));
    if (master_fd.revents == POLLOUT)
        return;

    char chunk[4096];
    const ssize_t count = read(tty->master_fd, chunk, sizeof chunk);
    tty->is_closed = count <= 0;
    for (ssize_t i = 0; i < count; i++) /* libvterm garbles a character split between writes */
        emulate_byte(tty, chunk[i]);
}

bool tty_read_output(struct tty *tty)
{
    if (!tty->is_closed)
        wait_for_pty(tty, POLLIN, "any output");
    return !tty->is_closed;
}

void tty_type(struct tty *tty, const char *keys)
{
    while (*keys != '\0' && !tty->is_closed) {
        const ssize_t written = write(tty->master_fd, keys, strlen(keys));
        if (written > 0)
            keys += written;
        else
            wait_for_pty(tty, POLLIN | POLLOUT, "a writable pty");
    }
}

bool tty_wait_for_redraw(struct tty *tty)
{
    const size_t initial_clear_count = tty->clear_count;
    tty_type(tty, CTRL_L);
    while (tty->clear_count == initial_clear_count) {
        if (!tty_read_output(tty))
            return false;
    }
    return true;
}

void tty_expect(struct tty *tty, const char *text)
{
    while (strstr(read_screen(tty), text) == nullptr)
        wait_for_pty(tty, POLLIN, text);
}

void tty_expect_absent(struct tty *tty, const char *text)
{
    while (strstr(read_screen(tty), text) != nullptr)
        wait_for_pty(tty, POLLIN, "the text to be erased");
}

static bool wait_for_output(const struct tty *tty, int timeout_ms)
{
    struct pollfd master_fd = {.fd = tty->master_fd, .events = POLLIN};
    return !tty->is_closed && poll(&master_fd, 1, timeout_ms) == 1;
}

static bool is_screen_blank(struct tty *tty)
{
    const char *screen = read_screen(tty);
    return screen[strspn(screen, " \n")] == '\0';
}

/* Waits before it fails, because a frame that erases `text` may be partly received. */
static void assert_not_on_screen(struct tty *tty, const char *text)
{
    while (wait_for_output(tty, 0) || (!tty->is_closed && is_screen_blank(tty)))
        wait_for_pty(tty, POLLIN, "the first frame");
    while (strstr(read_screen(tty), text) != nullptr) {
        if (!wait_for_output(tty, OUTPUT_TIMEOUT_MS))
            ck_abort_msg(
                "the step asserts no change: \"%.200s\" is already on the screen:\n%.3500s", text,
                read_screen(tty));
        tty_read_output(tty);
    }
}

void tty_step(struct tty *tty, const char *keys, const char *expected)
{
    assert_not_on_screen(tty, expected);
    tty_type(tty, keys);
    tty_expect(tty, expected);
}

const char *tty_capture_frame(struct tty *tty)
{
    /* The screen before a redraw is a complete frame. Two equal frames show that no update is
     * pending. */
    struct buffer frame = {};
    ck_assert(tty_wait_for_redraw(tty));
    do {
        buffer_truncate(&frame, 0);
        buffer_append(&frame, tty->screen_before_clear.bytes);
        ck_assert(tty_wait_for_redraw(tty));
    } while (strcmp(frame.bytes, tty->screen_before_clear.bytes) != 0);
    tty_expect(tty, frame.bytes);
    buffer_free(&frame);
    return buffer_get_text(&tty->screen_text);
}

static VTermPos find_text(struct tty *tty, const char *text)
{
    tty_expect(tty, text);
    VTermPos position = {};
    const char *screen = buffer_get_text(&tty->screen_text);
    for (const char *end = strstr(screen, text); screen < end; screen++) {
        if (*screen == '\n')
            position = (VTermPos){position.row + 1, 0};
        else
            position.col += (*screen & 0xc0) != 0x80;
    }
    return position;
}

void tty_click(struct tty *tty, const char *text)
{
    const VTermPos position = find_text(tty, text);
    char keys[64];
    snprintf(keys, sizeof keys, "\033[<0;%d;%dM\033[<0;%d;%dm", position.col + 1, position.row + 1,
             position.col + 1, position.row + 1);
    tty_type(tty, keys);
}

static int convert_to_rgb(struct tty *tty, VTermColor colour)
{
    vterm_screen_convert_color_to_rgb(vterm_obtain_screen(tty->vterm), &colour);
    return colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
}

int tty_get_foreground(struct tty *tty, const char *text)
{
    return convert_to_rgb(tty, get_cell(tty, find_text(tty, text)).fg);
}

int tty_get_background(struct tty *tty, const char *text)
{
    const VTermScreenCell cell = get_cell(tty, find_text(tty, text));
    return convert_to_rgb(tty, cell.attrs.reverse ? cell.fg : cell.bg);
}

void tty_expect_cursor_at(struct tty *tty, const char *text)
{
    for (VTermPos cursor;; wait_for_pty(tty, POLLIN, "the cursor")) {
        const VTermPos expected = find_text(tty, text);
        vterm_state_get_cursorpos(vterm_obtain_state(tty->vterm), &cursor);
        if (cursor.row == expected.row)
            return;
    }
}

/* The delay is part of the input under test. */
void tty_type_with_delay(struct tty *tty, const char *first, int delay_ms, const char *rest)
{
    tty_type(tty, first);
    poll(nullptr, 0, delay_ms);
    tty_type(tty, rest);
}

static int reap_child(const struct tty *tty)
{
    int status;
    ck_assert_int_eq(waitpid(tty->pid, &status, 0), tty->pid);
    const char *report = memmem(buffer_get_text(&tty->output), tty->output.length, "Sanitizer", 9);
    ck_assert_msg(report == nullptr, "%.3000s", report);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int tty_wait_for_exit(struct tty *tty)
{
    while (tty_read_output(tty))
        continue;
    return reap_child(tty);
}

int tty_hang_up(struct tty *tty)
{
    close(tty->master_fd);
    return reap_child(tty);
}
