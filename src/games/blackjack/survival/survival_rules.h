/* The rules of survival: lives, the streak, the score and the lookahead of each pack. */
#ifndef GAMES_BLACKJACK_SURVIVAL_SURVIVAL_RULES_H
#define GAMES_BLACKJACK_SURVIVAL_SURVIVAL_RULES_H

#include <stddef.h>
#include <stdint.h>

#include "games/blackjack/engine/plan.h"

constexpr unsigned SURVIVAL_MAX_LIVES = 3;
constexpr unsigned SURVIVAL_MAX_WIN_POINTS = 5;
constexpr size_t SURVIVAL_MAX_LOOKAHEAD = 16;

struct survival_status {
    unsigned lives;
    unsigned streak; /* the wins since the last loss */
    int64_t score;
    size_t pack_index;
};

/* The status after the first `game_count` games of `played`. */
struct survival_status survival_compute_status(const struct plan *played, size_t game_count);

/* `status` once the game at `start_index` is dealt. A new pack gives a life back. */
struct survival_status survival_enter_game(struct survival_status status, size_t start_index);

unsigned survival_get_next_win_points(struct survival_status status);

/* The lookahead in the game at `start_index`. */
size_t survival_get_lookahead(size_t start_index);

#endif
