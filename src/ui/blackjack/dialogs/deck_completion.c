#include "ui/blackjack/dialogs/deck_completion.h"

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"

static void add_builtin_decks(struct completions *completions, bool with_count)
{
    struct deck_list builtin_decks = {};
    deck_list_add_samples(&builtin_decks);
    deck_list_add_lessons(&builtin_decks);
    for (size_t i = 0; i < builtin_decks.count; i++) {
        struct buffer line = {};
        if (with_count)
            buffer_format(&line, "%zu ", builtin_decks.decks[i].count);
        deck_format_values(&line, builtin_decks.decks[i].cards, builtin_decks.decks[i].count, ' ');
        completion_add_candidate(completions, buffer_get_text(&line));
        buffer_free(&line);
    }
    deck_list_free(&builtin_decks);
}

void deck_complete_cards([[maybe_unused]] const void *context, struct completions *completions)
{
    add_builtin_decks(completions, false);
}

void deck_complete_count_and_cards([[maybe_unused]] const void *context,
                                   struct completions *completions)
{
    add_builtin_decks(completions, true);
}
