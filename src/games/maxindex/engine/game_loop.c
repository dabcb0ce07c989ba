/*
 * The lab's subroutines keep the lab's names and call graph. Each records its call in
 * `game->trace`, so the screens display the actual call stack.
 */
#include "games/maxindex/engine/game_loop.h"

#include <string.h>

#include "base/alloc.h"
#include "games/maxindex/analysis/partial_order.h"
#include "games/maxindex/engine/array.h"
#include "games/maxindex/engine/call_trace.h"
#include "games/maxindex/engine/rigged_house.h"
#include "games/maxindex/engine/subroutine_specs.h"

static void notify_frontend(const struct maxindex *game, const struct maxindex_frontend *frontend,
                            enum maxindex_event event)
{
    frontend->notify(frontend->context, game, event);
}

static void welcome(struct maxindex *game, const struct maxindex_frontend *frontend)
{
    trace_enter(&game->trace, CALL_WELCOME, TRACE_VALUES((int64_t)game->array.count));
    notify_frontend(game, frontend, MAXINDEX_EVENT_WELCOME);
    trace_leave(&game->trace);
}

/* Returns false if the player suspends the game. */
static bool prompt_options(struct maxindex *game, const struct maxindex_frontend *frontend,
                           enum maxindex_option *selection)
{
    int64_t value = 0;
    trace_enter(&game->trace, CALL_PROMPT_OPTIONS, TRACE_VALUES(0));
    const enum input_status status =
        frontend->request_input(frontend->context, game, INPUT_KIND_OPTION, &value);
    *selection = status == INPUT_ACCEPTED ? (enum maxindex_option)value : OPTION_QUIT;
    trace_return(&game->trace, TRACE_VALUES(*selection));
    return status != INPUT_SUSPEND_GAME;
}

static void end_game(struct maxindex *game, const struct maxindex_frontend *frontend,
                     enum maxindex_outcome outcome)
{
    trace_enter(&game->trace, CALL_END_GAME, TRACE_VALUES(game->score));
    game->outcome = outcome;
    notify_frontend(game, frontend, MAXINDEX_EVENT_GAME_OVER);
    trace_leave(&game->trace);
}

static size_t find_max(struct maxindex *game)
{
    trace_enter(&game->trace, CALL_FIND_MAX, TRACE_VALUES(TRACE_ARRAY_ARGUMENT));
    const size_t index = array_find_max_index(&game->array, game->array.count);
    trace_return(&game->trace, TRACE_VALUES((int64_t)index, game->array.values[index]));
    return index;
}

static bool compare(struct maxindex *game, size_t guess, size_t max_index)
{
    trace_enter(&game->trace, CALL_COMPARE, TRACE_VALUES((int64_t)guess, (int64_t)max_index));
    const bool is_correct = guess == max_index;
    trace_return(&game->trace, TRACE_VALUES(is_correct));
    return is_correct;
}

static void mod_score(struct maxindex *game, int64_t bet, bool is_correct)
{
    trace_enter(&game->trace, CALL_MOD_SCORE, TRACE_VALUES(game->score, bet, is_correct));
    game->score += is_correct ? bet : -bet;
    trace_return(&game->trace, TRACE_VALUES(game->score));
}

static void mod_array(struct maxindex *game, size_t max_index)
{
    trace_enter(&game->trace, CALL_MOD_ARRAY,
                TRACE_VALUES(TRACE_ARRAY_ARGUMENT, (int64_t)max_index));
    array_remove(&game->array, max_index, game->config.removal);
    trace_leave(&game->trace);
}

static void record_bet(struct maxindex *game, struct bet bet)
{
    game->bets = alloc_grow(game->bets, &game->bet_capacity, game->bet_count + 1, sizeof bet);
    bet.score_after = game->score;
    game->bets[game->bet_count++] = bet;
    if (bet.is_correct)
        memset(game->ruled_out, 0, sizeof game->ruled_out);
    else
        game->ruled_out[bet.index] = true;
}

static enum input_status make_bet(struct maxindex *game, const struct maxindex_frontend *frontend)
{
    int64_t points = 0;
    int64_t guess = 0;
    trace_enter(&game->trace, CALL_MAKE_BET, TRACE_VALUES(TRACE_ARRAY_ARGUMENT, game->score));
    notify_frontend(game, frontend, MAXINDEX_EVENT_BET_OPENED);
    enum input_status status =
        frontend->request_input(frontend->context, game, INPUT_KIND_BET, &points);
    if (status == INPUT_ACCEPTED)
        status = frontend->request_input(frontend->context, game, INPUT_KIND_INDEX, &guess);

    if (status == INPUT_ACCEPTED) {
        if (maxindex_is_rigged(game))
            rigged_house_arrange(game, points, (size_t)guess);
        const size_t max_index = find_max(game);
        const bool is_correct = compare(game, (size_t)guess, max_index);
        const struct bet bet = {points,
                                (size_t)guess,
                                is_correct,
                                .was_candidate = maxindex_is_candidate(game, (size_t)guess),
                                .was_certain = maxindex_get_bet_state(game).candidate_count == 1,
                                .found_value = is_correct ? game->array.values[max_index] : 0};
        mod_score(game, points, is_correct);
        if (is_correct)
            mod_array(game, max_index);
        record_bet(game, bet);
        notify_frontend(game, frontend, MAXINDEX_EVENT_BET_SETTLED);
    }
    trace_return(&game->trace, TRACE_VALUES(game->score));
    return status;
}

