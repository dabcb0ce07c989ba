#include "ui/maxindex/board/board_prompts.h"

#include <stdio.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/macros.h"
#include "base/parse/scanner.h"
#include "games/maxindex/analysis/bet_solver.h"
#include "games/maxindex/engine/console_strings.h"
#include "games/maxindex/engine/game_config.h"
#include "games/maxindex/engine/game_state.h"
#include "ui/core/key_bindings.h"
#include "ui/maxindex/board/board_view.h"
#include "ui/maxindex/board/board_view_model.h"
#include "ui/maxindex/widgets/tile_grid.h"
#include "ui/prompt/completion.h"
#include "ui/prompt/history.h"
#include "ui/prompt/prompt.h"
#include "ui/prompt/prompt_spec.h"
#include "ui/terminal/key.h"

struct prompt_context {
    struct board_state *board;
    enum input_kind kind;
    int64_t value;
};

/* "best" is the coach's bet, which is not the hint's. */
static bool offers_best_bet(const struct board_view_model *model)
{
    return board_shows_coach(model) && board_can_solve_bet(model);
}

static void complete_bet(const void *context, struct completions *completions)
{
    const struct prompt_context *input = context;
    completion_add_candidate(completions, "all");
    completion_add_candidate(completions, "half");
    if (offers_best_bet(&input->board->view_model))
        completion_add_candidate(completions, "best");
}

static bool accept_bet(void *context, const char *line, struct error *error)
{
    struct prompt_context *input = context;
    struct board_state *board = input->board;
    const struct token token = scanner_parse_single_token(line);

    if (token_is_word(&token, "all"))
        input->value = maxindex_get_max_bet(board->game);
    else if (token_is_word(&token, "half"))
        input->value = MIN(MAX(board->game->score / 2, 1), TABLE_LIMIT);
    else if (!token_is_word(&token, "best"))
        return input_validate_token(board->game, INPUT_KIND_BET, &token, &input->value, error);
    else if (board->view_model.visible.is_rigged)
        return FAIL(error,
                    "Sorry, \"best\" is the coach's bet, and the rigged house has no coach.");
    else if (board_can_solve_bet(&board->view_model))
        input->value =
            bet_solver_solve(board->view_model.bet_solver, board->view_model.visible.bet_state).bet;
    else
        return FAIL(
            error,
            "Sorry, the coach knows the best bet only from %d values down, and with no weighings.",
            BET_SOLVER_MAX_VALUES);
    return true;
}

/* Previews the outcomes of the amount as it is typed. */
static void update_amount_from_line(void *context, const char *line)
{
    struct board_view_model *model = &((struct prompt_context *)context)->board->view_model;
    const struct token token = scanner_parse_single_token(line);
    if (token_is_in_range(&token, 1, (uint64_t)board_get_max_bet(model)))
        model->amount = (int64_t)token.value;
}

bool board_prompt_bet(struct board_state *board, int64_t *points)
{
    static struct line_history history;
    struct prompt_context input = {.board = board, .value = board->view_model.amount};
    const int64_t previous_amount = input.value;
    const bool is_accepted = prompt_run(&(struct prompt){
        .label = CONSOLE_BET_PROMPT,
        .input_kind = PROMPT_INPUT_SHORT,
        .history = &history,
        .enter_label = "set the bet",
        .tab_label = offers_best_bet(&board->view_model) ? "all, half, best" : "all, half",
        .context = &input,
        .complete = complete_bet,
        .accept = accept_bet,
        .handle_line_change = update_amount_from_line,
    });
    *points = board->view_model.amount = is_accepted ? input.value : previous_amount;
    return is_accepted;
}

/* Keeps the cursor on the tile that Enter would submit. */
static void update_cursor_from_line(void *context, const char *line)
{
    struct board_state *board = ((struct prompt_context *)context)->board;
    const struct token token = scanner_parse_single_token(line);
    if (token_is_in_range(&token, 0, board->game->array.count - 1))
        board->view_model.cursor = (size_t)token.value;
    else
        board->view_model.cursor =
            token.kind == TOKEN_END ? board->view_model.selected_tile : NO_TILE;
}

