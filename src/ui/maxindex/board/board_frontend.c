#include "ui/maxindex/board/board_frontend.h"

#include <stddef.h>
#include <stdint.h>

#include "games/maxindex/analysis/bet_solver.h"
#include "games/maxindex/engine/game_config.h"
#include "games/maxindex/engine/game_loop.h"
#include "games/maxindex/engine/input_validation.h"
#include "games/maxindex/engine/serialization.h"
#include "games/saved_game.h"
#include "games/score.h"
#include "storage/autosave.h"
#include "storage/score_file.h"
#include "ui/core/screen.h"
#include "ui/maxindex/board/board_prompts.h"
#include "ui/maxindex/board/board_screen.h"
#include "ui/maxindex/board/board_state.h"
#include "ui/maxindex/board/cheat_screen.h"
#include "ui/maxindex/level_select_screen.h"
#include "ui/maxindex/result_screen.h"
#include "ui/widgets/autosave.h"

static void handle_event(void *context, const struct maxindex *game, enum maxindex_event event)
{
    struct board_state *board = context;
    if (event == MAXINDEX_EVENT_ARRAY_REVEALED) {
        board_mark_cheating(board);
        cheat_screen_run(game);
    } else if (event == MAXINDEX_EVENT_BET_SETTLED || event == MAXINDEX_EVENT_WEIGHED) {
        board_update_view_model(board);
    } else if (event == MAXINDEX_EVENT_TURN_OVER) {
        board_save_game(board);
    }
}

static enum input_status request_input(void *context, const struct maxindex *,
                                       enum input_kind input_kind, int64_t *value)
{
    struct board_state *board = context;
    if (board->skips_prompts) {
        *value = input_kind == INPUT_KIND_BET ? board->view_model.amount
                                              : (int64_t)board->view_model.cursor;
        return INPUT_ACCEPTED;
    }
    if (input_kind == INPUT_KIND_BET)
        return board_prompt_bet(board, value) ? INPUT_ACCEPTED : INPUT_CANCELLED;
    if (input_kind == INPUT_KIND_INDEX)
        return board_prompt_index(board, value) ? INPUT_ACCEPTED : INPUT_CANCELLED;
    if (input_kind != INPUT_KIND_OPTION)
        return board_prompt_weighing_index(board, input_kind, value) ? INPUT_ACCEPTED
                                                                     : INPUT_CANCELLED;
    if (!screen_run_loop() || board->next_game == NEXT_GAME_CHOSEN)
        return INPUT_SUSPEND_GAME;
    *value = board->option;
    return INPUT_ACCEPTED;
}

/* Plays `board->game`, and sets `board->next_game` to the player's choice. */
static void run_game(struct board_state *board)
{
    struct maxindex *game = board->game;
    struct score score = maxindex_build_score(game);
    score.ranking_status = RANKING_FRESH;
    board->view_model.has_best_score =
        game->config.is_fresh && score_file_find_best(&score, &board->view_model.best_score);
    board->view_model.shows_hint = false;
    board_update_view_model(board);
    board->next_game = NEXT_GAME_NONE;

    struct screen_layer layer = {.screen = &board_screen, .state = board};
    screen_push(&layer);
    play_game(game, &(struct maxindex_frontend){handle_event, request_input, board});
    screen_pop();
    if (game->outcome == OUTCOME_UNDECIDED) {
        autosave_ui_release_game(&board->slot, (struct saved_game){&maxindex_save_kind, game});
        return;
    }

    score = maxindex_build_score(game);
    if (maxindex_count_moves(game) > 0)
        autosave_finish_game(&board->slot, &score);
    board->next_config = game->config;
    board->next_game = maxindex_result_screen_show(
        game, board->view_model.has_best_score ? &board->view_model.best_score : nullptr,
        &board->next_config);
}

void board_frontend_run(struct maxindex *game, struct save_slot slot)
{
    struct board_state board = {
        .game = game, .slot = slot, .view_model.bet_solver = bet_solver_create()};
    for (;;) {
        run_game(&board);
        save_release(&board.slot);
        maxindex_free(board.game);
        if (board.next_game == NEXT_GAME_NONE)
            break;
        if (board.next_game == NEXT_GAME_SAME_LEVEL)
            maxindex_config_redeal(&board.next_config);
        board.game = maxindex_create(&board.next_config);
    }
    bet_solver_free(board.view_model.bet_solver);
}

void board_frontend_run_default_level(void)
{
    struct maxindex_config config = {};
    maxindex_config_deal_level(&config, &levels[LEVEL_DEFAULT]);
    board_frontend_run(maxindex_create(&config), (struct save_slot){});
}

static void run_level_of_kind(enum level_kind kind)
{
    struct maxindex_config config = {};
    if (maxindex_select_level_of_kind(&config, kind))
        board_frontend_run(maxindex_create(&config), (struct save_slot){});
}

void board_frontend_run_rigged_level(void)
{
    run_level_of_kind(LEVEL_KIND_RIGGED);
}

void board_frontend_run_weighing_level(void)
{
    run_level_of_kind(LEVEL_KIND_WEIGHINGS);
}

void board_frontend_resume(void *game, struct save_slot slot)
{
    board_frontend_run(game, slot);
}
