#include "games/blackjack/survival/survival_rules.h"

#include "base/macros.h"
#include "games/blackjack/deck/deck.h"

/* The size of a deal, so that a new pack never hides a card that was visible. */
constexpr size_t LOOKAHEAD_STEP = INITIAL_DEAL_CARDS;

struct survival_status survival_enter_game(struct survival_status status, size_t start_index)
{
    if (start_index / CARDS_PER_PACK > status.pack_index) {
        status.pack_index++;
        status.lives = MIN(status.lives + 1, SURVIVAL_MAX_LIVES);
    }
    return status;
}

unsigned survival_get_next_win_points(struct survival_status status)
{
    return MIN(status.streak + 1, SURVIVAL_MAX_WIN_POINTS);
}

struct survival_status survival_compute_status(const struct plan *played, size_t game_count)
{
    struct survival_status status = {.lives = SURVIVAL_MAX_LIVES};
    for (size_t i = 0; i < game_count; i++) {
        status = survival_enter_game(status, played->games[i].start);
        if (played->games[i].choice.result == RESULT_WIN) {
            status.score += survival_get_next_win_points(status);
            status.streak++;
        } else if (played->games[i].choice.result == RESULT_LOSS) {
            status.lives--;
            status.streak = 0;
        }
    }
    return status;
}

size_t survival_get_lookahead(size_t start_index)
{
    const size_t reduction = start_index / CARDS_PER_PACK * LOOKAHEAD_STEP;
    return SURVIVAL_MAX_LOOKAHEAD - MIN(reduction, SURVIVAL_MAX_LOOKAHEAD);
}
