/* Runs a program on a pty and reads its screen through libvterm. Tests wait for text, and never
 * sleep. */
#ifndef TESTS_SUPPORT_TTY_H
#define TESTS_SUPPORT_TTY_H

#include <stddef.h>
#include <sys/types.h>
#include <vterm.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "support/keys.h"

struct tty {
    pid_t pid;
    int master_fd;
    int rows;
    int columns;
    VTerm *vterm;
    struct buffer output; /* every byte that the program has written */
    struct buffer screen_text;
    struct buffer screen_before_clear; /* the screen as it was when it was last cleared */
    size_t clear_count;
    bool is_closed;
};

/* Runs "env COMMAND" at 80x24, so the formatted command may start with variable assignments. */
struct tty *tty_start(const char *format, ...) PRINTF_LIKE(1);

void tty_type(struct tty *tty, const char *keys);
void tty_resize(struct tty *tty, int columns, int rows);
/* Waits for the text, and clicks on its first character. */
void tty_click(struct tty *tty, const char *text);

/* Waits for more output. Returns false after the program has closed the pty. */
bool tty_read_output(struct tty *tty);

/* Presses Ctrl-L and waits for the redraw, so all earlier keys have been handled. Returns false if
 * the program has closed the pty. */
bool tty_wait_for_redraw(struct tty *tty);

/* Returns the screen's text after the current frame is complete. */
const char *tty_capture_frame(struct tty *tty);

/* Each function waits for its condition, and fails the test with a screen dump on timeout. */
void tty_expect(struct tty *tty, const char *text);
void tty_expect_absent(struct tty *tty, const char *text);
/* Types `keys` and waits for `expected`. Fails if `expected` is on the screen before the keys. */
void tty_step(struct tty *tty, const char *keys, const char *expected);

/* Return the colours of the first character of `text`, as 0xRRGGBB. */
int tty_get_foreground(struct tty *tty, const char *text);
int tty_get_background(struct tty *tty, const char *text);
/* Waits until the cursor is on the row that has the text. */
void tty_expect_cursor_at(struct tty *tty, const char *text);

/* Types `first`, sleeps for `delay_ms` to simulate a slow connection, and types `rest`. */
void tty_type_with_delay(struct tty *tty, const char *first, int delay_ms, const char *rest);

/* Returns the exit status, or 128 plus the signal number. */
int tty_wait_for_exit(struct tty *tty);
/* Closes the pty, then returns the status as tty_wait_for_exit() does. */
int tty_hang_up(struct tty *tty);

#endif
