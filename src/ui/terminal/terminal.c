#include "ui/terminal/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "base/macros.h"
#include "ui/render/glyph_fallback.h"
#include "ui/render/theme.h"
#include "ui/terminal/display.h"
#include "ui/terminal/input_decoder.h"
#include "ui/terminal/key.h"
#include "ui/terminal/signals.h"

/* Few terminfo entries list bracketed paste, and terminals without it ignore the request. */
#define PASTE_MARKERS_ON "\033[?2004h"
#define PASTE_MARKERS_OFF "\033[?2004l"
#define MOUSE_OFF "\033[?1006;1000l"

static FILE *input_stream;
static TERMINAL *terminfo_entry;
static volatile sig_atomic_t is_open;
static struct termios shell_modes;
static struct buffer reset_sequence; /* for signal handlers, which cannot call ncurses */

bool terminal_check_cursor_addressing(int fd, struct error *error)
{
    const char *name = getenv("TERM");
    int status;
    if (!isatty(fd))
        return FAIL(error, "the output is not a terminal");
    if (name == nullptr || name[0] == '\0')
        return FAIL(error, "TERM is not set");
    if (setupterm(name, fd, &status) != OK)
        return FAIL(error,
                    "TERM is \"%.60s\", which this machine does not know (try "
                    "TERM=xterm-256color)",
                    name);
    const bool has_cursor_addressing = tigetstr("cup") != nullptr;
    del_curterm(cur_term);
    return has_cursor_addressing ||
           FAIL(error, "TERM is \"%.60s\", which cannot move its cursor", name);
}

bool terminal_check_full_screen(bool stdin_is_data, struct error *error)
{
    if (input_stream == nullptr)
        input_stream = stdin_is_data ? fopen("/dev/tty", "re") : stdin;
    if (input_stream == nullptr || !isatty(fileno(input_stream)))
        return FAIL(error, "the keys do not come from a terminal");
    return terminal_check_cursor_addressing(STDOUT_FILENO, error);
}

static void write_sequence(const char *sequence)
{
    fputs(sequence, stdout);
    fflush(stdout);
}

static enum glyph_set detect_glyph_set(bool force_ascii)
{
    if (force_ascii || strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        return GLYPHS_ASCII;
    return strncmp(termname(), "linux", strlen("linux")) == 0 ? GLYPHS_CONSOLE : GLYPHS_UNICODE;
}

/* Ctrl-S would otherwise seem to freeze the game. */
static void disable_flow_control(void)
{
    struct termios modes;
    if (tcgetattr(fileno(input_stream), &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        tcsetattr(fileno(input_stream), TCSANOW, &modes);
        def_prog_mode();
    }
}

static void define_keys(void)
{
    static const struct {
        const char *capability;
        enum key key;
    } keys[] = {
        {"kcuu1", K_UP},    {"kcud1", K_DOWN},    {"kcub1", K_LEFT},
        {"kcuf1", K_RIGHT}, {"khome", K_HOME},    {"kend", K_END},
        {"kpp", K_PAGE_UP}, {"knp", K_PAGE_DOWN}, {"kdch1", K_DELETE},
    };
    input_decoder_init();
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *sequence = tigetstr(keys[i].capability);
        if (sequence != nullptr)
            input_decoder_define_key(sequence, keys[i].key);
    }
}

static void build_reset_sequence(void)
{
    static const char *const capabilities[] = {"sgr0", "cnorm", "rmcup"};
    buffer_append(&reset_sequence, PASTE_MARKERS_OFF MOUSE_OFF);
    for (size_t i = 0; i < COUNT_OF(capabilities); i++) {
        const char *sequence = tigetstr(capabilities[i]);
        if (sequence != nullptr)
            buffer_append_bytes(&reset_sequence, sequence,
                                strcspn(sequence, "$")); /* omit padding */
    }
}

static void restore_from_signal_handler(void)
{
    if (!is_open)
        return;
    signal(SIGTTOU, SIG_IGN);
    tcsetattr(terminal_get_input_fd(), TCSANOW, &shell_modes);
    if (write(STDOUT_FILENO, reset_sequence.bytes, reset_sequence.length) >= 0)
        is_open = false;
}

/* tcdrain() stops a background job before handlers are installed, so "kill" still works. */
static void wait_for_foreground(void)
{
    tcdrain(terminal_get_input_fd());
    signals_install_handlers(restore_from_signal_handler);
}

static bool read_window_size(struct winsize *size)
{
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, size) == 0 && size->ws_row > 0 && size->ws_col > 0;
}

static void start_ncurses(void)
{
    /* ncurses would trust stale values over the terminal's real size. */
    if (read_window_size(&(struct winsize){})) {
        unsetenv("LINES");
        unsetenv("COLUMNS");
    }
    /* Started in a locale other than UTF-8, it sends xterm's repeat sequence, which mosh drops. */
    char *locale = alloc_copy_string(setlocale(LC_CTYPE, nullptr));
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        setlocale(LC_CTYPE, "C.UTF-8");
    alloc_check_result(newterm(nullptr, stdout, input_stream));
    /* Until it has resumed once, ncurses flushes at every cursor movement, and a frame tears. */
    endwin();
    refresh();
    setlocale(LC_CTYPE, locale);
    free(locale);
}

void terminal_open(struct terminal_options options)
{
    wait_for_foreground(); /* first, so that ncurses installs no handlers of its own */
    tcgetattr(terminal_get_input_fd(), &shell_modes);
    start_ncurses();
    terminfo_entry = cur_term;
    build_reset_sequence();
    is_open = true;
    atexit(terminal_restore);
    cbreak();
    noecho();
    nonl();
    disable_flow_control();
    typeahead(-1);

    const char *no_color = getenv("NO_COLOR");
    theme_init(!options.no_color && (no_color == nullptr || no_color[0] == '\0'));
    glyph_select_set(detect_glyph_set(options.ascii));
    define_keys();
    display_resize_canvas();
    write_sequence(PASTE_MARKERS_ON);
}

void terminal_restore(void)
{
    if (!is_open)
        return;
    /* If a parent script stopped first, the shell is already the foreground process group. */
    signal(SIGTTOU, SIG_IGN);
    write_sequence(PASTE_MARKERS_OFF);
    endwin();
    is_open = false;
    signal(SIGTTOU, SIG_DFL);
    signals_restore_defaults();
}

void terminal_suspend(void)
{
    terminal_restore();
    raise(SIGTSTP);
    wait_for_foreground();
    is_open = true;
    doupdate();
    write_sequence(PASTE_MARKERS_ON);
}

void terminal_capture_mouse(bool should_capture)
{
    static bool is_captured;
    if (should_capture != is_captured)
        mousemask(should_capture ? BUTTON1_PRESSED : 0, nullptr);
    is_captured = should_capture;
}

void terminal_reselect_terminfo(void)
{
    if (terminfo_entry != nullptr)
        set_curterm(terminfo_entry);
}

void terminal_update_size(void)
{
    struct winsize size;
    if (read_window_size(&size))
        resize_term(size.ws_row, size.ws_col);
    /* The terminal may have cleared the screen even if the final size is unchanged. */
    display_invalidate();
    display_resize_canvas();
}

int terminal_get_input_fd(void)
{
    return fileno(input_stream);
}
