#include "games/blackjack/play/deck_source.h"

#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/solver.h"
#include "games/blackjack/play/visible_state.h"

static bool can_beat_greedy(const struct deck *deck, unsigned rules)
{
    return tally_get_net(solver_solve_deck(deck, (struct policy){STRATEGY_WHOLE_DECK, rules})) >
           tally_get_net(solver_solve_deck(deck, (struct policy){STRATEGY_CONTEST, rules}));
}

struct deck deck_source_take_next(struct deck_source *source, unsigned rules, size_t lookahead)
{
    if (source->decks != nullptr && source->next_index < source->decks->count)
        return deck_copy(&source->decks->decks[source->next_index++]);
    struct deck deck = {};
    do {
        deck_free(&deck);
        deck_deal_fresh(&deck, 1);
    } while (lookahead == LOOKAHEAD_ALL && !can_beat_greedy(&deck, rules));
    return deck;
}
