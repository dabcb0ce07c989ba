/* Widgets for game results: their style, a strip of symbols, the tally, and a table. */
#ifndef UI_BLACKJACK_WIDGETS_RESULT_WIDGETS_H
#define UI_BLACKJACK_WIDGETS_RESULT_WIDGETS_H

#include <stddef.h>

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/rule_tables.h"
#include "ui/render/canvas.h"
#include "ui/render/rect.h"
#include "ui/render/theme.h"

style results_get_style(struct blackjack_game game);
/* Returns "win", "loss", "tie" or "skip". */
const char *results_get_short_name(struct blackjack_game game);
/* Returns "W", "L", "T" or "-". */
const char *results_get_symbol(struct blackjack_game game);

/*
 * Draws "W L T · ·": the results of the first `finished_count` games, then a dot for each game up
 * to `total_count`. Scrolls to keep `focus_index` visible.
 */
void results_draw_strip(struct draw_cursor *cursor, const struct plan *plan, size_t finished_count,
                        size_t total_count, size_t focus_index);

/* Like results_draw_strip(), wrapped to the rows of `area`. Marks the game at `finished_count`, and
 * shows the page that contains it. */
void results_draw_grid(struct rect area, const struct plan *plan, size_t finished_count);
/* Returns the height at which a grid of `width` columns shows all of `game_count` games. */
int results_measure_grid_height(int width, size_t game_count);

/* Draws the win, loss and tie counts side by side, at the largest text size that fits. */
void results_draw_tally(struct rect area, struct tally tally);

struct results_table {
    const struct rule_tables *rule_tables;
    const struct deck *deck;
    const struct plan *plan;
    size_t selected_index;
    bool has_focus;
    size_t marked_index;       /* the game marked with ◆, or SIZE_MAX */
    size_t click_value_offset; /* added to a game's index in a click's value */
};

/* Draws one row per game. A wide `area` also shows the cards of both hands. */
void results_draw_table(struct rect area, struct results_table table);
/* The height at which a table of `width` columns shows all of `game_count` games. */
int results_measure_table_height(int width, size_t game_count);

#endif
