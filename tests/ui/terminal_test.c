/* Resizing, signals, locales and terminal types. Most tests run on every screen of the catalog. */
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/macros.h"
#include "base/text.h"
#include "support/runner.h"
#include "support/screen_catalog.h"
#include "support/shell.h"
#include "support/tty.h"
#include "ui/render/theme.h"

static struct buffer saved_screen;

static void save_screen(struct tty *tty)
{
    buffer_append(&saved_screen, tty_capture_frame(tty));
}

static void assert_terminal_restored(const struct tty *tty)
{
    struct termios modes;
    ck_assert_int_eq(tcgetattr(tty->master_fd, &modes), 0);
    ck_assert((modes.c_lflag & ICANON) && (modes.c_lflag & ECHO) && (modes.c_iflag & IXON));
    static const char *const reset_sequences[] = {"\033[?1049l", "\033[?2004l", "1000l",
                                                  "\033[?25h"};
    for (size_t i = 0; i < COUNT_OF(reset_sequences); i++)
        ASSERT_CONTAINS(tty->output.bytes, reset_sequences[i]);
}

START_TEST(resize_sequence_restores_the_same_screen)
{
    struct tty *tty = screen_case_open("", &screen_catalog[_i]);
    save_screen(tty);
    tty_resize(tty, 59, 19);
    tty_expect(tty, "too small");
    tty_type(tty, ENTER); /* must be ignored at this size */
    tty_wait_for_redraw(tty);
    tty_resize(tty, 60, 20);
    tty_expect(tty, screen_catalog[_i].expected_text);
    tty_resize(tty, 1, 1);
    tty_expect(tty, "…");
    tty_resize(tty, 300, 90);
    tty_expect(tty, screen_catalog[_i].expected_text);

    for (int size = 1; size <= 90; size += 4)
        tty_resize(tty, 3 * size, 91 - size);
    tty_resize(tty, 80, 24);
    tty_expect(tty, saved_screen.bytes);
}

START_TEST(hang_up_ends_the_program_even_with_sighup_ignored)
{
    struct tty *tty =
        screen_case_open("sh -c 'trap \"\" HUP; exec \"$@\"' sh", &screen_catalog[_i]);
    ck_assert_int_ne(tty_hang_up(tty), 0);
}

/* Only the session leader receives SIGHUP, so the program must detect the hangup by itself. */
START_TEST(hang_up_that_sends_no_signal_ends_the_program)
{
    struct tty *tty = screen_case_open("sh -c 'trap \"\" HUP; \"$@\"; exit $((40 + $?))' sh",
                                       &screen_catalog[_i]);
    ck_assert_int_eq(tty_hang_up(tty), 41);
}

START_TEST(quit_signal_restores_the_terminal)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGQUIT};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct tty *tty = screen_case_open("", &screen_catalog[_i]);
        kill(tty->pid, signals[i]);
        ck_assert_int_eq(tty_wait_for_exit(tty), 128 + signals[i]);
        assert_terminal_restored(tty);
    }
}

START_TEST(suspend_and_resume_restore_screen_and_input)
{
    struct tty *tty = screen_case_open(
        "sh -mc '\"$@\"; stty -a | grep -o \" icanon\"; read -r line; fg' sh", &screen_catalog[_i]);
    save_screen(tty);
    tty_step(tty, CTRL_Z, " icanon");
    tty_step(tty, ENTER, saved_screen.bytes);
    tty_type(tty, ESC);
    tty_expect_absent(tty, saved_screen.bytes);
}

START_TEST(every_screen_is_pure_ascii_in_the_c_locale)
{
    struct tty *tty = screen_case_open("", &screen_catalog[_i]);
    int question_mark_count = 0;
    for (const char *text = tty_capture_frame(tty); *text != '\0'; text++)
        question_mark_count += *text == '?';
    tty_hang_up(tty);

    tty = screen_case_open("TERM=screen LC_ALL=C", &screen_catalog[_i]);
    for (const char *text = tty_capture_frame(tty); *text != '\0'; text++) {
        ck_assert_int_gt((signed char)*text, 0);
        question_mark_count -= *text == '?';
    }
    ck_assert_msg(question_mark_count == 0, "a character has no ASCII fallback:\n%s",
                  tty->screen_text.bytes);
}

