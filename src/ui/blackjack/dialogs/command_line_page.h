/* The page that shows the command lines that reproduce the current replay. */
#ifndef UI_BLACKJACK_DIALOGS_COMMAND_LINE_PAGE_H
#define UI_BLACKJACK_DIALOGS_COMMAND_LINE_PAGE_H

#include "ui/blackjack/replay/replay_state.h"

void command_line_page_show(struct replay_state *replay);

#endif
