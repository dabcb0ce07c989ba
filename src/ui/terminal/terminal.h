/* Starts ncurses on the terminal, and restores the terminal's modes afterwards. */
#ifndef UI_TERMINAL_TERMINAL_H
#define UI_TERMINAL_TERMINAL_H

#include "base/error.h"

struct terminal_options {
    bool no_color;
    bool ascii;
};

/* Checks that `fd` is a terminal whose TERM is known and supports cursor addressing. */
[[nodiscard]] bool terminal_check_cursor_addressing(int fd, struct error *error);

/* Checks that stdout supports cursor addressing and that keys come from a terminal: stdin, or
 * /dev/tty if `stdin_is_data`. */
[[nodiscard]] bool terminal_check_full_screen(bool stdin_is_data, struct error *error);

/* Requires a successful terminal_check_full_screen(). */
void terminal_open(struct terminal_options options);
void terminal_restore(void);

/* Restores the terminal, stops the process as Ctrl-Z does, and resumes ncurses after "fg". */
void terminal_suspend(void);

/* While the mouse is not captured, it selects text as it does in the shell. */
void terminal_capture_mouse(bool should_capture);

/* Call after another library has loaded terminfo, or endwin() restores the wrong modes. */
void terminal_reselect_terminfo(void);

void terminal_update_size(void);
int terminal_get_input_fd(void);

#endif
