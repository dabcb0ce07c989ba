#include "games/blackjack/play/match.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/play/deck_source.h"
#include "games/blackjack/play/opponent.h"
#include "games/blackjack/play/serialization.h"
#include "games/blackjack/play/visible_state.h"

struct match {
    struct deck_source source;
    struct play_session *session;
    struct opponent opponent;
    struct match_totals totals;
    bool is_deck_counted; /* whether `totals` includes the current deck */
};

static struct play_session *create_next_session(struct deck_source *source, struct policy policy,
                                                size_t lookahead)
{
    struct deck deck = deck_source_take_next(source, policy.rules, lookahead);
    struct play_session *session = play_session_create(&deck, policy, lookahead);
    deck_free(&deck);
    return session;
}

static void open_session(struct match *match, struct play_session *session)
{
    match->session = session;
    match->is_deck_counted = false;
    opponent_init(&match->opponent, session);
}

static void close_session(struct match *match)
{
    opponent_free(&match->opponent);
    play_session_free(match->session);
}

struct match *match_create(const struct deck_list *decks, size_t first_index, struct policy policy,
                           size_t lookahead)
{
    struct match *match = alloc_zeroed(1, sizeof *match);
    match->source = (struct deck_source){decks, first_index};
    open_session(match, create_next_session(&match->source, policy, lookahead));
    return match;
}

struct match *match_resume(struct play_session *session)
{
    struct match *match = alloc_zeroed(1, sizeof *match);
    open_session(match, session);
    return match;
}

void match_free(struct match *match)
{
    close_session(match);
    free(match);
}

struct play_session *match_get_session(const struct match *match)
{
    return match->session;
}

void match_start_next_deck(struct match *match)
{
    const struct visible_state *state = play_session_get_state(match->session);
    struct play_session *next =
        create_next_session(&match->source, state->policy, state->lookahead);
    close_session(match);
    open_session(match, next);
}

/* The card index by which an opponent's game must end, if it is to reveal no hidden card. */
static size_t get_reveal_limit(const struct match *match, size_t shown_game_count)
{
    const struct visible_state *state = play_session_get_state(match->session);
    if (visible_state_shows_all(state))
        return SIZE_MAX;
    if (shown_game_count < state->played.count)
        return state->played.games[shown_game_count].start;
    return visible_state_is_finished(state) ? SIZE_MAX : plan_get_end(&state->played);
}

struct plan match_get_opponent_plan(const struct match *match, size_t shown_game_count)
{
    return opponent_get_games_before(&match->opponent, get_reveal_limit(match, shown_game_count));
}

bool match_is_opponent_ready(const struct match *match, size_t shown_game_count)
{
    return opponent_has_passed(&match->opponent, get_reveal_limit(match, shown_game_count));
}

void match_step_opponent(struct match *match)
{
    opponent_step(&match->opponent);
}

struct score match_score_deck(struct match *match)
{
    const struct score score =
        play_session_build_score(match->session, match_get_opponent_plan(match, SIZE_MAX).tally);
    if (!match->is_deck_counted) {
        match->totals.win_count += score.points > 0;
        match->totals.tie_count += score.points == 0;
        match->totals.loss_count += score.points < 0;
        match->is_deck_counted = true;
    }
    return score;
}

struct match_totals match_get_totals(const struct match *match)
{
    return match->totals;
}
