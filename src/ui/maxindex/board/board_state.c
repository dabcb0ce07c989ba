#include "ui/maxindex/board/board_state.h"

#include <stddef.h>

#include "games/maxindex/analysis/partial_order.h"
#include "games/maxindex/engine/serialization.h"
#include "games/maxindex/engine/visible_state.h"
#include "games/saved_game.h"
#include "ui/maxindex/widgets/tile_grid.h"
#include "ui/widgets/autosave.h"

/* A game with no move needs no save, and a finished game is stored as a score. */
void board_save_game(struct board_state *board)
{
    if (maxindex_count_moves(board->game) > 0 && board->game->outcome == OUTCOME_UNDECIDED)
        autosave_ui_write_game(&board->slot, (struct saved_game){&maxindex_save_kind, board->game});
}

void board_mark_cheating(struct board_state *board)
{
    maxindex_mark_cheated(board->game);
    board->view_model.visible = maxindex_get_visible_state(board->game);
    board_save_game(board);
}

void board_update_view_model(struct board_state *board)
{
    struct board_view_model *model = &board->view_model;
    model->visible = maxindex_get_visible_state(board->game);
    const struct maxindex_visible_state *visible = &model->visible;
    const bool is_in_progress = visible->bet_state.value_count > 0 && visible->bet_state.score > 0;
    model->advice = is_in_progress && !visible->allows_weighing
                        ? guarantee_compute_advice(visible->bet_state)
                        : (struct guarantee_advice){};
    size_t tile = NO_TILE;
    if (is_in_progress && visible->allows_weighing) {
        model->orders = partial_order_count_orders(&visible->order);
        tile = board_should_weigh(model) ? board_find_next_candidate(model, NO_TILE)
                                         : model->orders.likeliest_index;
    } else if (is_in_progress) {
        const struct bet *last_bet =
            visible->bet_count > 0 ? &visible->bets[visible->bet_count - 1] : nullptr;
        tile = board_find_next_tile(
            model, last_bet == nullptr || last_bet->is_correct ? NO_TILE : last_bet->index, true);
    }
    model->cursor = model->selected_tile = tile;
    model->first_weighed_tile = NO_TILE;
    model->amount = board_get_default_bet(model);
    board->skips_prompts = false;
    board->last_request = (struct action_request){};
}
