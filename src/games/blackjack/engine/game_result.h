/* A finished game's position and result, and tallies of wins, losses and ties. */
#ifndef GAMES_BLACKJACK_ENGINE_GAME_RESULT_H
#define GAMES_BLACKJACK_ENGINE_GAME_RESULT_H

#include <stddef.h>

#include "base/buffer.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/round.h"
#include "games/blackjack/engine/rule_tables.h"

struct blackjack_game {
    size_t start; /* zero-based position of the first card */
    struct choice choice;
    bool counted; /* false only under skip-wrapped */
};

struct tally {
    size_t wins;
    size_t losses;
    size_t ties;
};

static inline struct blackjack_game game_from_choice(const struct rule_tables *tables,
                                                     const struct deck *deck, size_t start,
                                                     struct choice choice)
{
    const bool skipped =
        (tables->rules & RULE_SKIP_WRAPPED) && start + choice_count_cards(choice) > deck->count;
    return (struct blackjack_game){start, choice, !skipped};
}

/* Returns the position after the last card of `game`. */
static inline size_t game_get_end(struct blackjack_game game)
{
    return game.start + choice_count_cards(game.choice);
}

/* Returns the contribution of `game` to the net: +1, 0 or -1. */
static inline int game_get_net(struct blackjack_game game)
{
    return game.counted ? (int)game.choice.result : 0;
}

static inline void tally_add(struct tally *tally, struct blackjack_game game)
{
    if (game.counted) { /* sums the comparisons, because a branch on the result is unpredictable */
        tally->wins += game.choice.result == RESULT_WIN;
        tally->losses += game.choice.result == RESULT_LOSS;
        tally->ties += game.choice.result == RESULT_TIE;
    }
}

/* Fills `choices`, indexed by number of draws, for the game at `start`. Returns their count. */
size_t game_list_choices(const struct rule_tables *tables, const struct deck *deck, size_t start,
                         struct blackjack_game choices[MAX_CHOICES]);

/* Returns "win", "loss", "tie" or "skipped". */
const char *game_get_result_name(struct blackjack_game game);

/* Returns wins minus losses. */
long tally_get_net(struct tally tally);

/* "+2", "0" or "-1". */
struct net_text {
    char text[24];
};
struct net_text format_net(long net);
/* An expected net of a smaller magnitude is displayed as "0.00". */
constexpr double MIN_DISPLAYED_NET = 0.005;

/* "+0.52", "0.00" or "-1.30". */
struct net_text format_expected_net(double net);

bool tally_equals(struct tally a, struct tally b);

/* Appends the contest's output line: "Case 1: wins=0, losses=0, ties=2". */
void tally_format_case(struct buffer *out, size_t case_number, struct tally tally);

#endif
