/* Predicts the output of a program with one or two known bugs, independently of the solver. */
#ifndef GRADER_BLACKJACK_DIAGNOSIS_BUG_SIMULATOR_H
#define GRADER_BLACKJACK_DIAGNOSIS_BUG_SIMULATOR_H

#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/rule_tables.h"
#include "grader/blackjack/diagnosis/known_bugs.h"

struct bug_variant {
    const struct known_bug *bug;
    int index;
};

struct bug_simulator {
    enum strategy strategy;
    struct rule_tables rule_tables;
    unsigned defects;
    int draw_limit;
    enum double_bust_rule double_bust_rule;
};

/* For a single bug, pass it as `first` and `second`. Returns false if they are incompatible. */
bool bug_simulator_init(struct bug_simulator *simulator, struct bug_variant first,
                        struct bug_variant second);

/* The game that the program chooses at `start`, without planning across games. */
struct blackjack_game bug_simulator_choose_game(const struct bug_simulator *simulator,
                                                const struct deck *deck, size_t start);

/* The game at `start` with `draws` draws, or as many as the program allows. */
struct blackjack_game bug_simulator_play_draws(const struct bug_simulator *simulator,
                                               const struct deck *deck, size_t start,
                                               unsigned draws);

/* The program starts games only before this position. */
size_t bug_simulator_get_start_limit(const struct bug_simulator *simulator,
                                     const struct deck *deck);

struct tally bug_simulator_predict_answer(const struct bug_simulator *simulator,
                                          const struct deck *deck);

#endif
