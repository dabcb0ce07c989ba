/* Plays blackjack in lines of text, for screen readers, dumb terminals and scripts. */
#ifndef CLI_BLACKJACK_PLAIN_FRONTEND_H
#define CLI_BLACKJACK_PLAIN_FRONTEND_H

#include "cli/options.h"
#include "cli/output.h"
#include "ui/blackjack/modes/play_state.h"

#define PLAIN_OPTION(destination)                                                                  \
    {.name = "plain", .help = "play in lines of text: a move a line, h or s", .flag = (destination)}

/* Opens the screens or, if `is_plain` or the terminal cannot show them, plain text. */
const struct play_frontend *play_frontend_open(struct operands operands, bool is_plain);

/* Reports any score that could not be stored. */
enum exit_status play_frontend_close(const struct play_frontend *frontend);

#endif
