#include "ui/maxindex/board/board_screen.h"

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "games/maxindex/analysis/bet_solver.h"
#include "games/maxindex/engine/game_state.h"
#include "games/maxindex/engine/input_validation.h"
#include "ui/core/key_bindings.h"
#include "ui/core/screen_frame.h"
#include "ui/maxindex/board/board_prompts.h"
#include "ui/maxindex/board/board_state.h"
#include "ui/maxindex/board/board_view.h"
#include "ui/maxindex/board/board_view_model.h"
#include "ui/maxindex/level_select_screen.h"
#include "ui/maxindex/result_screen.h"
#include "ui/maxindex/widgets/tile_grid.h"
#include "ui/render/theme.h"
#include "ui/terminal/key.h"
#include "ui/widgets/selection.h"

/* A 2 or a 3 may be a tile index typed too early. Returns whether `option` needs confirming. */
static bool request_confirmation(const struct board_state *board, enum maxindex_option option)
{
    if (option == OPTION_CHEAT && !board->game->cheated)
        screen_show_message(
            STYLE_KEY,
            "Press 2 again to cheat. The game will be unranked. To guess index 2, first press 1.");
    else if (option == OPTION_QUIT)
        screen_show_message(STYLE_KEY,
                            "Press 3 again to end the game. To guess index 3, first press 1.");
    else
        return false;
    return true;
}

static bool validate_input(const struct board_state *board, enum input_kind input_kind,
                           int64_t value)
{
    struct error error;
    const bool is_accepted = input_validate_number(board->game, input_kind, value, &error);
    if (!is_accepted)
        screen_show_error(&error);
    return is_accepted;
}

static enum screen_status select_option(struct board_state *board, enum maxindex_option option)
{
    if (!validate_input(board, INPUT_KIND_OPTION, option))
        return SCREEN_STAY_OPEN;
    board->option = option;
    return SCREEN_DONE;
}

static enum screen_status bet_on_cursor(struct board_state *board, int64_t points)
{
    struct board_view_model *model = &board->view_model;
    if (!board_is_cursor_on_candidate(model)) {
        screen_show_message(FG_PLAIN, "Index %zu cannot be the maximum.", model->cursor);
        return SCREEN_STAY_OPEN;
    }
    model->amount = points;
    board->skips_prompts = true;
    return select_option(board, OPTION_BET);
}

/* Unless the guess is certain, this can lose the game, so it needs a second press. */
static enum screen_status bet_all_points(struct board_state *board, bool is_confirmed)
{
    const struct board_view_model *model = &board->view_model;
    if (is_confirmed || model->visible.bet_state.candidate_count == 1 ||
        !board_is_cursor_on_candidate(model))
        return bet_on_cursor(board, board_get_max_bet(model));
    screen_show_message(STYLE_KEY,
                        "Index %zu may be wrong. Press a again to bet all of your points on it.",
                        model->cursor);
    return SCREEN_STAY_OPEN;
}

static enum screen_status activate_cursor(struct board_state *board)
{
    struct board_view_model *model = &board->view_model;
    if (!board_should_weigh(model))
        return bet_on_cursor(board, model->amount);
    model->first_weighed_tile = model->cursor;
    return select_option(board, OPTION_WEIGH);
}

/* A bet needs a click on the tile that is already selected, so that its outcomes are seen first. */
static enum screen_status handle_tile_click(struct board_state *board, size_t tile)
{
    struct board_view_model *model = &board->view_model;
    if (!validate_input(board, INPUT_KIND_INDEX, (int64_t)tile))
        return SCREEN_STAY_OPEN;
    const bool was_selected = tile == model->cursor;
    model->cursor = model->selected_tile = tile;
    return was_selected || board_should_weigh(model) ? activate_cursor(board) : SCREEN_STAY_OPEN;
}

