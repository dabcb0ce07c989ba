/* Prints the odds of each deck's first choice. */
#ifndef CLI_BLACKJACK_ODDS_WRITER_H
#define CLI_BLACKJACK_ODDS_WRITER_H

#include <stddef.h>

#include "cli/options.h"
#include "cli/output.h"

enum exit_status odds_writer_print_decks(struct operands operands, size_t lookahead);

#endif
