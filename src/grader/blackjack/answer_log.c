#include "grader/blackjack/answer_log.h"

#include <stdlib.h>

#include "base/alloc.h"

void answer_log_append(struct answer_log *answer_log, const struct deck *deck,
                       struct answer_log_entry entry)
{
    const size_t index = answer_log->decks.count;
    answer_log->entries =
        alloc_grow(answer_log->entries, &answer_log->capacity, index + 1, sizeof entry);
    answer_log->entries[index] = entry;
    deck_list_add(&answer_log->decks, deck);
}

size_t answer_log_find_smallest_wrong(const struct answer_log *answer_log, size_t start_index)
{
    const struct deck_list *list = &answer_log->decks;
    size_t smallest_index = list->count;
    for (size_t i = start_index; i < list->count; i++) {
        if (!answer_log->entries[i].is_correct &&
            (smallest_index == list->count ||
             list->decks[i].count < list->decks[smallest_index].count))
            smallest_index = i;
    }
    return smallest_index;
}

void answer_log_free(struct answer_log *answer_log)
{
    deck_list_free(&answer_log->decks);
    free(answer_log->entries);
}