static enum screen_status handle_option_click(struct board_state *board,
                                              enum maxindex_option option, bool was_warned)
{
    if (option != OPTION_CHEAT || board->game->cheated || was_warned)
        return select_option(board, option);
    screen_show_message(STYLE_KEY, "Cheating shows the array and the calls, and makes this game "
                                   "unranked. Click again to go ahead.");
    return SCREEN_STAY_OPEN;
}

static void toggle_hint(struct board_state *board, bool is_confirmed)
{
    struct board_view_model *model = &board->view_model;
    if (model->advice.guarantee == 0 && model->visible.is_rigged) {
        screen_show_message(FG_PLAIN, "No bet can guarantee anything now.");
    } else if (model->advice.guarantee == 0) {
        model->is_coach_hidden = !model->is_coach_hidden;
    } else if (!board->game->has_hint && !board->game->cheated && !is_confirmed) {
        screen_show_message(STYLE_KEY, "A hint %s. Press t again to go ahead.",
                            model->visible.is_rigged ? "costs the third star, and the rank"
                                                     : "makes this game unranked");
    } else {
        board->game->has_hint = model->visible.has_hint = true;
        model->shows_hint = !model->shows_hint;
        model->amount = model->shows_hint ? model->advice.bet : model->amount;
        board_save_game(board);
    }
}

static void draw_screen(const void *state, struct frame *frame)
{
    board_draw(&((const struct board_state *)state)->view_model, frame);
}

static enum screen_status handle_action(void *state, struct action_request request)
{
    struct board_state *board = state;
    struct board_view_model *model = &board->view_model;
    const enum maxindex_option option = OPTION_BET + (enum maxindex_option)request.value;
    const bool is_repeated =
        request.action == board->last_request.action && request.value == board->last_request.value;
    board->last_request = request;
    switch (request.action) {
    case BOARD_NUMBER:
        if (!is_repeated && request_confirmation(board, option))
            break;
        return select_option(board, option);
    case ACTION_CLICK_ITEM:
        return handle_option_click(board, option, is_repeated);
    case ACTION_OPEN:
        return activate_cursor(board);
    case BOARD_WEIGH:
        return select_option(board, OPTION_WEIGH);
    case BOARD_ALL_IN:
        return bet_all_points(board, is_repeated);
    case BOARD_TILE:
        return handle_tile_click(board, request.value);
    case BOARD_TYPE_BET:
        board_prompt_bet(board, &model->amount);
        break;
    case BOARD_HINT:
        toggle_hint(board, is_repeated);
        break;
    case BOARD_NEW_GAME:
        board->next_config = board->game->config;
        if (!maxindex_select_level(&board->next_config))
            break;
        board->next_game = NEXT_GAME_CHOSEN;
        return SCREEN_DONE;
    default:
        if (request.action < BET_ACTION_END)
            model->amount = bet_slider_move(model->amount, board_get_max_bet(model), request);
        else
            board_move_cursor(model, request.action, board_get_tiles_per_row(model));
        break;
    }
    return SCREEN_STAY_OPEN;
}

/* The bet solver runs in short steps between keys, so that it never delays input. */
static double get_tick_delay(const void *state)
{
    const struct board_state *board = state;
    const bool has_work =
        board_shows_coach(&board->view_model) && board_can_solve_bet(&board->view_model) &&
        !bet_solver_is_ready(board->view_model.bet_solver, board->view_model.visible.bet_state);
    return has_work ? 0 : SCREEN_IDLE;
}

static bool handle_tick(void *state)
{
    struct board_state *board = state;
    bet_solver_compute_next_row(board->view_model.bet_solver, board->view_model.visible.bet_state);
    return bet_solver_is_ready(board->view_model.bet_solver, board->view_model.visible.bet_state);
}

