#include "ui/blackjack/best_plan_replay.h"

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/deck/deck_list.h"
#include "games/blackjack/engine/policy.h"
#include "ui/blackjack/replay/replay_screen.h"
#include "ui/blackjack/screen_options.h"

void best_plan_replay_show(const struct play_session *session)
{
    const struct deck *deck = play_session_get_finished_deck(session);
    if (deck == nullptr)
        return;
    struct deck_list decks = {};
    deck_list_add(&decks, deck);
    replay_screen_show((struct blackjack_screen_options){
        .decks = &decks,
        .policy = {STRATEGY_WHOLE_DECK, play_session_get_state(session)->policy.rules},
    });
    deck_list_free(&decks);
}
