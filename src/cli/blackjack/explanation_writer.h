/* `solve --explain`: plain sentences and the best[i] row, for a handout or a screen reader. */
#ifndef CLI_BLACKJACK_EXPLANATION_WRITER_H
#define CLI_BLACKJACK_EXPLANATION_WRITER_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/solver.h"

void explanation_append_deck(struct buffer *out, const struct solver *solver, size_t case_number);
void explanation_append_game(struct buffer *out, const struct solver *solver,
                             const struct game_record *record, size_t game_number);

/* Appends a blank worksheet for the deck, which does not reveal the number of games. */
void explanation_append_worksheet(struct buffer *out, const struct solver *solver,
                                  size_t case_number);

#endif
