/* Prints the contest's line for each deck of a stream, on every core. The calling thread parses one
 * batch and writes the lines of another, while other threads solve the batch between them. */
#ifndef CLI_BLACKJACK_PARALLEL_SOLVER_H
#define CLI_BLACKJACK_PARALLEL_SOLVER_H

#include <stddef.h>

#include "base/error.h"
#include "games/blackjack/deck/deck_parser.h"
#include "games/blackjack/engine/policy.h"

/* Adds the number of decks to `*case_count`, and returns the status that ended the input, or
 * DECK_PARSED if the output cannot be written. All lines are written before any wait for input. */
enum deck_status parallel_solver_print_decks(struct deck_parser *parser, struct policy policy,
                                             size_t *case_count, struct error *error);

#endif
