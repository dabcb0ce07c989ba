#include "cli/commands/menu.h"

#include "cli/options.h"
#include "cli/output.h"
#include "cli/tui_launcher.h"
#include "ui/menu/main_menu.h"

static enum exit_status run_menu(struct operands operands)
{
    struct error reason;
    if (!tui_is_available(operands, &reason)) {
        output_print_diagnostic("foresight: the menu needs a full-screen terminal, but %s",
                                reason.cause);
        output_print_diagnostic("These work anywhere:");
        output_print_diagnostic("  foresight puzzle --plain      play blackjack, a line at a time");
        output_print_diagnostic("  foresight maxindex --plain    play max-index, a line at a time");
        output_print_diagnostic(
            "  foresight solve --explain     explain blackjack decks, game by game");
        output_print_diagnostic(
            "  foresight blackjack           the same, for the contest's samples");
        return STATUS_FAILED;
    }
    tui_open();
    main_menu_show();
    return tui_close();
}

const struct command menu_command = {
    .name = "",
    .usage = "[COMMAND] [OPTION...]",
    .summary = "the menu",
    .details =
        "Two terminal games about knowing what comes next: a blackjack prognosticator that sees "
        "the deck, and a betting game on a hidden array. With no command, opens the menu.",
    .example = "foresight blackjack --deck '8 4 9 A'",
    .options = {tui_options},
    .run = run_menu,
};
