/* The cards of a blackjack question, and what its topics share: dealing, wording and known bugs. */
#ifndef PRACTICE_BLACKJACK_CARD_SCENE_H
#define PRACTICE_BLACKJACK_CARD_SCENE_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/rng.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_record.h"
#include "games/blackjack/engine/solver.h"
#include "grader/blackjack/diagnosis/bug_simulator.h"
#include "practice/question.h"

/* As many as fit in one row of the smallest terminal. */
constexpr size_t SCENE_MAX_CARDS = 12;

/* For the rules of each topic that needs a hand's total. */
#define CARD_VALUE_RULE "J, Q and K count 10. An ace counts 11, or 1 if 11 would bust the hand."

struct card_scene {
    struct card cards[SCENE_MAX_CARDS];
    size_t card_count;
    struct game_record record;       /* the game that the answer comes from */
    long best_nets[SCENE_MAX_CARDS]; /* by position; only for the table */
};

/* A shuffled deck and its solver, for the generation of one question. */
struct card_table {
    struct deck deck;
    struct solver solver;
};

/* Deals `card_count` cards of one pack. If `has_extra_aces`, about one in four becomes an ace. */
void card_table_open(struct card_table *table, struct rng *rng, size_t card_count,
                     enum strategy strategy, bool has_extra_aces);
void card_table_close(struct card_table *table);

/* Gives `question` a scene of the whole deck and `game`. */
struct card_scene *card_table_build_scene(const struct card_table *table, struct question *question,
                                          struct blackjack_game game);

/* The answer that a program with the simulator's bug gives for the question about `game`. */
typedef long bug_predictor(const struct bug_simulator *simulator, const struct deck *deck,
                           struct blackjack_game game);

/* Adds a mistake for each of the nullptr-terminated `bug_names` that changes the answer. Returns a
 * set with bit i for each such name. */
unsigned card_table_add_bugs(const struct card_table *table, struct question *question,
                             const char *const *bug_names, bug_predictor *predict);

/* "A 2 4": the ranks from `start` to before `end`. */
void card_scene_append_ranks(struct buffer *out, const struct card_scene *scene, size_t start,
                             size_t end);
/* "A 2 4 = 17" or "K 6 9 = 25, bust": the hand of `seat` at the end of the game. */
void card_scene_append_hand(struct buffer *out, const struct card_scene *scene, enum seat seat);
/* Two lines: the card numbers from 1, and the ranks below them. */
void card_scene_append_numbered_deck(struct buffer *out, const struct card_scene *scene);

#endif
