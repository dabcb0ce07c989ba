#include "games/blackjack/puzzle/puzzle.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/solver.h"
#include "games/blackjack/play/visible_state.h"
#include "games/blackjack/puzzle/puzzle_generator.h"

struct puzzle *puzzle_create(struct puzzle_id id)
{
    struct deck deck = {};
    puzzle_generate_deck(&deck, id);
    struct puzzle *puzzle = alloc_zeroed(1, sizeof *puzzle);
    *puzzle = (struct puzzle){
        .id = id,
        .session = play_session_create(&deck, POLICY_CONTEST, LOOKAHEAD_ALL),
        .greedy_plan = plan_solve(&deck, POLICY_CONTEST),
        .par = tally_get_net(solver_solve_deck(&deck, (struct policy){STRATEGY_WHOLE_DECK, 0})),
    };
    play_session_allow_free_undo(puzzle->session);
    deck_free(&deck);
    return puzzle;
}

void puzzle_free(struct puzzle *puzzle)
{
    play_session_free(puzzle->session);
    plan_free(&puzzle->greedy_plan);
    free(puzzle);
}

void puzzle_append_title(struct buffer *out, struct puzzle_id id)
{
    buffer_append(out, id.is_daily ? "Daily puzzle " : "Puzzle ");
    puzzle_id_format(out, id);
}

void puzzle_format(struct buffer *out, const struct puzzle *puzzle)
{
    const struct deck *deck = &play_session_get_state(puzzle->session)->deck;
    buffer_append(out, "# ");
    puzzle_append_title(out, puzzle->id);
    buffer_format(out,
                  "\n# Level %u. Greedy play nets %s, in wins minus losses, and par is %s.\n%zu ",
                  puzzle->id.level, format_net(tally_get_net(puzzle->greedy_plan.tally)).text,
                  format_net(puzzle->par).text, deck->count);
    deck_append_ascii(out, deck);
    buffer_append(out, "\n0\n");
}

struct puzzle_history puzzle_get_history(const struct puzzle *puzzle)
{
    const struct visible_state *state = play_session_get_state(puzzle->session);
    return (struct puzzle_history){state->attempt_count, state->is_assisted};
}

bool puzzle_has_progress(const struct puzzle *puzzle)
{
    const struct puzzle_history history = puzzle_get_history(puzzle);
    return visible_state_has_moves(play_session_get_state(puzzle->session)) ||
           history.attempt_count > puzzle->scored_history.attempt_count ||
           (history.has_hint && !puzzle->scored_history.has_hint);
}

void puzzle_restore_history(struct puzzle *puzzle, struct puzzle_history history)
{
    const struct visible_state *state = play_session_get_state(puzzle->session);
    puzzle->scored_history = history;
    /* An open attempt comes after all of the scored ones. */
    play_session_set_attempt_count(
        puzzle->session, MAX(state->attempt_count, history.attempt_count + state->is_attempt_open));
    if (history.has_hint)
        play_session_record_hint(puzzle->session);
}

bool puzzle_can_earn_three_stars(const struct puzzle *puzzle)
{
    const struct visible_state *state = play_session_get_state(puzzle->session);
    return visible_state_get_attempt_number(state) == 1 && !state->is_assisted;
}

enum star_rating puzzle_compute_stars(const struct puzzle *puzzle)
{
    const long net = tally_get_net(play_session_get_state(puzzle->session)->played.tally);
    if (net == puzzle->par)
        return puzzle_can_earn_three_stars(puzzle) ? STARS_THREE : STARS_TWO;
    return net > tally_get_net(puzzle->greedy_plan.tally) ? STARS_ONE : STARS_NONE;
}