static const struct {
    const char *line;
    const char *expected_text;
    bool uses_colour;
} terminal_cases[] = {
    {"foresight blackjack", "★ optimal: draw 1", true},
    {"NO_COLOR=1 foresight blackjack", "★ optimal: draw 1", false},
    {"NO_COLOR= foresight blackjack", "★ optimal: draw 1", true},
    {"foresight --no-color blackjack", "★ optimal: draw 1", false},
    {"TERM=screen foresight blackjack --ascii", "* optimal: draw 1", true},
    {"TERM=screen LC_ALL=xx_YY.UTF-8 foresight blackjack", "* optimal: draw 1", true},
    {"TERM=vt100 LC_ALL=C foresight blackjack", "* optimal: draw 1", false},
    {"TERM=linux foresight blackjack", "* optimal: draw 1", true},
    {"TERM=tmux-256color foresight blackjack", "★ optimal: draw 1", true},
};

START_TEST(optimal_draw_is_highlighted_on_every_terminal)
{
    struct tty *tty = tty_start("%s", terminal_cases[_i].line);
    tty_expect(tty, "to deal");
    tty_step(tty, PGDN PGDN PGDN PGDN PGDN PGDN, "You draw a 5");
    tty_expect(tty, terminal_cases[_i].expected_text);
    ck_assert_int_ne(tty_get_background(tty, "19      19   tie"),
                     tty_get_background(tty, "22      23   tie"));
    const bool has_colour = strstr(tty->output.bytes, "\033[38;5;") != nullptr ||
                            strstr(tty->output.bytes, "\033[33m") != nullptr;
    ck_assert(has_colour == terminal_cases[_i].uses_colour);
}

START_TEST(stale_size_variables_are_ignored)
{
    struct tty *tty = tty_start("LINES=10 COLUMNS=200 foresight");
    tty_expect(tty, "Two games about");
    ASSERT_CONTAINS(tty_capture_frame(tty), "q quit");
}

START_TEST(repeat_sequence_is_never_sent)
{
    struct tty *tty = tty_start("TERM=xterm-256color LC_ALL=C foresight");
    tty_expect(tty, "q quit");
    ck_assert(!text_matches_pattern(tty->output.bytes, "\033\\[[0-9]+b", 0));
}

START_TEST(linux_console_gets_no_glyph_that_its_fonts_lack)
{
    struct tty *tty = tty_start("TERM=linux foresight puzzle 1-1");
    tty_expect(tty, "q quit");
    ck_assert(!text_matches_pattern(tty->output.bytes, "▀|▄|♠|♥|♦|♣", 0));
}

static const char *const unsupported_terminals[] = {"TERM=dumb", "TERM=no-such-terminal", "-u TERM",
                                                    "sh -c '\"$@\" </dev/null' sh",
                                                    "sh -c '\"$@\" <&-' sh"};

START_TEST(unsupported_terminal_gets_plain_text)
{
    struct tty *tty = tty_start("%s foresight", unsupported_terminals[_i]);
    ck_assert_int_eq(tty_wait_for_exit(tty), 1);
    ASSERT_CONTAINS(tty->output.bytes, "solve --explain");

    tty = tty_start("%s foresight blackjack", unsupported_terminals[_i]);
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
    ASSERT_CONTAINS(tty->output.bytes, "Case 3: wins=3");

    const bool has_input = strchr(unsupported_terminals[_i], '<') == nullptr;
    tty = tty_start("%s foresight blackjack --play", unsupported_terminals[_i]);
    if (has_input) {
        tty_expect(tty, "this is plain text");
        tty_type(tty, "q" ENTER);
    }
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);

    tty = tty_start("%s foresight maxindex", unsupported_terminals[_i]);

    if (has_input)
        tty_step(tty, PRESS_QUIT ENTER, "GAME OVER");
    else
        tty_expect(tty, "GAME OVER");
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
    ASSERT_NOT_CONTAINS(tty->output.bytes, "\033");
}

static const char *const console_cases[][2] = {{"solve", "End with 0."},
                                               {"maxindex --plain", "3 - Quit"}};

START_TEST(hang_up_ends_a_console_prompt_too)
{
    struct tty *tty =
        tty_start("sh -c 'trap \"\" HUP; foresight %s; exit 40'", console_cases[_i][0]);
    tty_expect(tty, console_cases[_i][1]);
    ck_assert_int_eq(tty_hang_up(tty), 40);
}

START_TEST(quitting_restores_the_terminal)
{
    struct tty *tty = screen_case_open("", &screen_catalog[0]);
    tty_type(tty, PRESS_BACK);
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
    assert_terminal_restored(tty);
}

static const char *const screen_commands[] = {"", "blackjack", "blackjack --play", "maxindex"};