/* Selecting a tile clears `line`, so that a typed index replaces the selection. */
static bool handle_tile_action(void *context, struct action_request request, struct buffer *line)
{
    struct board_state *board = ((struct prompt_context *)context)->board;
    const bool should_submit =
        request.action == BOARD_TILE &&
        (request.value == board->view_model.cursor || board->view_model.is_weighing);
    if (request.action == BOARD_TILE)
        board->view_model.selected_tile = request.value;
    else if (request.action >= BOARD_TILE_LEFT && request.action <= BOARD_TILE_DOWN)
        board_move_cursor(&board->view_model, request.action,
                          board_get_tiles_per_row(&board->view_model));
    else
        return false;
    buffer_truncate(line, 0);
    return should_submit;
}

static bool accept_index(void *context, const char *line, struct error *error)
{
    struct prompt_context *input = context;
    struct token token = scanner_parse_single_token(line);
    if (token.kind == TOKEN_END) {
        char index_text[24];
        snprintf(index_text, sizeof index_text, "%zu", input->board->view_model.selected_tile);
        token = scanner_parse_single_token(index_text);
    }
    return input_validate_token(input->board->game, input->kind, &token, &input->value, error);
}

static bool prompt_for_tile(struct board_state *board, enum input_kind kind, const char *label,
                            int64_t *index)
{
    static struct line_history history;
    static const struct key_binding arrows[] = {
        {.keys = {K_LEFT}, .action = BOARD_TILE_LEFT, .bar = "pick a tile"},
        {.keys = {K_RIGHT}, .action = BOARD_TILE_RIGHT, .bar = "pick a tile"},
        {.keys = {K_UP}, .action = BOARD_TILE_UP, .bar = "pick a tile"},
        {.keys = {K_DOWN}, .action = BOARD_TILE_DOWN, .bar = "pick a tile"},
        {.keys = {K_TAB}, .action = BOARD_TILE_RIGHT, .bar = "next"},
    };
    struct prompt_context input = {.board = board, .kind = kind};
    const bool is_accepted = prompt_run(&(struct prompt){
        .label = label,
        .input_kind = PROMPT_INPUT_SHORT,
        .history = &history,
        .enter_label = board->view_model.is_weighing ? "weigh" : "guess",
        .context = &input,
        .accept = accept_index,
        .picker_keys = KEY_TABLE(arrows),
        .handle_picker_action = handle_tile_action,
        .handle_line_change = update_cursor_from_line,
    });
    board->view_model.cursor = board->view_model.selected_tile;
    *index = input.value;
    return is_accepted;
}

bool board_prompt_index(struct board_state *board, int64_t *index)
{
    board->view_model.is_guessing = true;
    const bool is_accepted = prompt_for_tile(board, INPUT_KIND_INDEX, CONSOLE_INDEX_PROMPT, index);
    board->view_model.is_guessing = false;
    return is_accepted;
}

bool board_prompt_weighing_index(struct board_state *board, enum input_kind kind, int64_t *index)
{
    const bool is_first = kind == INPUT_KIND_FIRST_TO_WEIGH;
    if (is_first &&
        board->view_model.first_weighed_tile != NO_TILE) { /* already selected by a click */
        *index = (int64_t)board->view_model.first_weighed_tile;
        return true;
    }
    if (!is_first)
        board->view_model.cursor = board->view_model.selected_tile =
            board_find_next_candidate(&board->view_model, board->view_model.first_weighed_tile);
    board->view_model.is_weighing = true;
    const bool is_accepted = prompt_for_tile(
        board, kind, is_first ? CONSOLE_FIRST_WEIGH_PROMPT : CONSOLE_SECOND_WEIGH_PROMPT, index);
    board->view_model.is_weighing = false;
    board->view_model.first_weighed_tile = is_accepted && is_first ? (size_t)*index : NO_TILE;
    return is_accepted;
}
