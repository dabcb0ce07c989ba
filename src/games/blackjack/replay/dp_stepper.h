/* Steps through the dynamic programming (DP) that finds the whole-deck plan: first the table is
 * filled from the last card, then the plan is traced back from the first. The solver computes the
 * full table in advance; the stepper only tracks how much of it is shown. */
#ifndef GAMES_BLACKJACK_REPLAY_DP_STEPPER_H
#define GAMES_BLACKJACK_REPLAY_DP_STEPPER_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/solver.h"
#include "games/blackjack/replay/plan_comparison.h"

struct dp_stepper {
    struct solver solver;
    const struct plan_comparison *comparison;
    size_t base_case_start;    /* from here on, every choice of every cell ends the deck */
    size_t cell_index;         /* current cell; deck->count before the first step */
    size_t tried_choice_count; /* the cell's choice count + 1 once it is decided */
    size_t traceback_count;    /* games traced back; 0 until the table is full */
};

/* `deck` and `comparison` must outlive `stepper`. */
void dp_stepper_init(struct dp_stepper *stepper, const struct deck *deck, unsigned rules,
                     const struct plan_comparison *comparison);
void dp_stepper_free(struct dp_stepper *stepper);

bool dp_stepper_has_started(const struct dp_stepper *stepper);
/* Returns the current cell's choices and their values. The stepper must have started. */
struct decision dp_stepper_get_decision(const struct dp_stepper *stepper);
bool dp_stepper_is_cell_decided(const struct dp_stepper *stepper);

/* Returns the choice being tried, the cell's optimal choice, or the game being traced back. The
 * stepper must have started. */
struct blackjack_game dp_stepper_get_highlighted_game(const struct dp_stepper *stepper);

/* Moves to `cell_index`, with the value of that cell decided. */
void dp_stepper_seek(struct dp_stepper *stepper, size_t cell_index);
/* Moves by one choice if `by_choice`, otherwise by one cell. The base cases are one step together.
 * Returns false at either end. */
bool dp_stepper_step_forward(struct dp_stepper *stepper, bool by_choice);
bool dp_stepper_step_back(struct dp_stepper *stepper, bool by_choice);

/* Appends the explanation of the current step to `out`. */
void dp_stepper_append_explanation(struct buffer *out, const struct dp_stepper *stepper);

#endif
