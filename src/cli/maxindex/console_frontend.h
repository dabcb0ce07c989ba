/* The line-based frontend of max-index (--plain), with the lab's console wording. */
#ifndef CLI_MAXINDEX_CONSOLE_FRONTEND_H
#define CLI_MAXINDEX_CONSOLE_FRONTEND_H

#include "games/maxindex/engine/game_config.h"

void console_frontend_play(const struct maxindex_config *config, bool echo, bool trace);

#endif
