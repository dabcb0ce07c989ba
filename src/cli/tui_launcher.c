#include "cli/tui_launcher.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/command.h"
#include "ui/core/screen.h"
#include "ui/terminal/signals.h"
#include "ui/terminal/terminal.h"
#include "ui/widgets/help_screen.h"

static struct terminal_options terminal_flags;
static bool is_animation_disabled;

const struct option_spec tui_options[] = {
    {.name = "no-color", .help = "use no colour", .flag = &terminal_flags.no_color},
    {.name = "ascii", .help = "draw with ASCII characters only", .flag = &terminal_flags.ascii},
    {.name = "no-animation", .help = "show each change at once", .flag = &is_animation_disabled},
    {},
};

bool tui_is_available(struct operands operands, struct error *reason)
{
    bool stdin_is_data = false;
    for (size_t i = 0; i < operands.count; i++)
        stdin_is_data = stdin_is_data || strcmp(operands.values[i], "-") == 0;
    return terminal_check_full_screen(stdin_is_data, reason);
}

struct terminal_options tui_get_options(void)
{
    return terminal_flags;
}

static void handle_quit_signal(void)
{
    command_flush_scores();
}

void tui_open(void)
{
    terminal_open(terminal_flags);
    const char *no_animation = getenv("FORESIGHT_NO_ANIMATION");
    if (!is_animation_disabled && (no_animation == nullptr || *no_animation == '\0'))
        screen_enable_animation();
    signals_set_quit_hook(handle_quit_signal);
    screen_set_help_callback(help_screen_show);
}

void tui_report_fallback(const struct error *reason)
{
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        output_print_diagnostic("foresight: this is plain text, because %s", reason->cause);
}

enum exit_status tui_close(void)
{
    terminal_restore();
    return command_flush_scores();
}