static void record_weighing(struct maxindex *game, size_t larger, size_t smaller)
{
    const bool was_known =
        index_set_contains(maxindex_build_partial_order(game).smaller[larger], smaller);
    game->weighed_values[game->weighing_count] =
        (struct weighed_values){game->array.values[larger], game->array.values[smaller]};
    game->weighings[game->weighing_count++] =
        (struct weighing){larger, smaller, game->bet_count, was_known};
}

static enum input_status weigh(struct maxindex *game, const struct maxindex_frontend *frontend)
{
    int64_t first = 0;
    int64_t second = 0;
    trace_enter(&game->trace, CALL_WEIGH, TRACE_VALUES(TRACE_ARRAY_ARGUMENT));
    enum input_status status =
        frontend->request_input(frontend->context, game, INPUT_KIND_FIRST_TO_WEIGH, &first);
    game->first_weighed_index = (size_t)first;
    if (status == INPUT_ACCEPTED)
        status =
            frontend->request_input(frontend->context, game, INPUT_KIND_SECOND_TO_WEIGH, &second);

    if (status == INPUT_ACCEPTED) {
        const bool is_first_larger = game->array.values[first] > game->array.values[second];
        record_weighing(game, (size_t)(is_first_larger ? first : second),
                        (size_t)(is_first_larger ? second : first));
        notify_frontend(game, frontend, MAXINDEX_EVENT_WEIGHED);
    }
    trace_leave(&game->trace);
    return status;
}

static void print_array(struct maxindex *game, const struct maxindex_frontend *frontend)
{
    trace_enter(&game->trace, CALL_PRINT_ARRAY, TRACE_VALUES(TRACE_ARRAY_ARGUMENT));
    game->cheated = true;
    notify_frontend(game, frontend, MAXINDEX_EVENT_ARRAY_REVEALED);
    trace_leave(&game->trace);
}

static void win_or_lose(struct maxindex *game, const struct maxindex_frontend *frontend)
{
    trace_enter(&game->trace, CALL_WIN_OR_LOSE, TRACE_VALUES(TRACE_ARRAY_ARGUMENT, game->score));
    if (array_count_remaining(&game->array) == 0) {
        notify_frontend(game, frontend, MAXINDEX_EVENT_WON);
        end_game(game, frontend, OUTCOME_WON);
    } else if (game->score == 0) {
        notify_frontend(game, frontend, MAXINDEX_EVENT_LOST);
        end_game(game, frontend, OUTCOME_LOST);
    }
    trace_leave(&game->trace);
}

static enum input_status take_turn(struct maxindex *game, const struct maxindex_frontend *frontend,
                                   enum maxindex_option selection)
{
    enum input_status status = INPUT_ACCEPTED;
    trace_enter(&game->trace, CALL_TAKE_TURN, TRACE_VALUES(game->score, selection));
    if (selection == OPTION_BET)
        status = make_bet(game, frontend);
    else if (selection == OPTION_CHEAT)
        print_array(game, frontend);
    else if (selection == OPTION_WEIGH)
        status = weigh(game, frontend);

    if (selection == OPTION_QUIT || status == INPUT_QUIT_GAME)
        end_game(game, frontend, OUTCOME_QUIT);
    else
        win_or_lose(game, frontend);
    trace_return(&game->trace, TRACE_VALUES(game->score));
    return status;
}

void play_game(struct maxindex *game, const struct maxindex_frontend *frontend)
{
    game->trace = (struct trace){};
    trace_enter(&game->trace, CALL_PLAY_GAME,
                TRACE_VALUES(game->config.initial_score, TRACE_ARRAY_ARGUMENT));
    if (maxindex_count_moves(game) == 0)
        welcome(game, frontend);

    enum maxindex_option selection;
    while (game->outcome == OUTCOME_UNDECIDED && prompt_options(game, frontend, &selection)) {
        /* A cancelled move does not count as a turn. */
        if (take_turn(game, frontend, selection) != INPUT_CANCELLED) {
            game->last_turn = game->trace;
            notify_frontend(game, frontend, MAXINDEX_EVENT_TURN_OVER);
        }
        trace_drop_returned_calls(&game->trace);
    }
    trace_leave(&game->trace);
}

struct replay {
    int64_t inputs[INPUT_KIND_SECOND_TO_WEIGH + 1];
    size_t initial_move_count;
};

static void ignore_event([[maybe_unused]] void *context,
                         [[maybe_unused]] const struct maxindex *game,
                         [[maybe_unused]] enum maxindex_event event)
{
}

static enum input_status get_replay_input(void *context, const struct maxindex *game,
                                          enum input_kind kind, int64_t *value)
{
    const struct replay *replay = context;
    *value = replay->inputs[kind];
    return maxindex_count_moves(game) == replay->initial_move_count ? INPUT_ACCEPTED
                                                                    : INPUT_SUSPEND_GAME;
}

/* `replay` needs only its inputs. */
static void replay_move(struct maxindex *game, struct replay replay)
{
    replay.initial_move_count = maxindex_count_moves(game);
    play_game(game, &(struct maxindex_frontend){ignore_event, get_replay_input, &replay});
}

void maxindex_replay_bet(struct maxindex *game, int64_t points, size_t index)
{
    replay_move(game, (struct replay){.inputs = {[INPUT_KIND_OPTION] = OPTION_BET,
                                                 [INPUT_KIND_BET] = points,
                                                 [INPUT_KIND_INDEX] = (int64_t)index}});
}

void maxindex_replay_weighing(struct maxindex *game, size_t first, size_t second)
{
    replay_move(game, (struct replay){.inputs = {[INPUT_KIND_OPTION] = OPTION_WEIGH,
                                                 [INPUT_KIND_FIRST_TO_WEIGH] = (int64_t)first,
                                                 [INPUT_KIND_SECOND_TO_WEIGH] = (int64_t)second}});
}