static bool is_action_available(const void *state, int action)
{
    const struct board_view_model *model = &((const struct board_state *)state)->view_model;
    if (action == BOARD_WEIGH)
        return model->visible.remaining_weighings > 0;
    if (action == BOARD_ALL_IN)
        return model->visible.allows_weighing;
    const bool is_amount_action =
        (action >= BET_INCREASE && action < BET_ACTION_END) || action == BOARD_TYPE_BET;
    return !is_amount_action || !board_should_weigh(model);
}

static const char *get_bar_label(const void *state, const struct key_binding *binding)
{
    const struct board_view_model *model = &((const struct board_state *)state)->view_model;
    if (binding->action == BOARD_HINT && model->visible.allows_weighing)
        return model->is_coach_hidden ? "show odds" : "hide odds";
    if (!board_should_weigh(model))
        return binding->bar;
    return binding->action == ACTION_OPEN   ? "weigh"
           : binding->action == BOARD_WEIGH ? nullptr
                                            : binding->bar;
}

static const struct key_binding bindings[] = {
    {.keys = {K_LEFT, 'h'},
     .action = BOARD_TILE_LEFT,
     .bar = "tile",
     .help = "pick the tile to the left"},
    {.keys = {K_RIGHT, 'l'},
     .action = BOARD_TILE_RIGHT,
     .bar = "tile",
     .help = "pick the tile to the right"},
    {.keys = {K_ENTER, ' '},
     .action = ACTION_OPEN,
     .bar = "bet",
     .help = "bet on the picked tile or, until you are sure, weigh it"},
    BET_BINDINGS,
    {.keys = {'t', 'c'},
     .action = BOARD_HINT,
     .bar = "hint",
     .help = "show or hide the hint or, where nothing can be guaranteed, the coach"},
    {.keys = {'b'}, .action = BOARD_TYPE_BET, .bar = "type it", .help = "type the amount"},
    {.keys = {'w', '4'},
     .action = BOARD_WEIGH,
     .bar = "weigh",
     .help = "weigh two values, in a game with weighings"},
    {.keys = {'a'},
     .action = BOARD_ALL_IN,
     .bar = "all in",
     .help = "bet all of your points on the picked tile"},
    {.keys = {'n'}, .action = BOARD_NEW_GAME, .bar = "levels", .help = "choose a new game"},
    {.keys = {'1', '2', '3'},
     .action = BOARD_NUMBER,
     .help = "make a bet, cheat, or quit; 3, and 2 at first, ask to be pressed again"},
    {.keys = {K_PAGE_UP}, .action = BOARD_TILE_UP, .help = "pick the tile above"},
    {.keys = {K_PAGE_DOWN}, .action = BOARD_TILE_DOWN, .help = "pick the tile below"},
};

const struct screen board_screen = {
    .name = "Max-index",
    .back_label = "game",
    .help_text =
        "Bet some points on the index that you think holds the largest value. A right guess earns "
        "the bet and removes that value; a wrong one costs the bet, and rules that index out. "
        "Clear the array to win. At 0 points you lose.\n\n"
        "Par is the largest final score that you can be sure of, whatever the array. The hint "
        "shows what each outcome of a bet would leave you sure of. Where nothing can be "
        "guaranteed, the coach gives the bet with the highest chance of clearing the array.\n\n"
        "The rigged house moves the values before each guess is judged, so that it turns out the "
        "way that is worse for you. It never contradicts an earlier answer.\n\n"
        "In a game with weighings, you may name two values and learn which is larger. Under "
        "each tile is its exact chance of being the maximum: its share of the orders that fit "
        "all you know. A knockout is a method: weigh the two possible maximums that have beaten "
        "the "
        "fewest values, until one is left.\n\n"
        "Option 3 gives the game up. Going back with q leaves the game saved instead. A game "
        "with a hint or with cheating is listed apart in the scores.",
    .keys = KEY_TABLE(bindings),
    .draw = draw_screen,
    .handle_action = handle_action,
    .is_action_available = is_action_available,
    .get_bar_label = get_bar_label,
    .get_tick_delay = get_tick_delay,
    .tick = handle_tick,
};
