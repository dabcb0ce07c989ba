#include "ui/maxindex/board/board_view_model.h"

#include "base/macros.h"
#include "games/maxindex/engine/game_state.h"
#include "ui/maxindex/widgets/tile_grid.h"

bool board_can_solve_bet(const struct board_view_model *model)
{
    return !model->visible.allows_weighing &&
           model->visible.bet_state.value_count <= BET_SOLVER_MAX_VALUES;
}

bool board_is_cursor_on_candidate(const struct board_view_model *model)
{
    return model->cursor != NO_TILE && model->visible.indices[model->cursor] == INDEX_CANDIDATE;
}

bool board_shows_coach(const struct board_view_model *model)
{
    return !model->is_coach_hidden && model->advice.guarantee == 0 && !model->visible.is_rigged;
}

bool board_should_weigh(const struct board_view_model *model)
{
    return model->visible.remaining_weighings > 0 && model->visible.bet_state.candidate_count > 1;
}

int64_t board_get_max_bet(const struct board_view_model *model)
{
    return MIN(model->visible.bet_state.score, TABLE_LIMIT);
}

int64_t board_get_default_bet(const struct board_view_model *model)
{
    const struct maxindex_visible_state *visible = &model->visible;
    if (visible->bet_state.candidate_count == 1)
        return board_get_max_bet(model);
    if (model->shows_hint)
        return MAX(model->advice.bet, 1);
    /* Repeats the last bet, but never one that would be all in on an uncertain guess. */
    const int64_t last_amount =
        visible->bet_count > 0 ? visible->bets[visible->bet_count - 1].points : 1;
    const bool was_all_in = visible->bet_count > 0 && 2 * last_amount == visible->bet_state.score;
    return was_all_in || last_amount >= board_get_max_bet(model) ? 1 : last_amount;
}

/* A ruled-out tile is included while weighings remain, because it can still be weighed. */
size_t board_find_next_tile(const struct board_view_model *model, size_t start_index,
                            bool is_forwards)
{
    const struct maxindex_visible_state *visible = &model->visible;
    const size_t count = visible->count;
    size_t index = start_index != NO_TILE ? start_index : is_forwards ? count - 1 : 0;
    do
        index = (index + (is_forwards ? 1 : count - 1)) % count;
    while (visible->indices[index] == INDEX_REMOVED ||
           (visible->indices[index] == INDEX_RULED_OUT && visible->remaining_weighings == 0));
    return index;
}

size_t board_find_next_candidate(const struct board_view_model *model, size_t start_index)
{
    const size_t next_index = board_find_next_tile(model, start_index, true);
    size_t index = next_index;
    while (model->visible.indices[index] != INDEX_CANDIDATE)
        index = board_find_next_tile(model, index, true);
    return index != start_index ? index : next_index;
}

void board_move_cursor(struct board_view_model *model, int action, size_t tiles_per_row)
{
    const bool is_forwards = action == BOARD_TILE_RIGHT || action == BOARD_TILE_DOWN;
    size_t index = model->cursor;
    if (index == NO_TILE || action == BOARD_TILE_RIGHT || action == BOARD_TILE_LEFT)
        index = board_find_next_tile(model, index, is_forwards);
    else if (is_forwards && index + tiles_per_row < model->visible.count)
        index += tiles_per_row;
    else if (!is_forwards && index >= tiles_per_row)
        index -= tiles_per_row;
    model->cursor = model->selected_tile = index;
}
