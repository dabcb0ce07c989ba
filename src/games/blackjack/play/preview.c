#include "games/blackjack/play/preview.h"

#include <stdint.h>

#include "games/blackjack/engine/round.h"

/* Plays on a copy of the cards in which each hidden one is a ten, so that every hand ends. */
static struct choice play_visible_cards(const struct visible_state *state, size_t start_index,
                                        unsigned draw_count, bool *can_hit)
{
    uint8_t values[DECK_PADDING];
    for (size_t i = 0; i < sizeof values; i++) {
        const uint8_t value = state->deck.cards[start_index + i];
        values[i] = value == CARD_HIDDEN ? CARD_TEN : value;
    }
    const struct deck window = {.cards = values, .count = sizeof values};
    const struct round round = round_deal_and_hit(&state->tables, &window, 0, draw_count);
    *can_hit = round_can_hit(&round);
    return round_stand(&round);
}

struct game_preview preview_game(const struct visible_state *state, size_t start_index,
                                 unsigned draw_count)
{
    bool can_hit;
    const struct choice choice = play_visible_cards(state, start_index, draw_count, &can_hit);
    struct game_preview preview = {};
    struct game_record *record = &preview.record;
    game_record_init(record, &state->tables, &state->deck,
                     game_from_choice(&state->tables, &state->deck, start_index, choice));
    size_t visible_count = 0;
    while (visible_count < record->card_count &&
           record->cards[visible_count].card.rank != CARD_HIDDEN)
        visible_count++;
    preview.is_complete = visible_count == record->card_count;
    record->card_count = visible_count;
    return preview;
}

struct game_preview preview_choice(const struct visible_state *state, size_t extra_draw_count)
{
    return preview_game(state, plan_get_end(&state->played),
                        state->draw_count + (unsigned)extra_draw_count);
}

size_t preview_count_choices(const struct visible_state *state)
{
    const size_t start_index = plan_get_end(&state->played);
    for (unsigned draw_count = state->draw_count;; draw_count++) {
        bool can_hit;
        play_visible_cards(state, start_index, draw_count, &can_hit);
        const size_t last_index = start_index + INITIAL_DEAL_CARDS + draw_count - 1;
        if (!can_hit || visible_state_get_card(state, last_index).rank == CARD_HIDDEN)
            return draw_count - state->draw_count + 1;
    }
}

bool preview_shows_deal(const struct game_preview *preview)
{
    return preview->record.card_count >= INITIAL_DEAL_CARDS;
}

bool preview_shows_draws(const struct game_preview *preview)
{
    return preview->record.card_count >= INITIAL_DEAL_CARDS + preview->record.game.choice.draws;
}

struct hand preview_get_hand(const struct game_preview *preview, enum seat seat)
{
    return game_record_get_hand(&preview->record, seat, preview->record.card_count);
}

int preview_get_dealt_points(const struct game_preview *preview, enum seat seat)
{
    return game_record_get_hand(&preview->record, seat, INITIAL_DEAL_CARDS).total.points;
}
