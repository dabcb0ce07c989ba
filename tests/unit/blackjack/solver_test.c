/* Compares the solver with the reference model. */
#include <stdint.h>
#include <string.h>

#include "base/buffer.h"
#include "base/rng.h"
#include "games/blackjack/deck/card.h"
#include "games/blackjack/deck/deck.h"
#include "games/blackjack/engine/game_result.h"
#include "games/blackjack/engine/plan.h"
#include "games/blackjack/engine/policy.h"
#include "games/blackjack/engine/solver.h"
#include "support/model.h"
#include "support/policies.h"
#include "support/runner.h"

constexpr int MAX_DECK_LENGTH = 60;

static void assert_agrees_with_model(const struct deck *deck, struct policy policy)
{
    int cards[MAX_DECK_LENGTH];
    struct model model = {.cards = cards, .count = (int)deck->count};
    for (size_t i = 0; i < deck->count; i++)
        cards[i] = deck->cards[i];
    for (size_t i = 0; i < variant_count; i++) {
        if (policy_has_variant(policy, &variants[i]) &&
            !model_enable_option(&model, variants[i].name))
            ck_abort_msg("the model lacks %s", variants[i].name);
    }
    const struct model_result expected = model_solve(&model, 0);
    const struct tally tally = {(size_t)expected.wins, (size_t)expected.losses,
                                (size_t)expected.ties};

    struct solver solver;
    struct plan plan = {};
    solver_init(&solver, policy);
    solver_load_deck(&solver, deck);
    plan_complete(&plan, &solver);
    unsigned fingerprint = 1;
    for (size_t i = plan.count; i-- > 0;)
        fingerprint = model_compute_fingerprint((int)plan.games[i].choice.draws, fingerprint);

    if (fingerprint != expected.fingerprint || !tally_equals(plan.tally, tally) ||
        !tally_equals(solver_compute_tally(&solver, 0), tally)) {
        struct buffer text = {};
        deck_format(&text, deck);
        policy_format_flags(&text, policy);
        ck_abort_msg("the engine and the model differ on %s", text.bytes);
    }
    plan_free(&plan);
    solver_free(&solver);
}

/* One deck in three is heavy in aces, and one in eight has only 1 to 3 cards. */
static void generate_deck(struct deck *deck, struct rng *rng, int round, size_t max_length)
{
    const size_t count = rng_next_in_range(rng, 1, round % 8 == 0 ? 3 : max_length);
    deck_fill_random(deck, rng, count,
                     round % 3 == 0 ? (uint8_t)rng_next_in_range(rng, 1, 4) : CARD_TEN);
}

START_TEST(contest_agrees_with_the_model)
{
    struct rng rng = {1};
    struct deck deck = {};
    for (int round = 0; round < 8000; round++) {
        generate_deck(&deck, &rng, round, MAX_DECK_LENGTH);
        assert_agrees_with_model(&deck, POLICY_CONTEST);
    }
    deck_free(&deck);
}

/* Under whole-deck, the model searches every plan. */
START_TEST(every_strategy_and_set_of_rules_agrees_with_the_model)
{
    struct rng rng = {2};
    struct deck deck = {};
    for (int round = 0; round < 12000; round++) {
        struct policy policy = generate_random_policy(&rng);
        policy.rules = round % 5 == 0 ? 0 : policy.rules;
        generate_deck(&deck, &rng, round, 24);
        assert_agrees_with_model(&deck, policy);
    }
    deck_free(&deck);
}

START_TEST(planning_is_never_worse_and_usually_better)
{
    constexpr int DECK_COUNT = 2000;
    struct rng rng = {3};
    struct deck deck = {};
    int improved_count = 0;
    for (int round = 0; round < DECK_COUNT; round++) {
        deck_fill_random(&deck, &rng, CARDS_PER_PACK, CARD_TEN);
        struct plan greedy = plan_solve(&deck, POLICY_CONTEST);
        struct plan planned = plan_solve(&deck, (struct policy){.strategy = STRATEGY_WHOLE_DECK});
        ck_assert_int_ge(tally_get_net(planned.tally), tally_get_net(greedy.tally));
        improved_count += tally_get_net(planned.tally) > tally_get_net(greedy.tally);
        plan_free(&greedy);
        plan_free(&planned);
    }
    ck_assert_int_gt(improved_count, DECK_COUNT * 7 / 10);
    deck_free(&deck);
}

START_TEST(objective_is_exact_for_a_million_cards)
{
    struct deck deck = {};
    struct solver solver;
    deck_generate_random(&deck, 4, DECK_ANY_SIZE_MAX_CARDS);
    solver_init(&solver, (struct policy){.strategy = STRATEGY_WHOLE_DECK});
    solver_load_deck(&solver, &deck);
    ck_assert_int_eq(solver_evaluate_game(&solver, solver_play_game(&solver, 0, 0)).net,
                     tally_get_net(solver_compute_tally(&solver, 0)));
    solver_free(&solver);
    deck_free(&deck);
}

void add_tests(void)
{
    ADD_TEST(contest_agrees_with_the_model);
    ADD_TEST(every_strategy_and_set_of_rules_agrees_with_the_model);
    ADD_TEST(planning_is_never_worse_and_usually_better);
    ADD_TEST(objective_is_exact_for_a_million_cards);
}
