#include "games/blackjack/play/visible_state.h"

#include <string.h>

#include "base/macros.h"
#include "games/blackjack/engine/round.h"

bool visible_state_has_next_game(const struct visible_state *state, size_t game_count,
                                 size_t end_index)
{
    return end_index < state->deck.count &&
           (state->game_limit == 0 || game_count < state->game_limit);
}

unsigned visible_state_get_attempt_number(const struct visible_state *state)
{
    return state->attempt_count + !state->is_attempt_open;
}

bool visible_state_is_finished(const struct visible_state *state)
{
    return !visible_state_has_next_game(state, state->played.count, plan_get_end(&state->played));
}

bool visible_state_has_moves(const struct visible_state *state)
{
    return state->played.count > 0 || state->draw_count > 0;
}

bool visible_state_is_between_games(const struct visible_state *state)
{
    return state->played.count > 0 && state->draw_count == 0;
}

bool visible_state_shows_all(const struct visible_state *state)
{
    return state->lookahead == LOOKAHEAD_ALL;
}

struct blackjack_game visible_state_get_current_game(const struct visible_state *state)
{
    return (struct blackjack_game){.start = plan_get_end(&state->played),
                                   .choice.draws = state->draw_count};
}

bool visible_state_game_ended_by_hit(const struct visible_state *state, struct blackjack_game game)
{
    const struct round round =
        round_deal_and_hit(&state->tables, &state->deck, game.start, game.choice.draws);
    return round.draws > 0 && !round_can_hit(&round);
}

size_t visible_state_get_end_index(const struct visible_state *state, size_t dealt_count)
{
    return MIN(dealt_count + state->lookahead, state->deck.count);
}

struct card visible_state_get_card(const struct visible_state *state, size_t card_index)
{
    return deck_get_card(&state->deck, card_index);
}

size_t visible_state_count_unused(const struct visible_state *state, size_t dealt_count)
{
    return deck_count_remaining(&state->deck, dealt_count);
}

struct unseen_cards visible_state_count_unseen(const struct visible_state *state)
{
    constexpr size_t CARDS_PER_RANK = CARDS_PER_PACK / RANK_KING;
    struct unseen_cards unseen = {.total = state->deck.count - state->visible_count};
    memcpy(unseen.counts, state->hidden_counts, sizeof unseen.counts);
    for (; state->is_endless && unseen.total > CARDS_PER_PACK; unseen.total -= CARDS_PER_PACK) {
        for (int rank = CARD_ACE; rank <= RANK_KING; rank++)
            unseen.counts[card_get_value((struct card){.rank = (uint8_t)rank})] -= CARDS_PER_RANK;
    }
    return unseen;
}

void lookahead_describe(struct buffer *out, size_t lookahead)
{
    if (lookahead == LOOKAHEAD_ALL)
        buffer_append(out, "all of the deck");
    else if (lookahead == LOOKAHEAD_NONE)
        buffer_append(out, "no cards ahead");
    else if (lookahead == 1)
        buffer_append(out, "the next card");
    else
        buffer_format(out, "the next %zu cards", lookahead);
}