START_TEST(unknown_term_is_named)
{
    struct tty *tty = tty_start("TERM=xterm-unheard-of foresight %s", screen_commands[_i]);
    tty_read_output(tty);
    while (strstr(tty->output.bytes, "TERM is \"xterm-unheard-of\"") == nullptr)
        ck_assert(tty_read_output(tty));
}

START_TEST(crash_restores_the_terminal)
{
    struct tty *tty = screen_case_open("", &screen_catalog[0]);
    kill(tty->pid, SIGABRT);
    ck_assert_int_eq(tty_wait_for_exit(tty), 128 + SIGABRT);
    assert_terminal_restored(tty);
}

START_TEST(sigterm_ends_program_blocked_on_output)
{
    struct tty *tty = tty_start("foresight blackjack");
    tty_expect(tty, "to deal");
    const int pty = open(ptsname(tty->master_fd), O_RDWR | O_NOCTTY);
    ck_assert_int_eq(tcflow(pty, TCOOFF), 0);
    tty_type(tty, PRESS_RIGHT);
    kill(tty->pid, SIGTERM);
    int status;
    ck_assert_int_eq(waitpid(tty->pid, &status, 0), tty->pid);
    ck_assert(WIFSIGNALED(status));
}

START_TEST(prompt_restores_echo_with_aliased_term)
{
    struct tty *tty = tty_start("TERM=rxvt foresight blackjack");
    tty_step(tty, PRESS_EDIT, "Deck: 1 2 3");
    tty_type(tty, ESC PRESS_BACK);
    ck_assert_int_eq(tty_wait_for_exit(tty), 0);
    struct termios modes;
    ck_assert(tcgetattr(tty->master_fd, &modes) == 0 && (modes.c_lflag & ECHO));
}

static struct tty *suspend_in_a_shell(const char *line)
{
    struct tty *tty = tty_start("PS1='$ ' bash --norc -ib");
    tty_expect(tty, "$ ");
    tty_step(tty, line, "to deal");
    tty_type(tty, CTRL_Z);
    while (strstr(tty->output.bytes, "Stopped") == nullptr ||
           strstr(tty->output.bytes, "\033[?1049l") == nullptr)
        ck_assert(tty_read_output(tty));
    return tty;
}

START_TEST(game_under_a_script_resumes_after_ctrl_z)
{
    struct tty *tty =
        suspend_in_a_shell("sh -c 'sh -c \"echo \\$\\$ >pid; exec foresight blackjack\"; :'" ENTER);
    shell_run_ok("until grep -q stopped /proc/$(cat pid)/status; do :; done");
    tty_step(tty, "fg" ENTER, "to deal");
    tty_step(tty, PRESS_RIGHT, "You are dealt");
}

static const char *const kill_commands[] = {("kill %1" ENTER), ("bg; wait %1; kill %1" ENTER)};

START_TEST(kill_ends_a_suspended_game)
{
    struct tty *tty = suspend_in_a_shell("sh -c 'echo $$ >pid; exec foresight blackjack'" ENTER);
    tty_type(tty, kill_commands[_i]);
    /* The shell's own report may lag behind, so the test watches the process. */
    shell_run_ok("while grep -qs 'State:.[^Z]' /proc/$(cat pid)/status; do :; done");
    tty_step(tty, "stty -a | grep -o ' echo ' | tr a-z A-Z" ENTER, " ECHO ");
}

START_TEST(direct_colour_terminal_gets_the_same_colours)
{
    /* The entry is xterm-direct's, with semicolons for its colons, which libvterm cannot read. */
    write_file("entry", "direct|direct colour, RGB, colors#0x1000000, pairs#0x10000,\n"
                        "\tsetab=\\E[48;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm,\n"
                        "\tsetaf=\\E[38;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm,\n"
                        "\tinitc@, ccc@, setb@, setf@, use=xterm,\n");
    shell_run_ok("tic -x -o terminfo entry");
    struct tty *tty = tty_start("TERMINFO=terminfo TERM=direct foresight blackjack");
    tty_type(tty, PRESS_NEXT);
    ck_assert_int_eq(tty_get_background(tty, "HOUSE"), theme_get_background_rgb(BG_TABLE));
    ck_assert_int_eq(tty_get_foreground(tty, "HOUSE"),
                     theme_get_foreground_rgb(FG_HOUSE, BG_TABLE));
}

START_TEST(cursor_is_on_the_selected_row)
{
    struct tty *tty = tty_start("foresight");
    tty_step(tty, PRESS_DOWN PRESS_DOWN PRESS_RIGHT, "▶ 4");
    tty_expect_cursor_at(tty, "▶ 4");
    tty_type(tty, PRESS_MAXINDEX RIGHT);
    tty_expect_cursor_at(tty, "━━▼1▼");
}

