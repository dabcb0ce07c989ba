/* Records every deck that a program answered, with its answer, as input to the diagnosis. */
#ifndef GRADER_BLACKJACK_ANSWER_LOG_H
#define GRADER_BLACKJACK_ANSWER_LOG_H

#include <stddef.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/engine/game_result.h"

struct answer_log_entry {
    struct tally answer;
    bool is_correct;
    bool is_first_in_run;
};

/* A zero-initialized log is empty. `entries[i]` belongs to deck i of `decks`. */
struct answer_log {
    struct deck_list decks;
    struct answer_log_entry *entries;
    size_t capacity;
};

void answer_log_append(struct answer_log *answer_log, const struct deck *deck,
                       struct answer_log_entry entry);
/* Returns the index of the smallest wrongly answered deck from `start_index`, or `decks.count`. */
size_t answer_log_find_smallest_wrong(const struct answer_log *answer_log, size_t start_index);
void answer_log_free(struct answer_log *answer_log);

#endif
