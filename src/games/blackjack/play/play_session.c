#include "games/blackjack/play/play_session.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/engine/rule_tables.h"
#include "games/blackjack/play/play_session_private.h"
#include "games/blackjack/survival/survival_rules.h"

/* Reveals or hides cards, so that the state has those visible after `dealt_count` are dealt. */
static void update_visible_cards(struct play_session *session, size_t dealt_count)
{
    struct visible_state *state = &session->state;
    const size_t visible_end_index = visible_state_get_end_index(state, dealt_count);
    for (; state->visible_count < visible_end_index; state->visible_count++) {
        deck_set_card(&state->deck, state->visible_count,
                      deck_get_card(&session->deck, state->visible_count));
        state->hidden_counts[session->deck.cards[state->visible_count]]--;
    }
    while (state->visible_count > visible_end_index) {
        state->visible_count--;
        deck_set_card(&state->deck, state->visible_count, (struct card){.rank = CARD_HIDDEN});
        state->hidden_counts[session->deck.cards[state->visible_count]]++;
    }
    deck_fill_padding(&state->deck);
}

static void append_hidden_pack(struct play_session *session)
{
    struct visible_state *state = &session->state;
    const size_t start_index = session->deck.count;
    struct deck pack = {};
    deck_shuffle_packs(&pack, &session->shoe_rng, 1, CARDS_PER_PACK);
    deck_resize(&session->deck, start_index + pack.count);
    deck_resize(&state->deck, start_index + pack.count);
    for (size_t i = 0; i < pack.count; i++) {
        deck_set_card(&session->deck, start_index + i, deck_get_card(&pack, i));
        deck_set_card(&state->deck, start_index + i, (struct card){.rank = CARD_HIDDEN});
        state->hidden_counts[pack.cards[i]]++;
    }
    deck_fill_padding(&session->deck);
    deck_free(&pack);
}

/* Sets the lookahead of the current game, and generates every card that it can use or reveal. */
static void prepare_shoe(struct play_session *session)
{
    const size_t start_index = plan_get_end(&session->state.played);
    session->state.lookahead = survival_get_lookahead(start_index);
    while (session->deck.count <= start_index + GAME_MAX_CARDS + SURVIVAL_MAX_LOOKAHEAD)
        append_hidden_pack(session);
}

void play_session_deal(struct play_session *session)
{
    if (session->state.is_endless)
        prepare_shoe(session);
    update_visible_cards(session, game_get_end(visible_state_get_current_game(&session->state)));
}

struct play_session *play_session_create(const struct deck *deck, struct policy policy,
                                         size_t lookahead)
{
    struct play_session *session = alloc_zeroed(1, sizeof *session);
    session->deck = deck_copy(deck);
    struct visible_state *state = &session->state;
    *state = (struct visible_state){.policy = policy,
                                    .lookahead = lookahead,
                                    .deck = deck_copy(deck),
                                    .visible_count = deck->count};
    rule_tables_init(&state->tables, policy.rules);
    free(state->deck.source_arguments); /* its seed would reveal every card */
    state->deck.source_arguments = nullptr;
    play_session_deal(session);
    return session;
}

struct play_session *play_session_create_endless(uint64_t seed)
{
    struct play_session *session = alloc_zeroed(1, sizeof *session);
    session->shoe_rng = (struct rng){seed};
    session->state = (struct visible_state){.policy = POLICY_CONTEST, .is_endless = true};
    rule_tables_init(&session->state.tables, POLICY_CONTEST.rules);
    play_session_deal(session);
    return session;
}

void play_session_free(struct play_session *session)
{
    plan_free(&session->state.played);
    deck_free(&session->state.deck);
    deck_free(&session->deck);
    free(session);
}

const struct visible_state *play_session_get_state(const struct play_session *session)
{
    return &session->state;
}

const struct deck *play_session_get_finished_deck(const struct play_session *session)
{
    return visible_state_is_finished(&session->state) ? &session->deck : nullptr;
}

/* Deals the current game if it is not dealt yet, and counts the attempt. */
static struct round begin_move(struct play_session *session)
{
    struct visible_state *state = &session->state;
    play_session_deal(session);
    state->attempt_count = visible_state_get_attempt_number(state);
    state->is_attempt_open = true;
    return round_deal_and_hit(&state->tables, &session->deck, plan_get_end(&state->played),
                              state->draw_count);
}

bool play_session_hit(struct play_session *session)
{
    struct round round = begin_move(session);
    if (!round_can_hit(&round))
        return false;
    round_hit(&round);
    session->state.draw_count++;
    if (round_can_hit(&round))
        play_session_deal(session);
    else
        play_session_stand(session);
    return true;
}

void play_session_stand(struct play_session *session)
{
    struct visible_state *state = &session->state;
    const struct round round = begin_move(session);
    plan_add(&state->played, game_from_choice(&state->tables, &session->deck,
                                              plan_get_end(&state->played), round_stand(&round)));
    state->draw_count = 0;
    update_visible_cards(session, plan_get_end(&state->played));
    if (state->is_endless &&
        survival_compute_status(&state->played, state->played.count).lives == 0)
        play_session_limit_games(session, state->played.count);
}

void play_session_limit_games(struct play_session *session, size_t game_count)
{
    session->state.game_limit = game_count;
}

void play_session_set_attempt_count(struct play_session *session, unsigned attempt_count)
{
    session->state.attempt_count = attempt_count;
}

void play_session_record_hint(struct play_session *session)
{
    session->state.is_assisted = true;
}

void play_session_allow_free_undo(struct play_session *session)
{
    session->is_undo_free = true;
}

static void record_undo(struct play_session *session)
{
    session->state.is_attempt_open = false;
    if (!session->is_undo_free)
        session->state.is_assisted = true;
}

bool play_session_undo(struct play_session *session)
{
    struct visible_state *state = &session->state;
    if (state->draw_count > 0) {
        state->draw_count--;
    } else if (state->played.count > 0) {
        const struct blackjack_game last = state->played.games[state->played.count - 1];
        state->draw_count = visible_state_game_ended_by_hit(state, last) ? last.choice.draws - 1
                                                                         : last.choice.draws;
        plan_truncate(&state->played, state->played.count - 1);
    } else {
        return false;
    }
    record_undo(session);
    play_session_deal(session);
    return true;
}

void play_session_rewind(struct play_session *session, size_t game_index)
{
    plan_truncate(&session->state.played, game_index);
    session->state.draw_count = 0;
    record_undo(session);
    play_session_deal(session);
}