static bool is_mouse_captured(struct tty *tty)
{
    tty_capture_frame(tty);
    const char *last = nullptr;
    for (const char *mode = tty->output.bytes; (mode = strstr(mode, ";1000")) != nullptr; mode++)
        last = mode;
    return last != nullptr && last[strlen(";1000")] == 'h';
}

START_TEST(commands_can_be_selected_with_the_mouse)
{
    struct tty *tty = tty_start("foresight blackjack");
    tty_step(tty, PRESS_COMMAND_LINE, "To open this table again");
    ck_assert(!is_mouse_captured(tty));
    tty_step(tty, PRESS_BACK, "to deal");
    ck_assert(is_mouse_captured(tty));
}

START_TEST(minimum_size_has_no_truncation_or_internal_terms)
{
    struct tty *tty = screen_case_open("", &screen_catalog[_i]);
    tty_resize(tty, 60, 20);
    tty_wait_for_redraw(tty);
    const char *screen = tty_capture_frame(tty);
    ASSERT_NOT_CONTAINS(screen, "…");
    ASSERT_NOT_CONTAINS(screen, "solver");
    ASSERT_NOT_CONTAINS(screen, "· contest");
}

static const struct {
    const char *arguments;
    const char *label;
    const char *expected_text; /* after a click on `label` */
} click_cases[] = {
    {"", "Watch the prognosticator", "to deal"},
    {"blackjack --cards 500 --seed 1", "→ step", "You are dealt"},
    {"blackjack --cards 500 --seed 1", "? help", "The blackjack table"},
    {"blackjack --play --deck '10 10 10 9'", "Enter play", "A win"},
    {"maxindex --array '44 21 7'", "Enter bet", "score 101"},
};

START_TEST(click_on_a_label_performs_its_action_after_a_resize)
{
    static const struct {
        int columns;
        int rows;
    } sizes[] = {{60, 20}, {80, 24}, {120, 35}, {80, 50}, {240, 41}, {300, 90}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct tty *tty =
            tty_start("XDG_STATE_HOME=\"$HOME/%zu\" foresight %s", i, click_cases[_i].arguments);
        tty_expect(tty, "? help");
        tty_resize(tty, sizes[i].columns, sizes[i].rows);
        ASSERT_NOT_CONTAINS(tty_capture_frame(tty), click_cases[_i].expected_text);
        tty_click(tty, click_cases[_i].label);
        tty_expect(tty, click_cases[_i].expected_text);
        tty_hang_up(tty);
    }
}

#define FRAME_BEGIN "\033[?2026h"
#define FRAME_END "\033[?2026l"

static size_t count_occurrences(const char *text, const char *sequence)
{
    size_t count = 0;
    for (; (text = strstr(text, sequence)) != nullptr; text++)
        count++;
    return count;
}

/* Presses Ctrl-L, which finishes any animation, and reads to the end of that frame. */
static void wait_for_last_frame(struct tty *tty)
{
    ck_assert(tty_wait_for_redraw(tty));
    while (strcmp(tty->output.bytes + tty->output.length - strlen(FRAME_END), FRAME_END) != 0)
        ck_assert(tty_read_output(tty));
}

/* Returns an idle blackjack table on a terminal whose terminfo entry has Sync. */
static struct tty *start_synchronized_table(const char *options)
{
    write_file("entry", "sync|synchronized output,\n"
                        "\tSync=\\E[?2026%?%p1%{1}%-%tl%eh%;, use=xterm-256color,\n");
    shell_run_ok("tic -x -o terminfo entry");
    struct tty *tty = tty_start("FORESIGHT_NO_ANIMATION= TERMINFO=terminfo TERM=sync "
                                "foresight blackjack --cards 500 --seed 1 %s",
                                options);
    tty_expect(tty, "to deal");
    wait_for_last_frame(tty);
    return tty;
}

START_TEST(every_frame_is_synchronized_where_terminfo_has_sync)
{
    struct tty *tty = start_synchronized_table("");
    const size_t start_offset = tty->output.length;
    tty_step(tty, PRESS_RIGHT, "You are dealt");
    /* The second frame is the animation's. */
    while (count_occurrences(tty->output.bytes + start_offset, FRAME_END) < 2)
        ck_assert(tty_read_output(tty));
    tty_step(tty, PRESS_GO_TO "12", "): 12"); /* a prompt shows the caret */
    wait_for_last_frame(tty);

    for (const char *frame = tty->output.bytes + start_offset; *frame != '\0';) {
        ck_assert_msg(strncmp(frame, FRAME_BEGIN, strlen(FRAME_BEGIN)) == 0,
                      "output outside a frame: %.40s", frame);
        const char *end = strstr(frame, FRAME_END);
        const char *next_begin = strstr(frame + 1, FRAME_BEGIN);
        ck_assert_msg(next_begin == nullptr || next_begin > end, "a frame has no end sequence");
        frame = end + strlen(FRAME_END);
    }
}

