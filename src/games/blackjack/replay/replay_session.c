/*
 * A what-if replaces one game of the plan, and the solver recomputes the later games. Undo stores
 * no old plans: it solves the deck again and reapplies every what-if but the last.
 */
#include "games/blackjack/replay/replay_session.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/macros.h"

size_t replay_get_result_step(struct blackjack_game game)
{
    return choice_count_cards(game.choice) + 2;
}

size_t replay_count_dealt_cards(struct blackjack_game game, size_t step)
{
    return step < STEP_DECISION ? step : MIN(step - 1, choice_count_cards(game.choice));
}

static void apply_what_if(struct replay_session *session, struct what_if what_if)
{
    plan_truncate(&session->plan, what_if.game_index);
    plan_add(&session->plan, what_if.played_game);
    plan_complete(&session->plan, &session->solver);
}

static void rebuild_plan(struct replay_session *session)
{
    plan_truncate(&session->plan, 0);
    plan_complete(&session->plan, &session->solver);
    for (size_t i = 0; i < session->what_if_count; i++)
        apply_what_if(session, session->what_ifs[i]);
}

void replay_session_open(struct replay_session *session, const struct deck *deck,
                         struct policy policy)
{
    replay_session_free(session);
    solver_init(&session->solver, policy);
    solver_load_deck(&session->solver, deck);
    rebuild_plan(session);
}

void replay_session_free(struct replay_session *session)
{
    solver_free(&session->solver);
    plan_free(&session->plan);
    free(session->what_ifs);
    *session = (struct replay_session){};
}

void replay_session_set_policy(struct replay_session *session, struct policy policy)
{
    const bool is_at_summary = replay_session_is_at_summary(session);
    const size_t position = is_at_summary ? 0 : session->plan.games[session->game_index].start;
    const size_t step = MIN(session->step, STEP_DECISION);

    replay_session_open(session, session->solver.deck, policy);
    replay_session_seek(
        session, is_at_summary ? session->plan.count : plan_find_game(&session->plan, position),
        step);
}

bool replay_session_is_at_summary(const struct replay_session *session)
{
    return session->game_index == session->plan.count;
}

void replay_session_seek(struct replay_session *session, size_t game_index, size_t step)
{
    if (game_index == session->game_index + 1)
        tally_add(&session->tally_before, session->plan.games[session->game_index]);
    else if (game_index != session->game_index)
        session->tally_before = plan_tally_first_games(&session->plan, game_index);
    session->game_index = game_index;
    session->step = step;
}

bool replay_session_step_forward(struct replay_session *session)
{
    if (replay_session_is_at_summary(session))
        return false;
    if (session->step < replay_get_result_step(session->plan.games[session->game_index]))
        session->step++;
    else
        replay_session_seek(session, session->game_index + 1, STEP_FIRST_CARD);
    return true;
}

bool replay_session_step_back(struct replay_session *session)
{
    if (session->game_index == 0 && session->step == STEP_START)
        return false;
    if (session->game_index > 0 &&
        (session->step <= STEP_FIRST_CARD || replay_session_is_at_summary(session)))
        replay_session_seek(session, session->game_index - 1,
                            replay_get_result_step(session->plan.games[session->game_index - 1]));
    else
        session->step--;
    return true;
}

struct tally replay_session_preview_tally(const struct replay_session *session,
                                          struct blackjack_game played_game)
{
    struct tally tally = solver_compute_tally(&session->solver, game_get_end(played_game));
    tally_add(&tally, played_game);
    tally.wins += session->tally_before.wins;
    tally.losses += session->tally_before.losses;
    tally.ties += session->tally_before.ties;
    return tally;
}

void replay_session_add_what_if(struct replay_session *session, struct blackjack_game played_game)
{
    const struct what_if what_if = {session->game_index, played_game};
    session->what_ifs = alloc_grow(session->what_ifs, &session->what_if_capacity,
                                   session->what_if_count + 1, sizeof *session->what_ifs);
    session->what_ifs[session->what_if_count++] = what_if;
    apply_what_if(session, what_if);
    session->step = replay_get_result_step(played_game);
}

bool replay_session_undo_what_if(struct replay_session *session)
{
    if (session->what_if_count == 0)
        return false;
    session->game_index = session->what_ifs[--session->what_if_count].game_index;
    session->step = STEP_DECISION;
    rebuild_plan(session);
    session->tally_before = plan_tally_first_games(&session->plan, session->game_index);
    return true;
}

bool replay_session_is_what_if_active(const struct replay_session *session, size_t index)
{
    for (size_t later_index = index + 1; later_index < session->what_if_count; later_index++) {
        if (session->what_ifs[later_index].game_index <= session->what_ifs[index].game_index)
            return false;
    }
    return true;
}
