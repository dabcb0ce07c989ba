/* Starts and stops the full-screen terminal interface (TUI), for the commands that use it. */
#ifndef CLI_TUI_LAUNCHER_H
#define CLI_TUI_LAUNCHER_H

#include "base/error.h"
#include "cli/options.h"
#include "cli/output.h"
#include "ui/terminal/terminal.h"

extern const struct option_spec tui_options[];

/* Whether the terminal supports the TUI; if not, sets `reason`. An operand "-" uses stdin. */
[[nodiscard]] bool tui_is_available(struct operands operands, struct error *reason);

/* Prints the `reason` for plain-text output, if stdin and stdout are terminals. */
void tui_report_fallback(const struct error *reason);

/* The values of --no-color and --ascii. */
struct terminal_options tui_get_options(void);

void tui_open(void);

/* Restores the terminal, and reports any score that could not be stored. */
enum exit_status tui_close(void);

#endif
