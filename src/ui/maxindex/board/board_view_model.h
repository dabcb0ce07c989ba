/* The data that the max-index board displays, and its cursor movement. Contains no hidden values.
 */
#ifndef UI_MAXINDEX_BOARD_BOARD_VIEW_MODEL_H
#define UI_MAXINDEX_BOARD_BOARD_VIEW_MODEL_H

#include <stddef.h>
#include <stdint.h>

#include "games/maxindex/analysis/bet_solver.h"
#include "games/maxindex/analysis/guarantee.h"
#include "games/maxindex/analysis/partial_order.h"
#include "games/maxindex/engine/visible_state.h"
#include "ui/core/key_bindings.h"
#include "ui/maxindex/widgets/bet_widgets.h"

enum {
    BOARD_NUMBER = BET_ACTION_END,
    BOARD_TILE, /* a click on a tile */
    BOARD_TILE_LEFT,
    BOARD_TILE_RIGHT,
    BOARD_TILE_UP,
    BOARD_TILE_DOWN,
    BOARD_TYPE_BET,
    BOARD_HINT,
    BOARD_NEW_GAME,
    BOARD_WEIGH,
    BOARD_ALL_IN,
};

struct board_view_model {
    struct maxindex_visible_state visible;
    struct order_counts orders; /* valid only in a game with weighings */
    struct bet_solver *bet_solver;
    bool is_coach_hidden;
    bool has_best_score;
    int64_t best_score;

    struct guarantee_advice advice; /* its guarantee is 0 in a game with weighings */
    bool shows_hint;

    int64_t amount;            /* of the next bet */
    size_t cursor;             /* a tile; NO_TILE while a typed index is invalid */
    size_t selected_tile;      /* used if the index prompt is submitted empty */
    bool is_guessing;          /* true while the index prompt is open */
    size_t first_weighed_tile; /* a tile, or NO_TILE */
    bool is_weighing;          /* true while either weighing prompt is open */
};

/* Whether the bet solver supports this game: no weighings, and at most BET_SOLVER_MAX_VALUES. */
bool board_can_solve_bet(const struct board_view_model *model);
/* Whether the cursor is on a tile that may hold the maximum. */
bool board_is_cursor_on_candidate(const struct board_view_model *model);
/* Whether the coach is shown. The hint replaces it wherever a score can be guaranteed. */
bool board_shows_coach(const struct board_view_model *model);

/* Whether Enter and a click start a weighing, and not a bet. */
bool board_should_weigh(const struct board_view_model *model);

int64_t board_get_max_bet(const struct board_view_model *model);

/* The amount that a new position starts with. */
int64_t board_get_default_bet(const struct board_view_model *model);

/* Returns the next tile to bet on or weigh, wrapping around. `start_index` may be NO_TILE. */
size_t board_find_next_tile(const struct board_view_model *model, size_t start_index,
                            bool is_forwards);
/* The next tile that may hold the maximum, or else the next tile. It differs from `start_index`
 * unless one value is left. */
size_t board_find_next_candidate(const struct board_view_model *model, size_t start_index);
/* `action` is BOARD_TILE_LEFT, BOARD_TILE_RIGHT, BOARD_TILE_UP or BOARD_TILE_DOWN. */
void board_move_cursor(struct board_view_model *model, int action, size_t tiles_per_row);

#endif
