#include "support/twin_decks.h"
#include "games/blackjack/play/play_session.h"

#include <string.h>

#include "base/rng.h"
#include "games/blackjack/deck/card.h"
#include "support/runner.h"

bool play_move(struct play_session *session, char move)
{
    const size_t game_count = play_session_get_state(session)->played.count;
    play_session_deal(session);
    if (move == 'h')
        play_session_hit(session);
    else
        play_session_stand(session);
    return play_session_get_state(session)->played.count > game_count;
}

struct twin_decks twin_decks_create(uint64_t seed)
{
    return twin_decks_create_with_lookahead(seed, seed % LOOKAHEAD_COUNT);
}

struct twin_decks twin_decks_create_with_lookahead(uint64_t seed, size_t lookahead)
{
    struct rng rng = {seed};
    struct twin_decks twins = {.lookahead = lookahead};
    deck_shuffle_packs(&twins.decks[0], &rng, 1, CARDS_PER_PACK);
    struct play_session *session =
        play_session_create(&twins.decks[0], POLICY_CONTEST, twins.lookahead);
    for (size_t i = 0; i < MOVE_COUNT; i++)
        play_move(session, twins.moves[i] = "hs"[rng_next_in_range(&rng, 0, 1)]);
    play_session_deal(session);

    struct deck *twin = &twins.decks[1];
    *twin = deck_copy(&twins.decks[0]);
    for (size_t i = play_session_get_state(session)->visible_count; i < CARDS_PER_PACK; i++) {
        const size_t other_index = rng_next_in_range(&rng, i, CARDS_PER_PACK - 1);
        const struct card card = deck_get_card(twin, i);
        deck_set_card(twin, i, deck_get_card(twin, other_index));
        deck_set_card(twin, other_index, card);
    }
    deck_fill_padding(twin);
    ck_assert(memcmp(twin->cards, twins.decks[0].cards, CARDS_PER_PACK) != 0);
    play_session_free(session);
    return twins;
}
