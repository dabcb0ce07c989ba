#include "grader/blackjack/test_generator.h"

#include <stdint.h>
#include <string.h>

#include "base/macros.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/solver.h"
#include "grader/blackjack/diagnosis/bug_simulator.h"

constexpr int MAX_SEARCHED_DECK_SIZE = 10;
constexpr int MAX_SEARCH_ATTEMPTS = 200000;

typedef bool deck_predicate(const struct deck *deck, void *context);

static bool find_deck(struct deck *deck, struct rng *rng, size_t card_count, uint8_t max_card,
                      deck_predicate *predicate, void *context)
{
    for (int attempt = 0; attempt < MAX_SEARCH_ATTEMPTS; attempt++) {
        const size_t count = card_count > 0
                                 ? card_count
                                 : rng_next_in_range(rng, DECK_MIN_CARDS, MAX_SEARCHED_DECK_SIZE);
        deck_fill_random(deck, rng, count, max_card);
        if (predicate(deck, context))
            return true;
    }
    return false;
}

struct solver_pair {
    struct solver reference;
    struct bug_simulator buggy;
};

static bool exposes_bug(const struct deck *deck, void *context)
{
    struct solver_pair *solvers = context;
    solver_load_deck(&solvers->reference, deck);
    return !tally_equals(solver_compute_tally(&solvers->reference, 0),
                         bug_simulator_predict_answer(&solvers->buggy, deck));
}

constexpr int MAX_LOW_CARD = 3; /* only low cards make long hands */

bool generator_find_exposing_deck(struct deck *deck, struct rng *rng, const struct known_bug *bug,
                                  size_t card_count)
{
    const struct bug_variant variant = {bug, bug->default_variant};
    struct solver_pair solvers;
    solver_init(&solvers.reference, POLICY_CONTEST);
    bug_simulator_init(&solvers.buggy, variant, variant);
    const bool found =
        find_deck(deck, rng, card_count, bug->defect == DEFECT_DRAW_LIMIT ? MAX_LOW_CARD : CARD_TEN,
                  exposes_bug, &solvers);
    solver_free(&solvers.reference);
    return found;
}

void generator_add_random_decks(struct deck_list *list, struct rng *rng, size_t count,
                                size_t min_size, size_t max_size)
{
    struct deck deck = {};
    for (size_t i = 0; i < count; i++) {
        const size_t card_count = rng_next_in_range(rng, min_size, max_size);
        const size_t max_card = i % 4 == 3 ? rng_next_in_range(rng, 2, CARD_TEN) : CARD_TEN;
        deck_fill_random(&deck, rng, card_count, (uint8_t)max_card);
        deck_list_add(list, &deck);
    }
    deck_free(&deck);
}

static bool is_never_reused(const struct deck *deck, void *context)
{
    struct solver *solver = context;
    solver_load_deck(solver, deck);
    for (size_t start = 0; start < deck->count;
         start = game_get_end(solver_play_game(solver, start, 0))) {
        struct blackjack_game choices[MAX_CHOICES];
        const size_t count = game_list_choices(&solver->tables, deck, start, choices);
        for (size_t i = 0; i < count; i++) {
            if (game_get_end(choices[i]) > deck->count)
                return false;
        }
    }
    return true;
}

void generator_add_never_reused_decks(struct deck_list *list, struct rng *rng, size_t count)
{
    struct deck deck = {};
    struct solver solver;
    solver_init(&solver, POLICY_CONTEST);
    for (size_t i = 0; i < count && find_deck(&deck, rng, 0, CARD_TEN, is_never_reused, &solver);
         i++)
        deck_list_add(list, &deck);
    solver_free(&solver);
    deck_free(&deck);
}

/* The off-by-one cases: the first game ends `*overrun` cards past the end of the deck. */
static bool has_overrun(const struct deck *deck, void *overrun)
{
    struct plan plan = plan_solve(deck, POLICY_CONTEST);
    const long end = (long)game_get_end(plan.games[0]);
    plan_free(&plan);
    return end - (long)deck->count == *(const long *)overrun;
}

/* Too rare to search for: between them, these need every number of draws from 6 to 19. */
static void add_long_games(struct deck_list *list)
{
    /* A digit is a card, and 0 is a ten. */
    static const char *const decks[] = {
        "1111",
        "2119",
        "2115",
        "12181",
        "12231",
        "181111",
        "1115111",
        "14111112",
        "1111111115",
        "1110111111411112",
        "11191111114111111",
        "111011111212111111",
        "1119111111112111111",
        "1713111111111111111111",
    };
    struct deck deck = {};
    for (size_t i = 0; i < COUNT_OF(decks); i++) {
        deck_resize(&deck, strlen(decks[i]));
        for (size_t card = 0; card < deck.count; card++)
            deck.cards[card] = decks[i][card] == '0' ? CARD_TEN : (uint8_t)(decks[i][card] - '0');
        deck_list_add(list, &deck);
    }
    deck_free(&deck);
}

static void add_edge_cases(struct deck_list *list, struct rng *rng)
{
    struct deck deck = {};
    for (long overrun = -1; overrun <= 1; overrun++) {
        if (find_deck(&deck, rng, 0, CARD_TEN, has_overrun, &overrun))
            deck_list_add(list, &deck);
    }

    /* All aces make the longest hands; all tens, the most games. */
    static const size_t sizes[] = {DECK_MIN_CARDS, DECK_MAX_CARDS};
    static const uint8_t fill_cards[] = {CARD_ACE, 2, CARD_TEN};
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        for (size_t fill = 0; fill < COUNT_OF(fill_cards); fill++) {
            deck_resize(&deck, sizes[size]);
            memset(deck.cards, fill_cards[fill], deck.count);
            deck_list_add(list, &deck);
        }
        generator_add_random_decks(list, rng, 1, sizes[size], sizes[size]);
    }
    deck_free(&deck);
}

void generator_add_judge_decks(struct deck_list *list, struct rng *rng, size_t decks_per_bug)
{
    struct deck deck = {};
    for (size_t i = 0; i < known_bug_count; i++) {
        if (known_bugs[i].is_exposed_by_any_deck)
            continue;
        for (size_t found = 0;
             found < decks_per_bug && generator_find_exposing_deck(&deck, rng, &known_bugs[i], 0);
             found++)
            deck_list_add(list, &deck);
    }
    deck_free(&deck);
    add_long_games(list);
    add_edge_cases(list, rng);
}
