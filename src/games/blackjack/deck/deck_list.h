/* A growable list of decks, loaded from files or built-in assets. Zero-initialized, it is empty. */
#ifndef GAMES_BLACKJACK_DECK_DECK_LIST_H
#define GAMES_BLACKJACK_DECK_DECK_LIST_H

#include <stddef.h>

#include "base/error.h"
#include "games/blackjack/deck/deck.h"

constexpr int DECK_LIST_MAX_DECKS = 100000;
constexpr int DECK_LIST_MAX_CARDS = 20000000;

struct deck_list {
    struct deck *decks;
    size_t count;
    size_t capacity;
    size_t total_card_count;
};

/* Appends a copy of `deck`. Invalidates pointers into `list->decks`. */
void deck_list_add(struct deck_list *list, const struct deck *deck);

/* Appends every deck in `path`. On a parse error or an exceeded limit, `list` is unchanged. */
[[nodiscard]] bool deck_list_add_file(struct deck_list *list, const char *path, bool any_size,
                                      struct error *error);

void deck_list_add_samples(struct deck_list *list);
void deck_list_add_lessons(struct deck_list *list);

void deck_list_truncate(struct deck_list *list, size_t count);
void deck_list_free(struct deck_list *list);

#endif