START_TEST(no_frame_is_synchronized_where_terminfo_lacks_sync)
{
    struct tty *tty = tty_start("TERM=vt100 foresight blackjack");
    tty_step(tty, PRESS_RIGHT, "You are dealt");
    ASSERT_NOT_CONTAINS(tty->output.bytes, "\033[?2026");
}

/* Types `key`, and waits until the program has read it from `terminal_fd`. */
static void type_and_wait_until_read(struct tty *tty, int terminal_fd, const char *key)
{
    tty_type(tty, key);
    while (poll(&(struct pollfd){terminal_fd, POLLIN, 0}, 1, 0) == 1)
        sched_yield();
}

/* A program that queued its frames would block in write(), and not read the later keys. */
START_TEST(frames_are_dropped_while_the_terminal_accepts_no_output)
{
    constexpr int KEY_COUNT = 20;
    struct tty *tty = start_synchronized_table("--no-animation");
    const size_t start_offset = tty->output.length;
    const int terminal_fd = open(ptsname(tty->master_fd), O_RDWR | O_NOCTTY);
    ck_assert_int_eq(tcflow(terminal_fd, TCOOFF), 0);
    for (int i = 0; i < KEY_COUNT; i++)
        type_and_wait_until_read(tty, terminal_fd, PRESS_RIGHT);
    ck_assert_int_eq(tcflow(terminal_fd, TCOON), 0);
    close(terminal_fd);

    /* One frame arrives with no further input, and the only other is for Ctrl-L. */
    tty_expect_absent(tty, "to deal");
    wait_for_last_frame(tty);
    ck_assert_uint_eq(count_occurrences(tty->output.bytes + start_offset, FRAME_BEGIN), 2);
    tty_expect(tty, tty->screen_before_clear.bytes);
}

void add_tests(void)
{
    ADD_TEST(stale_size_variables_are_ignored);
    ADD_TEST(repeat_sequence_is_never_sent);
    ADD_TEST(linux_console_gets_no_glyph_that_its_fonts_lack);
    add_loop_test(resize_sequence_restores_the_same_screen, 0, screen_case_count);
    add_loop_test(hang_up_ends_the_program_even_with_sighup_ignored, 0, screen_case_count);
    add_loop_test(hang_up_that_sends_no_signal_ends_the_program, 0, screen_case_count);
    add_loop_test(quit_signal_restores_the_terminal, 0, screen_case_count);
    add_loop_test(suspend_and_resume_restore_screen_and_input, 0, screen_case_count);
    add_loop_test(every_screen_is_pure_ascii_in_the_c_locale, 0, screen_case_count);
    ADD_TABLE_TEST(optimal_draw_is_highlighted_on_every_terminal, terminal_cases);
    ADD_TABLE_TEST(unsupported_terminal_gets_plain_text, unsupported_terminals);
    ADD_TABLE_TEST(hang_up_ends_a_console_prompt_too, console_cases);
    ADD_TEST(quitting_restores_the_terminal);
    ADD_TABLE_TEST(unknown_term_is_named, screen_commands);
    ADD_TEST(crash_restores_the_terminal);
    ADD_TEST(sigterm_ends_program_blocked_on_output);
    ADD_TEST(prompt_restores_echo_with_aliased_term);
    ADD_TEST(game_under_a_script_resumes_after_ctrl_z);
    ADD_TABLE_TEST(kill_ends_a_suspended_game, kill_commands);
    ADD_TEST(direct_colour_terminal_gets_the_same_colours);
    ADD_TEST(every_frame_is_synchronized_where_terminfo_has_sync);
    ADD_TEST(no_frame_is_synchronized_where_terminfo_lacks_sync);
    ADD_TEST(frames_are_dropped_while_the_terminal_accepts_no_output);
    ADD_TABLE_TEST(click_on_a_label_performs_its_action_after_a_resize, click_cases);
    ADD_TEST(cursor_is_on_the_selected_row);
    ADD_TEST(commands_can_be_selected_with_the_mouse);
    add_loop_test(minimum_size_has_no_truncation_or_internal_terms, 0, screen_case_count);
}
